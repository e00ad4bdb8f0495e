#include "app/pages/dice/answer/explanation.h"

#include <glib/gi18n-lib.h>

#include "core/dice/explain/explain.h"
#include "widgets/helpers.h"

#define REVEALED_SHARE 0.7

struct _ZaryDiceExplanation {
  AdwBin parent_instance;

  GtkExpander *expander;
  ZaryDiceModel *model;
  const ZaryDiceEntry *explained; /* only compared, to spare work */
};

G_DEFINE_FINAL_TYPE (ZaryDiceExplanation, zary_dice_explanation, ADW_TYPE_BIN)

static void add_paragraph (GtkBox *box, const char *text, const char *style)
{
  if (text == NULL)
    return;
  GtkLabel *label = zary_label_new_wrapping (text, 20);
  gtk_label_set_selectable (label, TRUE);
  gtk_widget_add_css_class (GTK_WIDGET (label), style);
  gtk_box_append (box, GTK_WIDGET (label));
}

static GtkWidget *make_steps (const ZaryDiceEntry *entry)
{
  g_autoptr (GPtrArray) steps = zary_dice_explain (entry);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));

  for (guint i = 0; i < steps->len; i++) {
    const ZaryDiceStep *step = steps->pdata[i];

    add_paragraph (box, step->heading, "method");
    add_paragraph (box, step->text, "body");
    add_paragraph (box, step->formula, "formula");
  }
  return GTK_WIDGET (box);
}

/* The steps are worked out only while someone is looking. */
static void show (ZaryDiceExplanation *self)
{
  const ZaryDiceEntry *entry =
      gtk_expander_get_expanded (self->expander) ? zary_dice_model_get_entry (self->model) : NULL;

  if (entry != self->explained)
    gtk_expander_set_child (self->expander, entry != NULL ? make_steps (entry) : NULL);
  self->explained = entry;
}

/* The expander is last in its column, so its steps would often open out of sight. They have a size
 * only once a frame has laid them out. */
static gboolean reveal_tick_cb (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  GtkWidget *steps = gtk_expander_get_child (ZARY_DICE_EXPLANATION (widget)->expander);
  GtkAdjustment *scroll;
  graphene_rect_t bounds;
  double top;

  if (steps == NULL || viewport == NULL || !gtk_widget_compute_bounds (widget, viewport, &bounds))
    return G_SOURCE_REMOVE;
  if (gtk_widget_get_height (steps) == 0)
    return G_SOURCE_CONTINUE;

  scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));
  top = gtk_adjustment_get_value (scroll) + bounds.origin.y;
  /* Part of the column stays, so that the steps are seen to belong to it. */
  gtk_adjustment_clamp_page (scroll, top,
                             top + REVEALED_SHARE * gtk_adjustment_get_page_size (scroll));
  return G_SOURCE_REMOVE;
}

static void expanded_cb (ZaryDiceExplanation *self)
{
  show (self);
  gtk_widget_add_tick_callback (GTK_WIDGET (self), reveal_tick_cb, NULL, NULL);
}

static void zary_dice_explanation_class_init (ZaryDiceExplanationClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "diceexplanation");
}

static void zary_dice_explanation_init (ZaryDiceExplanation *self)
{
  self->expander = GTK_EXPANDER (gtk_expander_new (_ ("How it is counted")));
  g_signal_connect_swapped (self->expander, "notify::expanded", G_CALLBACK (expanded_cb), self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->expander));
}

void zary_dice_explanation_bind (ZaryDiceExplanation *self, ZaryDiceModel *model)
{
  self->model = model;
  zary_dice_model_watch (model, G_CALLBACK (show), self);
}
