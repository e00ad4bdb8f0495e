#include "widgets/dice/table.h"

#include <glib/gi18n-lib.h>

#include "core/dice/range.h"
#include "core/dice/words/describe.h"
#include "core/number/exact.h"
#include "widgets/dice/total-list.h"
#include "widgets/helpers.h"

#define MOST_COLUMNS (1 + ZARY_DICE_MAX_ENTRIES)
#define LONGEST_TITLE 16

typedef enum {
  COLUMN_TOTAL,
  COLUMN_WAYS,
  COLUMN_CHANCE,
} ColumnKind;

typedef struct {
  ZaryDiceTable *table;
  ColumnKind kind;
  guint entry;
  ZaryRelation relation;
  guint characters; /* of its longest cell */
  GPtrArray *cells; /* the GtkListItems that are bound now */
} Column;

struct _ZaryDiceTable {
  AdwBin parent_instance;

  GtkColumnView *view;
  GtkSingleSelection *selection;
  ZaryDiceAnswer *answer;
  ZaryTotalList *totals;
  Column columns[MOST_COLUMNS];
  guint column_count;
  guint ticks_to_reveal;
};

G_DEFINE_FINAL_TYPE (ZaryDiceTable, zary_dice_table, ADW_TYPE_BIN)

static char *format_cell (const Column *column, gint64 total, ZaryLength length)
{
  const ZarySums *sums = zary_dice_answer_get_entry (column->table->answer, column->entry)->sums;
  g_auto (ZaryRatio) chance;

  mpq_init (chance);
  if (column->kind == COLUMN_TOTAL)
    return zary_format_int (total);
  zary_sums_chance (sums, (ZaryDiceTest){ column->relation, total }, chance);
  return column->kind == COLUMN_WAYS ? zary_format_count (mpq_numref (chance), length)
                                     : zary_format_percent (chance);
}

static void fill_cell (const Column *column, GtkListItem *item)
{
  const ZaryDiceChance *chance =
      zary_dice_answer_get_entry (column->table->answer, column->entry)->chance;
  GtkWidget *cell = gtk_list_item_get_child (item);
  gint64 total = zary_total_list_get (column->table->totals, gtk_list_item_get_position (item));
  g_autofree char *text = format_cell (column, total, ZARY_LENGTH_SHORT);

  gtk_inscription_set_text (GTK_INSCRIPTION (cell), text);
  zary_widget_set_css_class (cell, "favourable",
                             chance != NULL && zary_dice_test_passes (chance->test, total));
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
static guint count_characters (const Column *column)
{
  ZaryTotalList *totals = column->table->totals;
  guint last = g_list_model_get_n_items (G_LIST_MODEL (totals)) - 1;
  glong longest = 0;

  for (guint row = 0; row <= last; row += 1 + row / 4) {
    g_autofree char *low =
        format_cell (column, zary_total_list_get (totals, row), ZARY_LENGTH_SHORT);
    g_autofree char *high =
        format_cell (column, zary_total_list_get (totals, last - row), ZARY_LENGTH_SHORT);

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

static void add_column (ZaryDiceTable *self, const char *title, ColumnKind kind, guint entry,
                        ZaryRelation relation)
{
  Column *column = &self->columns[self->column_count++];
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  g_autofree char *short_title = shorten_title (title);
  g_autoptr (GtkColumnViewColumn) shown = gtk_column_view_column_new (short_title, factory);

  column->kind = kind;
  column->entry = entry;
  column->relation = relation;
  column->characters = count_characters (column);
  g_signal_connect_swapped (factory, "setup", G_CALLBACK (setup_cb), column);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (bind_cb), column);
  g_signal_connect_swapped (factory, "unbind", G_CALLBACK (unbind_cb), column);
  gtk_column_view_column_set_expand (shown, kind != COLUMN_TOTAL);
  gtk_column_view_append_column (self->view, shown);
}

static void add_columns (ZaryDiceTable *self, ZaryRelation relation)
{
  guint count = zary_dice_answer_get_count (self->answer);

  add_column (self, C_ ("dice", "Total"), COLUMN_TOTAL, 0, ZARY_RELATION_EXACTLY);
  if (count > 1) {
    for (guint i = 0; i < count; i++)
      add_column (self, zary_dice_answer_get_entry (self->answer, i)->label, COLUMN_CHANCE, i,
                  relation);
    return;
  }
  for (ZaryRelation each = 0; each <= ZARY_RELATION_AT_MOST; each++)
    add_column (self, zary_dice_describe_relation (each), COLUMN_CHANCE, 0, each);
  /* Last, as it can be wide enough to push the others out of sight. */
  add_column (self, C_ ("dice", "Ways"), COLUMN_WAYS, 0, ZARY_RELATION_EXACTLY);
}

static void empty (ZaryDiceTable *self)
{
  gtk_single_selection_set_model (self->selection, NULL);
  for (; self->column_count > 0; self->column_count--) {
    g_autoptr (GtkColumnViewColumn) column =
        g_list_model_get_item (gtk_column_view_get_columns (self->view), 0);

    gtk_column_view_remove_column (self->view, column);
  }
  g_clear_object (&self->totals);
  g_clear_object (&self->answer);
}

static gboolean have_same_columns (ZaryDiceAnswer *answer, ZaryDiceAnswer *other)
{
  if (other == NULL || zary_dice_answer_get_count (answer) != zary_dice_answer_get_count (other))
    return FALSE;
  for (guint i = 0; i < zary_dice_answer_get_count (answer); i++) {
    const ZaryDiceEntry *entry = zary_dice_answer_get_entry (answer, i);
    const ZaryDiceEntry *earlier = zary_dice_answer_get_entry (other, i);

    if (entry->sums != earlier->sums || !g_str_equal (entry->label, earlier->label))
      return FALSE;
  }
  return TRUE;
}

static void refill (ZaryDiceTable *self, ZaryRelation relation)
{
  for (guint i = 0; i < self->column_count; i++) {
    Column *column = &self->columns[i];

    if (zary_dice_answer_get_count (self->answer) > 1)
      column->relation = relation;
    for (guint cell = 0; cell < column->cells->len; cell++)
      fill_cell (column, column->cells->pdata[cell]);
  }
}

/* Among thousands of rows, those worth seeing are near the target, or else the median. */
static void reveal_target (ZaryDiceTable *self)
{
  gint64 total = zary_dice_entry_get_centre (zary_dice_answer_get_entry (self->answer, 0));
  double share = (zary_total_list_find (self->totals, total) + 0.5) /
                 g_list_model_get_n_items (G_LIST_MODEL (self->totals));
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view));

  gtk_adjustment_set_value (scroll, share * gtk_adjustment_get_upper (scroll) -
                                        gtk_adjustment_get_page_size (scroll) / 2);
}

