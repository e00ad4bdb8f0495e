#include "widgets/dice/table-view.h"

#include <glib/gi18n-lib.h>

#include "core/dice/words/table.h"
#include "widgets/dice/row-list.h"
#include "widgets/helpers.h"

#define LONGEST_TITLE 16
#define WIDEST_WAYS 8 /* characters */

typedef struct {
  ZaryDiceTableView *owner;
  guint index;      /* in the table */
  guint characters; /* of its longest cell */
  GPtrArray *cells; /* the GtkListItems that are bound now */
} Column;

struct _ZaryDiceTableView {
  AdwBin parent_instance;

  GtkColumnView *view;
  GtkSingleSelection *selection;
  ZaryDiceTable *table;
  ZaryDiceLook look;
  Column columns[ZARY_DICE_MAX_COLUMNS]; /* in the order on show */
  guint column_count;
  guint ticks_to_reveal;
};

G_DEFINE_FINAL_TYPE (ZaryDiceTableView, zary_dice_table_view, ADW_TYPE_BIN)

static gboolean is_bold (const ZaryDiceTableView *self, guint row, guint column)
{
  return zary_dice_answer_get_sweep (self->table->answer) != NULL
             ? row == zary_dice_look_get_step (&self->look, self->table->answer)
             : zary_dice_table_is_favourable (self->table, row, column);
}

static void fill_cell (const Column *column, GtkListItem *item)
{
  GtkWidget *cell = gtk_list_item_get_child (item);
  const guint row = gtk_list_item_get_position (item);
  g_autofree char *text =
      zary_dice_table_describe_cell (column->owner->table, row, column->index, ZARY_LENGTH_SHORT);

  gtk_inscription_set_text (GTK_INSCRIPTION (cell), text);
  zary_widget_set_css_class (cell, "favourable", is_bold (column->owner, row, column->index));
}

/* Unlike a label, an inscription is not measured again when its text changes. */
static void setup_cb (const Column *column, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_INSCRIPTION, "xalign", 1.0, "min-chars",
                                               column->characters, "text-overflow",
                                               GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_MIDDLE, NULL));
}

static void bind_cb (const Column *column, GtkListItem *item)
{
  g_ptr_array_add (column->cells, item);
  fill_cell (column, item);
}

static void unbind_cb (const Column *column, GtkListItem *item)
{
  g_ptr_array_remove_fast (column->cells, item);
}

/* Measuring every row would be slow. Cells change length fastest near the ends, so the rows tried
 * thin out from there. */
static guint count_characters (const ZaryDiceTable *table, guint column)
{
  const guint last = table->keys->len - 1;
  glong longest = 0;

  for (guint row = 0; row <= last; row += 1 + row / 4) {
    g_autofree char *low = zary_dice_table_describe_cell (table, row, column, ZARY_LENGTH_SHORT);
    g_autofree char *high =
        zary_dice_table_describe_cell (table, last - row, column, ZARY_LENGTH_SHORT);

    longest = MAX (longest, MAX (g_utf8_strlen (low, -1), g_utf8_strlen (high, -1)));
  }
  return (guint) longest + 1;
}

/* Numbers stand to the right, and GTK has no setting to put their titles there. */
static void align_titles (GtkColumnView *view)
{
  GtkWidget *header = gtk_widget_get_first_child (GTK_WIDGET (view));

  for (GtkWidget *title = gtk_widget_get_first_child (header); title != NULL;
       title = gtk_widget_get_next_sibling (title))
    if (gtk_widget_get_first_child (title) != NULL)
      gtk_widget_set_halign (gtk_widget_get_first_child (title), GTK_ALIGN_END);
}

static char *shorten_title (const char *title)
{
  g_autofree char *start = NULL;

  if (g_utf8_strlen (title, -1) <= LONGEST_TITLE)
    return g_strdup (title);
  start = g_utf8_substring (title, 0, LONGEST_TITLE - 1);
  return g_strconcat (start, "…", NULL);
}

