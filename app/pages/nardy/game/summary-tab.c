#include "app/pages/nardy/game/summary-tab.h"

#include <glib/gi18n-lib.h>

#include "core/nardy/review/describe.h"
#include "widgets/helpers.h"

struct _ZarySummaryTab {
  AdwBin parent_instance;

  GtkLabel *game_luck, *game_method;
  GtkGrid *game_table;
  GtkWidget *game_practise;
  GtkButton *practise_white, *practise_black;
};

G_DEFINE_FINAL_TYPE (ZarySummaryTab, zary_summary_tab, ADW_TYPE_BIN)

/* A NULL @text hides the cell. */
static void set_cell (GtkGrid *table, int column, int row, const char *text)
{
  GtkWidget *label = gtk_grid_get_child_at (table, column, row);

  if (label == NULL) {
    label = g_object_new (GTK_TYPE_LABEL, "xalign", column == 0 ? 0.0 : 1.0, "hexpand", column == 0,
                          NULL);
    if (row == 0)
      g_object_set (label, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 8, NULL);
    else if (column == 0)
      g_object_set (label, "wrap", TRUE, "width-chars", 14, "max-width-chars", 14, NULL);
    gtk_widget_add_css_class (label, row == 0 ? "heading" : "numeric");
    gtk_grid_attach (table, label, column, row, 1, 1);
  }
  zary_label_set_or_hide (GTK_LABEL (label), text);
}

static void show_table (GtkGrid *table, const ZaryMatch *match, const ZarySummary *summary)
{
  g_autoptr (GArray) rows = zary_review_describe_summary (match->variant, summary);

  while (gtk_grid_get_child_at (table, 0, (int) rows->len + 1) != NULL)
    gtk_grid_remove_row (table, (int) rows->len + 1);
  for (int player = 0; player < ZARY_N_PLAYERS; player++)
    set_cell (table, 1 + player, 0, zary_match_get_name (match, player));
  for (int i = 0; i < (int) rows->len; i++) {
    const ZarySummaryRow *row = &g_array_index (rows, ZarySummaryRow, i);
    set_cell (table, 0, 1 + i, row->label);
    for (int player = 0; player < ZARY_N_PLAYERS; player++)
      set_cell (table, 1 + player, 1 + i, row->values[player]);
  }
}

static void offer_practice (GtkButton *button, const char *name, int mistakes)
{
  /* Translators: %s is a player's name. */
  g_autofree char *label = g_strdup_printf (_ ("Practise %s’s mistakes"), name);

  gtk_button_set_label (button, name);
  gtk_widget_set_tooltip_text (GTK_WIDGET (button), label);
  gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (button)), PANGO_ELLIPSIZE_END);
  gtk_label_set_max_width_chars (GTK_LABEL (gtk_button_get_child (button)), 10);
  gtk_widget_set_visible (GTK_WIDGET (button), mistakes > 0);
}

void zary_summary_tab_show (ZarySummaryTab *self, const ZaryReview *review)
{
  const ZaryMatch *match = zary_review_get_match (review);
  ZarySummary summary = zary_summary_of (review);

  zary_label_take_or_hide (self->game_luck, zary_review_is_complete (review)
                                                ? zary_review_describe_luck (match, &summary)
                                                : g_strdup (_ ("The review is not finished yet.")));
  show_table (self->game_table, match, &summary);
  gtk_widget_set_visible (self->game_practise, summary.players[ZARY_PLAYER_WHITE].mistakes +
                                                       summary.players[ZARY_PLAYER_BLACK].mistakes >
                                                   0);
  offer_practice (self->practise_white, zary_match_get_name (match, ZARY_PLAYER_WHITE),
                  summary.players[ZARY_PLAYER_WHITE].mistakes);
  offer_practice (self->practise_black, zary_match_get_name (match, ZARY_PLAYER_BLACK),
                  summary.players[ZARY_PLAYER_BLACK].mistakes);
}

static void zary_summary_tab_class_init (ZarySummaryTabClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("game-summary-tab"));
  gtk_widget_class_bind_template_child (widget_class, ZarySummaryTab, game_luck);
  gtk_widget_class_bind_template_child (widget_class, ZarySummaryTab, game_method);
  gtk_widget_class_bind_template_child (widget_class, ZarySummaryTab, game_table);
  gtk_widget_class_bind_template_child (widget_class, ZarySummaryTab, game_practise);
  gtk_widget_class_bind_template_child (widget_class, ZarySummaryTab, practise_white);
  gtk_widget_class_bind_template_child (widget_class, ZarySummaryTab, practise_black);
}

static void zary_summary_tab_init (ZarySummaryTab *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_label_set_text (self->game_method, zary_review_describe_method ());
}