/* New rows have a height only once a frame has laid them out, and a tick comes before layout. */
static gboolean reveal_tick_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  ZaryDiceTable *self = ZARY_DICE_TABLE (widget);

  if (--self->ticks_to_reveal > 0)
    return G_SOURCE_CONTINUE;
  if (self->answer != NULL)
    reveal_target (self);
  return G_SOURCE_REMOVE;
}

static void reveal_target_soon (ZaryDiceTable *self)
{
  if (self->ticks_to_reveal == 0)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), reveal_tick_cb, NULL, NULL);
  self->ticks_to_reveal = 2;
}

static void announce_selection (ZaryDiceTable *self)
{
  guint position = gtk_single_selection_get_selected (self->selection);
  g_auto (GStrv) cells = g_new0 (char *, self->column_count + 1);

  for (guint i = 0; i < self->column_count && position != GTK_INVALID_LIST_POSITION; i++)
    cells[i] = format_cell (&self->columns[i], zary_total_list_get (self->totals, position),
                            ZARY_LENGTH_FULL);
  g_autofree char *text = cells[0] != NULL ? g_strjoinv ("\t", cells) : NULL;
  g_signal_emit_by_name (self, "marked", text);
}

static void activate_cb (ZaryDiceTable *self, guint position)
{
  g_signal_emit_by_name (self, "picked", zary_total_list_get (self->totals, position));
}

static void zary_dice_table_dispose (GObject *object)
{
  ZaryDiceTable *self = ZARY_DICE_TABLE (object);

  if (self->answer != NULL)
    empty (self);
  G_OBJECT_CLASS (zary_dice_table_parent_class)->dispose (object);
}

static void zary_dice_table_finalize (GObject *object)
{
  for (guint i = 0; i < MOST_COLUMNS; i++)
    g_ptr_array_unref (ZARY_DICE_TABLE (object)->columns[i].cells);
  G_OBJECT_CLASS (zary_dice_table_parent_class)->finalize (object);
}

static void zary_dice_table_class_init (ZaryDiceTableClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = zary_dice_table_dispose;
  G_OBJECT_CLASS (klass)->finalize = zary_dice_table_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "dicetable");

  zary_class_add_signal (klass, "picked", 1, G_TYPE_INT64);
  zary_class_add_signal (klass, "marked", 1, G_TYPE_STRING);
}

static void zary_dice_table_init (ZaryDiceTable *self)
{
  for (guint i = 0; i < MOST_COLUMNS; i++)
    self->columns[i] = (Column){ .table = self, .cells = g_ptr_array_new () };
}

/* Most starts never show the table. */
static void build_view (ZaryDiceTable *self)
{
  self->selection = g_object_new (GTK_TYPE_SINGLE_SELECTION, "autoselect", FALSE, NULL);
  self->view = GTK_COLUMN_VIEW (gtk_column_view_new (GTK_SELECTION_MODEL (self->selection)));
  gtk_column_view_set_reorderable (self->view, FALSE);
  gtk_column_view_set_show_row_separators (self->view, TRUE);
  gtk_widget_add_css_class (GTK_WIDGET (self->view), "data-table");
  zary_widget_set_accessible_label (GTK_WIDGET (self->view), _ ("Chance of each total"));
  g_signal_connect_swapped (self->view, "activate", G_CALLBACK (activate_cb), self);
  g_signal_connect_object (self->selection, "notify::selected", G_CALLBACK (announce_selection),
                           self, G_CONNECT_SWAPPED);
  /* Scrollbars that stay in sight tell of the columns that are not. */
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->view,
                                                   "overlay-scrolling", FALSE, NULL));
}

void zary_dice_table_show (ZaryDiceTable *self, ZaryDiceAnswer *answer, ZaryRelation relation)
{
  if (self->view == NULL)
    build_view (self);
  if (have_same_columns (answer, self->answer)) {
    g_set_object (&self->answer, answer);
    refill (self, relation);
    announce_selection (self);
    return;
  }
  empty (self);
  self->answer = g_object_ref (answer);
  self->totals = zary_total_list_new (answer);
  add_columns (self, relation);
  align_titles (self->view);
  gtk_single_selection_set_model (self->selection, G_LIST_MODEL (self->totals));
  reveal_target_soon (self);
  announce_selection (self);
}
