#include "app/pages/dice/question/editor.h"

#include "app/pages/dice/question/advice.h"
#include "app/pages/dice/question/examples.h"
#include "app/pages/dice/question/picker.h"
#include "app/pages/dice/question/row.h"
#include "core/dice/words/describe.h"
#include "core/dice/words/reading.h"
#include "widgets/helpers.h"

#define MOST_STACKED 3
#define LONGEST_SHORT 12 /* characters of an expression that half a line has room for */

struct _ZaryDiceEditor {
  GtkBox parent_instance;

  ZaryDicePicker *picker;
  GtkGrid *row_grid;
  GtkWidget *compare_button;
  GtkLabel *reading;
  GtkLabel *refusal;
  ZaryDiceAdvice *advice;
  ZaryDiceRow *rows[ZARY_DICE_MAX_ENTRIES]; /* built as they are needed, and then kept */

  guint built;
  ZaryDiceModel *model;
};

G_DEFINE_FINAL_TYPE (ZaryDiceEditor, zary_dice_editor, GTK_TYPE_BOX)

static guint get_selected (ZaryDiceEditor *self)
{
  return zary_dice_model_get_chart (self->model).look.selected;
}

static void focus_selected (ZaryDiceEditor *self)
{
  zary_dice_row_focus (self->rows[get_selected (self)]);
}

static void build_row (ZaryDiceEditor *self, guint slot)
{
  ZaryDiceRow *row = self->rows[slot] = zary_dice_row_new (self->model, slot);

  g_signal_connect_swapped (row, "removed", G_CALLBACK (focus_selected), self);
  gtk_grid_attach (self->row_grid, GTK_WIDGET (row), 0, (int) slot, 1, 1);
}

/* Expressions stand two to a line, to leave the chart its height, unless they are few and long. */
static void arrange_rows (ZaryDiceEditor *self, const ZaryDiceDraft *draft)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (GTK_WIDGET (self->row_grid));
  int columns = 2;

  for (guint slot = 0; slot < draft->count && draft->count <= MOST_STACKED; slot++)
    if (g_utf8_strlen (draft->lines[slot].text, -1) > LONGEST_SHORT)
      columns = 1;
  for (int slot = 0; slot < (int) draft->count; slot++)
    g_object_set (gtk_layout_manager_get_layout_child (layout, GTK_WIDGET (self->rows[slot])),
                  "column", slot % columns, "row", slot / columns, NULL);
}

/* The selected expression; with a sweep, at the chosen value once that is answered. */
static const ZaryDiceExpr *get_expr (ZaryDiceEditor *self)
{
  const ZaryDiceExpr *expr =
      zary_dice_model_get_draft (self->model)->lines[get_selected (self)].expr;
  const ZaryDiceEntry *entry = zary_dice_model_get_entry (self->model);

  return expr != NULL && entry != NULL && zary_dice_expr_get_sweep (expr) != NULL ? entry->expr
                                                                                  : expr;
}

static void show (ZaryDiceEditor *self)
{
  const ZaryDiceDraft *draft = zary_dice_model_get_draft (self->model);
  const ZaryDiceExpr *expr = get_expr (self);
  const GError *refusal = zary_page_model_get_refusal (ZARY_PAGE_MODEL (self->model));
  g_autofree char *reading = expr != NULL ? zary_dice_describe_reading (expr) : NULL;
  gboolean blamed = FALSE;

  while (self->built < draft->count)
    build_row (self, self->built++);
  for (guint slot = 0; slot < self->built; slot++)
    blamed |= zary_dice_row_update (self->rows[slot]);
  arrange_rows (self, draft);
  gtk_widget_set_sensitive (self->compare_button, draft->count < ZARY_DICE_MAX_ENTRIES);
  zary_label_set_or_hide (self->reading, reading);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->reading), reading);
  /* A refused picker names the real cause; the "?" that it wrote is only the effect. */
  zary_label_set_or_hide (self->refusal,
                          blamed && draft->opening_refusal == NULL ? refusal->message : NULL);
  zary_dice_advice_show (self->advice, &draft->lines[get_selected (self)]);
}

static void example_chosen_cb (ZaryDiceEditor *self, const char *expression)
{
  zary_dice_model_set_example (self->model, expression);
  focus_selected (self);
}

static void spelling_chosen_cb (ZaryDiceEditor *self, const char *expression)
{
  /* First, as the button that has the focus is about to go. */
  focus_selected (self);
  zary_dice_model_respell (self->model, expression);
  focus_selected (self);
}

static void compare_cb (ZaryDiceEditor *self)
{
  zary_dice_model_add_line (self->model);
  focus_selected (self);
}

static void zary_dice_editor_class_init (ZaryDiceEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (ZARY_TYPE_DICE_ADVICE);
  g_type_ensure (ZARY_TYPE_DICE_EXAMPLES);
  g_type_ensure (ZARY_TYPE_DICE_PICKER);
  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("dice-editor"));
  gtk_widget_class_bind_template_child (widget_class, ZaryDiceEditor, picker);
  gtk_widget_class_bind_template_child (widget_class, ZaryDiceEditor, row_grid);
  gtk_widget_class_bind_template_child (widget_class, ZaryDiceEditor, refusal);
  gtk_widget_class_bind_template_child (widget_class, ZaryDiceEditor, compare_button);
  gtk_widget_class_bind_template_child (widget_class, ZaryDiceEditor, reading);
  gtk_widget_class_bind_template_child (widget_class, ZaryDiceEditor, advice);
  gtk_widget_class_bind_template_callback (widget_class, spelling_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, example_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, compare_cb);
}

static void zary_dice_editor_init (ZaryDiceEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void zary_dice_editor_bind (ZaryDiceEditor *self, ZaryDiceModel *model)
{
  self->model = model;
  zary_dice_model_watch (model, G_CALLBACK (show), self);
  zary_dice_picker_bind (self->picker, model);
}

void zary_dice_editor_set_brief (ZaryDiceEditor *self, gboolean brief)
{
  gtk_widget_set_visible (GTK_WIDGET (self->picker),
                          !brief ||
                              zary_dice_model_get_draft (self->model)->opening_refusal != NULL);
}