/* Among several entries, a column goes by its entry's name. */
static const char *get_title (const ZaryDiceTable *table, guint column)
{
  return column > 0 && zary_dice_answer_get_count (table->answer) > 1
             ? zary_dice_table_get_entry (table, 0, column)->label
             : table->columns[column].title;
}

static void add_column (ZaryDiceTableView *self, guint index)
{
  Column *column = &self->columns[self->column_count++];
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  g_autofree char *title = shorten_title (get_title (self->table, index));
  g_autoptr (GtkColumnViewColumn) shown = gtk_column_view_column_new (title, factory);

  column->index = index;
  column->characters = count_characters (self->table, index);
  g_signal_connect_swapped (factory, "setup", G_CALLBACK (setup_cb), column);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (bind_cb), column);
  g_signal_connect_swapped (factory, "unbind", G_CALLBACK (unbind_cb), column);
  gtk_column_view_column_set_expand (shown, index > 0);
  gtk_column_view_append_column (self->view, shown);
}

/* Long counts go last, or they would push the chances out of sight. */
static void add_columns (ZaryDiceTableView *self)
{
  const ZaryDiceTable *table = self->table;
  const gboolean ways_last =
      table->columns[1].kind == ZARY_DICE_COLUMN_WAYS && count_characters (table, 1) > WIDEST_WAYS;

  for (guint index = 0; index < table->column_count; index++)
    if (index != 1 || !ways_last)
      add_column (self, index);
  if (ways_last)
    add_column (self, 1);
}

static void empty (ZaryDiceTableView *self)
{
  gtk_single_selection_set_model (self->selection, NULL);
  for (; self->column_count > 0; self->column_count--) {
    g_autoptr (GtkColumnViewColumn) column =
        g_list_model_get_item (gtk_column_view_get_columns (self->view), 0);

    gtk_column_view_remove_column (self->view, column);
  }
  g_clear_pointer (&self->table, zary_dice_table_free);
}

static gboolean have_same_frame (const ZaryDiceTable *table, const ZaryDiceTable *other)
{
  if (other == NULL || table->column_count != other->column_count ||
      table->keys->len != other->keys->len ||
      memcmp (table->keys->data, other->keys->data, table->keys->len * sizeof (gint64)) != 0)
    return FALSE;
  for (guint i = 0; i < table->column_count; i++)
    if (!g_str_equal (get_title (table, i), get_title (other, i)) ||
        zary_dice_table_get_entry (table, 0, i)->sums !=
            zary_dice_table_get_entry (other, 0, i)->sums)
      return FALSE;
  return TRUE;
}

static void refill (ZaryDiceTableView *self)
{
  for (const Column *column = self->columns; column < self->columns + self->column_count; column++)
    for (guint cell = 0; cell < column->cells->len; cell++)
      fill_cell (column, column->cells->pdata[cell]);
}

/* Among thousands of rows, those worth seeing are near the target, or else the median. */
static guint find_target_row (const ZaryDiceTableView *self)
{
  const ZaryDiceTable *table = self->table;
  const gint64 centre = zary_dice_entry_get_centre (zary_dice_answer_get_entry (table->answer, 0));
  guint row = 0;

  if (zary_dice_answer_get_sweep (table->answer) != NULL)
    return zary_dice_look_get_step (&self->look, table->answer);
  while (row + 1 < table->keys->len && zary_dice_table_get_key (table, row) < centre)
    row++;
  return row;
}

static void reveal_target (ZaryDiceTableView *self)
{
  const double share = (find_target_row (self) + 0.5) / self->table->keys->len;
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view));

  gtk_adjustment_set_value (scroll, share * gtk_adjustment_get_upper (scroll) -
                                        gtk_adjustment_get_page_size (scroll) / 2);
}

/* New rows have a height only once a frame has laid them out, and a tick comes before layout. */
static gboolean reveal_tick_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  ZaryDiceTableView *self = ZARY_DICE_TABLE_VIEW (widget);

  if (--self->ticks_to_reveal > 0)
    return G_SOURCE_CONTINUE;
  if (self->table != NULL)
    reveal_target (self);
  return G_SOURCE_REMOVE;
}

