#include "app/pages/nardy/position/page-private.h"

#include "core/base/error.h"
#include "widgets/paint/nardy/views.h"

#define DEFAULT_TRIES "3"

/* The tab that a question from the command line or a scenario calls for. */
static ZaryNardyTab choose_tab (const ZaryNardyQuestion *question, const ZaryFields *view)
{
  ZaryNardyTab tab = ZARY_TAB_PLAYS;

  if (question->race)
    tab = ZARY_TAB_RACE;
  else if (question->shots)
    tab = ZARY_TAB_SHOTS;
  else if (question->tries > 0)
    tab = ZARY_TAB_TRIES;
  return zary_nardy_tab_from_name (zary_fields_get (view, "tab", ""), tab);
}

static void load_selection (ZaryNardyPage *self, ZaryRoll asked, const ZaryFields *view)
{
  const char *roll = zary_fields_get (view, ZARY_NARDY_SETTING_ROLL, "");

  if (!zary_roll_parse (&self->history.now.roll, roll, NULL))
    self->history.now.roll = asked;

  zary_nardy_page_reset_preview (self, self->tab == ZARY_TAB_SHOTS);
  self->preview.play = (int) zary_fields_get_int (view, ZARY_NARDY_SETTING_PLAY, 0, G_MAXINT,
                                                  self->preview.play + 1) -
                       1;
  self->preview.steps = (int) zary_fields_get_int (view, ZARY_NARDY_SETTING_STEP, 0, ZARY_MAX_STEPS,
                                                   self->preview.steps);
}

void zary_nardy_page_write_example (ZaryFields *fields, ZaryFields *view)
{
  zary_fields_set (view, ZARY_NARDY_SETTING_ROLL, "43");
}

void zary_nardy_page_load (ZaryPage *page, const ZaryFields *fields, const ZaryFields *view)
{
  ZaryNardyPage *self = ZARY_NARDY_PAGE (page);
  ZaryBoardLook look = zary_board_look_load (view);
  ZaryNardyQuestion question;
  g_autoptr (GError) error = NULL;

  zary_nardy_question_read (&question, fields, &error);
  zary_nardy_history_record (&self->history, &(ZaryBoard){ question.position, look.on_roll });
  if (!self->loaded)
    zary_nardy_history_forget (&self->history);
  self->loaded = TRUE;

  self->goals[question.position.variant] = question.goal;
  if (question.position.variant == ZARY_VARIANT_LONG)
    self->rules = question.rules;
  zary_input_set_text (self->tries, zary_fields_get (fields, ZARY_NARDY_KEY_TRIES, DEFAULT_TRIES));

  /* Which side home is on is a habit, so a scenario that does not say leaves it alone. */
  if (zary_fields_get (view, "home", NULL) != NULL)
    self->home_left = look.home_left;
  self->tab = choose_tab (&question, view);
  load_selection (self, question.roll, view);

  zary_nardy_page_sync (self);
  zary_nardy_page_show_board (self);
  if (error != NULL && g_strcmp0 (zary_error_get_field (error), ZARY_NARDY_KEY_TRIES) != 0)
    zary_nardy_page_announce (self, error->message, FALSE);
}

static const ZaryView *choose_view (const ZaryNardyQuestion *question)
{
  if (question->race)
    return &zary_nardy_race_view;
  return question->shots ? &zary_nardy_shots_view : &zary_nardy_board_view;
}

static void save_view (ZaryNardyPage *self, const ZaryNardyQuestion *question, ZaryFields *view)
{
  zary_fields_set (view, "view", choose_view (question)->name);
  zary_fields_set (view, "tab", zary_nardy_tab_get_name (self->tab));
  zary_board_look_save (zary_nardy_page_get_look (self), view);
  if (!zary_roll_is_set (self->history.now.roll))
    return;
  zary_fields_take (view, ZARY_NARDY_SETTING_ROLL, zary_roll_to_text (self->history.now.roll));
  if (self->preview.play != ZARY_PLAY_SUGGESTED)
    zary_fields_set_int (view, ZARY_NARDY_SETTING_PLAY, self->preview.play + 1);
  zary_fields_set_int (view, ZARY_NARDY_SETTING_STEP, self->preview.steps);
}

/* What the tab and the selected cell add is left to zary_nardy_page_extend: looking is no edit. */
void zary_nardy_page_save (ZaryPage *page, ZaryFields *fields, ZaryFields *view)
{
  ZaryNardyPage *self = ZARY_NARDY_PAGE (page);
  ZaryNardyQuestion question = zary_nardy_page_get_question (self);

  zary_nardy_question_write (&(ZaryNardyQuestion){ .position = question.position,
                                                   .rules = question.rules,
                                                   .goal = question.goal },
                             fields);
  zary_fields_set (fields, ZARY_NARDY_KEY_TRIES, zary_input_get_text (self->tries));
  save_view (self, &question, view);
}

void zary_nardy_page_extend (ZaryPage *page, ZaryFields *fields)
{
  ZaryNardyPage *self = ZARY_NARDY_PAGE (page);
  ZaryNardyQuestion question = zary_nardy_page_get_question (self);

  zary_nardy_question_write (&question, fields);
  if (self->tab == ZARY_TAB_TRIES)
    zary_fields_set (fields, ZARY_NARDY_KEY_TRIES, zary_input_get_text (self->tries));
}

static ZaryVariant get_hidden_variant (ZaryNardyPage *self)
{
  return self->history.now.variant == ZARY_VARIANT_LONG ? ZARY_VARIANT_SHORT : ZARY_VARIANT_LONG;
}

/* The memory is the question of the variant that is not on show. */
void zary_nardy_page_save_memory (ZaryPage *page, ZaryFields *memory)
{
  ZaryNardyPage *self = ZARY_NARDY_PAGE (page);
  ZaryVariant variant = get_hidden_variant (self);
  const ZaryBoard *board = &self->history.now.boards[variant];

  zary_nardy_question_write (&(ZaryNardyQuestion){ .position = board->position,
                                                   .rules = self->rules,
                                                   .goal = self->goals[variant] },
                             memory);
  zary_board_look_save ((ZaryBoardLook){ board->on_roll, self->home_left }, memory);
}

void zary_nardy_page_load_memory (ZaryPage *page, const ZaryFields *memory)
{
  ZaryNardyPage *self = ZARY_NARDY_PAGE (page);
  ZaryVariant variant = get_hidden_variant (self);
  ZaryNardyQuestion question;

  if (zary_fields_get (memory, ZARY_NARDY_KEY_POSITION, NULL) == NULL ||
      !zary_nardy_question_read (&question, memory, NULL) || question.position.variant != variant)
    return;

  self->history.now.boards[variant] =
      (ZaryBoard){ question.position, zary_board_look_load (memory).on_roll };
  self->goals[variant] = question.goal;
  if (variant == ZARY_VARIANT_LONG)
    self->rules = question.rules;
  zary_nardy_history_forget (&self->history);
  zary_nardy_page_sync_actions (self);
}
