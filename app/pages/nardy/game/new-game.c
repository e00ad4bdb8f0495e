#include "app/pages/nardy/game/new-game.h"

#include "widgets/helpers.h"

struct _ZaryNewGame {
  GtkPopover parent_instance;

  GtkCheckButton *against_weak, *against_medium, *against_strong, *by_hand, *real_dice;
  GtkEditable *white_name, *black_name;
  GtkWidget *start_here;

  ZaryGameModel *model;
};

G_DEFINE_FINAL_TYPE (ZaryNewGame, zary_new_game, GTK_TYPE_POPOVER)

static GtkCheckButton *get_choice (ZaryNewGame *self, ZaryStrength strength)
{
  GtkCheckButton *choices[ZARY_N_STRENGTHS] = { self->against_weak, self->against_medium,
                                                self->against_strong };
  return choices[strength];
}

/* @variant is NULL to go on from the turn on show. */
static void start (ZaryNewGame *self, const ZaryVariant *variant)
{
  g_autofree char *white = g_strstrip (gtk_editable_get_chars (self->white_name, 0, -1));
  g_autofree char *black = g_strstrip (gtk_editable_get_chars (self->black_name, 0, -1));
  const char *const names[] = { white, black };
  ZarySeating seating = { .has_opponent = !gtk_check_button_get_active (self->by_hand),
                          .has_real_dice = gtk_check_button_get_active (self->real_dice) };

  for (ZaryStrength strength = 0; strength < ZARY_N_STRENGTHS; strength++)
    if (gtk_check_button_get_active (get_choice (self, strength)))
      seating.strength = strength;
  gtk_popover_popdown (GTK_POPOVER (self));
  if (variant != NULL)
    zary_game_model_start (self->model, *variant, &seating, names);
  else
    zary_game_model_play_on (self->model, &seating, names);
  g_signal_emit_by_name (self, "started");
}

static void start_short_cb (ZaryNewGame *self)
{
  start (self, &(ZaryVariant){ ZARY_VARIANT_SHORT });
}

static void start_long_cb (ZaryNewGame *self)
{
  start (self, &(ZaryVariant){ ZARY_VARIANT_LONG });
}

static void start_here_cb (ZaryNewGame *self)
{
  start (self, NULL);
}

/* Offers the last seating again. */
static void show_cb (ZaryNewGame *self)
{
  ZaryTable *table = zary_game_model_get_table (self->model);
  const ZarySeating *seating = zary_table_get_seating (table);
  const ZaryGame *game = zary_game_model_get_match (self->model) != NULL
                             ? zary_game_model_get_game (self->model)
                             : NULL;

  gtk_widget_set_sensitive (
      self->start_here,
      game != NULL && (zary_game_get_result (game).win == ZARY_WIN_NONE ||
                       zary_game_model_get_look (self->model).turn < zary_game_get_n_turns (game)));

  gtk_check_button_set_active (
      seating->has_opponent ? get_choice (self, seating->strength) : self->by_hand, TRUE);
  gtk_check_button_set_active (self->real_dice, seating->has_real_dice);
}

void zary_new_game_set_model (ZaryNewGame *self, ZaryGameModel *model)
{
  self->model = model;
}

static void zary_new_game_class_init (ZaryNewGameClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  zary_class_add_signal (klass, "started", 0);
  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("game-new-game"));
  gtk_widget_class_bind_template_child (widget_class, ZaryNewGame, against_weak);
  gtk_widget_class_bind_template_child (widget_class, ZaryNewGame, against_medium);
  gtk_widget_class_bind_template_child (widget_class, ZaryNewGame, against_strong);
  gtk_widget_class_bind_template_child (widget_class, ZaryNewGame, by_hand);
  gtk_widget_class_bind_template_child (widget_class, ZaryNewGame, real_dice);
  gtk_widget_class_bind_template_child (widget_class, ZaryNewGame, white_name);
  gtk_widget_class_bind_template_child (widget_class, ZaryNewGame, black_name);
  gtk_widget_class_bind_template_child (widget_class, ZaryNewGame, start_here);
  gtk_widget_class_bind_template_callback (widget_class, start_short_cb);
  gtk_widget_class_bind_template_callback (widget_class, start_long_cb);
  gtk_widget_class_bind_template_callback (widget_class, start_here_cb);
  gtk_widget_class_bind_template_callback (widget_class, show_cb);
}

static void zary_new_game_init (ZaryNewGame *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
