#include "widgets/headline.h"

#include "core/base/str.h"
#include "widgets/copy-button.h"
#include "widgets/helpers.h"

/* Smaller sizes, each with the length in characters past which the answer column needs it. */
static const struct {
  const char *css_class;
  glong length;
} sizes[] = { { "long", 13 }, { "longer", 19 }, { "longest", 26 } };

struct _ZaryHeadline {
  GtkWidget parent_instance;

  GtkLabel *headline_caption;
  GtkLabel *headline_value;
  GtkLabel *headline_detail;
  GtkWidget *copy_button; /* NULL while no digits are left out */

  char *value;
  char *detail;
  gboolean concealed;
};

G_DEFINE_FINAL_TYPE (ZaryHeadline, zary_headline, GTK_TYPE_WIDGET)

static void refresh (ZaryHeadline *self)
{
  const char *known = self->value != NULL ? self->value : "—";
  const char *value = self->concealed ? "?" : known;
  zary_label_set (self->headline_value, value);
  zary_label_set_or_hide (self->headline_detail, self->concealed ? NULL : self->detail);
  if (self->copy_button != NULL)
    gtk_widget_set_visible (self->copy_button, !self->concealed);

  const glong length = g_utf8_strlen (value, -1);
  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    zary_widget_set_css_class (GTK_WIDGET (self->headline_value), sizes[i].css_class,
                               length > sizes[i].length);
}

static void zary_headline_dispose (GObject *object)
{
  ZaryHeadline *self = ZARY_HEADLINE (object);
  g_clear_pointer (&self->value, g_free);
  g_clear_pointer (&self->detail, g_free);
  zary_widget_remove_children (GTK_WIDGET (self));
  G_OBJECT_CLASS (zary_headline_parent_class)->dispose (object);
}

static void zary_headline_class_init (ZaryHeadlineClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = zary_headline_dispose;

  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  gtk_widget_class_set_css_name (widget_class, "headline");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_STATUS);
  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("headline"));
  gtk_widget_class_bind_template_child (widget_class, ZaryHeadline, headline_caption);
  gtk_widget_class_bind_template_child (widget_class, ZaryHeadline, headline_value);
  gtk_widget_class_bind_template_child (widget_class, ZaryHeadline, headline_detail);
}

static void place (ZaryHeadline *self, gpointer child, int column, int row, int span)
{
  GtkLayoutManager *grid = gtk_widget_get_layout_manager (GTK_WIDGET (self));
  g_object_set (gtk_layout_manager_get_layout_child (grid, child), "column", column, "row", row,
                "column-span", span, NULL);
}

static void zary_headline_init (ZaryHeadline *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  place (self, self->headline_caption, 0, 0, 2);
  place (self, self->headline_value, 0, 1, 1);
  place (self, self->headline_detail, 0, 2, 2);
  /* Its labels fill it, but must not widen the column that holds it. */
  gtk_widget_set_hexpand (GTK_WIDGET (self), FALSE);
  zary_headline_set (self, NULL, NULL, NULL);
}

void zary_headline_set (ZaryHeadline *self, const char *caption, const char *value,
                        const char *detail)
{
  g_return_if_fail (ZARY_IS_HEADLINE (self));
  zary_label_set_or_hide (self->headline_caption, caption);
  g_clear_pointer (&self->copy_button, gtk_widget_unparent);
  zary_str_set (&self->value, value);
  zary_str_set (&self->detail, detail);
  refresh (self);
}

void zary_headline_offer_digits (ZaryHeadline *self, const char *full)
{
  g_return_if_fail (ZARY_IS_HEADLINE (self) && self->copy_button == NULL);
  self->copy_button = zary_copy_button_new (full);
  gtk_widget_set_parent (self->copy_button, GTK_WIDGET (self));
  place (self, self->copy_button, 1, 1, 1);
  refresh (self);
}

void zary_headline_make_compact (ZaryHeadline *self)
{
  g_object_set (gtk_widget_get_layout_manager (GTK_WIDGET (self)), "column-spacing", 10, NULL);
  place (self, self->headline_detail, 1, 1, 1);
  g_object_set (self->headline_value, "max-width-chars", -1, "width-chars", -1, "hexpand", FALSE,
                NULL);
  g_object_set (self->headline_detail, "hexpand", TRUE, "width-chars", 12, "max-width-chars", 12,
                NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->headline_detail), "caption");
  gtk_widget_add_css_class (GTK_WIDGET (self), "compact");
}

void zary_headline_set_concealed (ZaryHeadline *self, gboolean concealed)
{
  g_return_if_fail (ZARY_IS_HEADLINE (self));
  if (self->concealed == concealed)
    return;
  self->concealed = concealed;
  refresh (self);
}

const char *zary_headline_get_value (ZaryHeadline *self)
{
  g_return_val_if_fail (ZARY_IS_HEADLINE (self), NULL);
  return gtk_label_get_text (self->headline_value);
}
