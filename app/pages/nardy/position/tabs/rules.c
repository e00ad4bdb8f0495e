#include "app/pages/nardy/position/tabs/rules.h"

#include "core/nardy/words/describe.h"
#include "widgets/helpers.h"

struct _ZaryRulesTab {
  ZaryPositionPart parent_instance;

  GtkLabel *footnote;
};

G_DEFINE_FINAL_TYPE (ZaryRulesTab, zary_rules_tab, ZARY_TYPE_POSITION_PART)

static void zary_rules_tab_show_question (ZaryPositionPart *part, ZaryPositionModel *model)
{
  ZaryNardyQuestion question = zary_position_model_get_question (model);

  zary_label_take_or_hide (ZARY_RULES_TAB (part)->footnote,
                           zary_nardy_describe_block_note (&question.position));
}

static void zary_rules_tab_class_init (ZaryRulesTabClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ZARY_POSITION_PART_CLASS (klass)->show_question = zary_rules_tab_show_question;
  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("nardy-rules-tab"));
  gtk_widget_class_bind_template_child (widget_class, ZaryRulesTab, footnote);
}

static void zary_rules_tab_init (ZaryRulesTab *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