static void reveal_target_soon (ZaryDiceTableView *self)
{
  if (self->ticks_to_reveal == 0)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), reveal_tick_cb, NULL, NULL);
  self->ticks_to_reveal = 2;
}

static void announce_selection (ZaryDiceTableView *self)
{
  guint position = gtk_single_selection_get_selected (self->selection);
  g_auto (GStrv) cells = g_new0 (char *, self->column_count + 1);

  for (guint i = 0; i < self->column_count && position != GTK_INVALID_LIST_POSITION; i++)
    cells[i] = zary_dice_table_describe_cell (self->table, position, self->columns[i].index,
                                              ZARY_LENGTH_FULL);
  g_autofree char *text = cells[0] != NULL ? g_strjoinv ("\t", cells) : NULL;
  g_signal_emit_by_name (self, "marked", text);
}

static void activate_cb (ZaryDiceTableView *self, guint position)
{
  g_signal_emit_by_name (self, "picked", zary_dice_table_get_key (self->table, position));
}

static void zary_dice_table_view_dispose (GObject *object)
{
  ZaryDiceTableView *self = ZARY_DICE_TABLE_VIEW (object);

  if (self->table != NULL)
    empty (self);
  G_OBJECT_CLASS (zary_dice_table_view_parent_class)->dispose (object);
}

static void zary_dice_table_view_finalize (GObject *object)
{
  for (guint i = 0; i < ZARY_DICE_MAX_COLUMNS; i++)
    g_ptr_array_unref (ZARY_DICE_TABLE_VIEW (object)->columns[i].cells);
  G_OBJECT_CLASS (zary_dice_table_view_parent_class)->finalize (object);
}

static void zary_dice_table_view_class_init (ZaryDiceTableViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = zary_dice_table_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = zary_dice_table_view_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "dicetable");

  zary_class_add_signal (klass, "picked", 1, G_TYPE_INT64);
  zary_class_add_signal (klass, "marked", 1, G_TYPE_STRING);
}

static void zary_dice_table_view_init (ZaryDiceTableView *self)
{
  for (guint i = 0; i < ZARY_DICE_MAX_COLUMNS; i++)
    self->columns[i] = (Column){ .owner = self, .cells = g_ptr_array_new () };
}

/* Most starts never show the table. */
static void build_view (ZaryDiceTableView *self)
{
  self->selection = g_object_new (GTK_TYPE_SINGLE_SELECTION, "autoselect", FALSE, NULL);
  self->view = GTK_COLUMN_VIEW (gtk_column_view_new (GTK_SELECTION_MODEL (self->selection)));
  gtk_column_view_set_reorderable (self->view, FALSE);
  gtk_column_view_set_show_row_separators (self->view, TRUE);
  gtk_widget_add_css_class (GTK_WIDGET (self->view), "data-table");
  zary_widget_set_accessible_label (GTK_WIDGET (self->view), _ ("Table"));
  g_signal_connect_swapped (self->view, "activate", G_CALLBACK (activate_cb), self);
  g_signal_connect_object (self->selection, "notify::selected", G_CALLBACK (announce_selection),
                           self, G_CONNECT_SWAPPED);
  /* Scrollbars that stay in sight tell of the columns that are not. */
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->view,
                                                   "overlay-scrolling", FALSE, NULL));
}

void zary_dice_table_view_show (ZaryDiceTableView *self, ZaryDiceAnswer *answer,
                                const ZaryDiceLook *look)
{
  ZaryDiceTable *table = zary_dice_table_new (answer, look->relation);

  if (self->view == NULL)
    build_view (self);
  self->look = *look;
  if (have_same_frame (table, self->table)) {
    zary_dice_table_free (self->table);
    self->table = table;
    refill (self);
  } else {
    g_autoptr (GListModel) rows = zary_row_list_new (table->keys->len);

    empty (self);
    self->table = table;
    add_columns (self);
    align_titles (self->view);
    gtk_single_selection_set_model (self->selection, rows);
    reveal_target_soon (self);
  }
  announce_selection (self);
}
