#include "app/pages/nardy/position/tabs/shots.h"

#include "core/nardy/words/describe.h"
#include "widgets/helpers.h"

struct _ZaryShotsTab {
  ZaryPositionPart parent_instance;

  GtkLabel *footnote;
};

G_DEFINE_FINAL_TYPE (ZaryShotsTab, zary_shots_tab, ZARY_TYPE_POSITION_PART)

static void zary_shots_tab_class_init (ZaryShotsTabClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("nardy-shots-tab"));
  gtk_widget_class_bind_template_child (widget_class, ZaryShotsTab, footnote);
}

static void zary_shots_tab_init (ZaryShotsTab *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  zary_label_set_or_hide (self->footnote, zary_nardy_describe_shots_note ());
}
