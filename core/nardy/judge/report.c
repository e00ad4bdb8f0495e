#include "core/nardy/judge/report.h"

#include <glib/gi18n-lib.h>

#include "core/nardy/formats/text.h"
#include "core/nardy/judge/describe.h"
#include "core/nardy/words/describe.h"

static const char *const method_names[] = {
  [ZARY_METHOD_EXACT] = "exact",
  [ZARY_METHOD_ONE_SIDED] = "one-sided",
  [ZARY_METHOD_NETWORK] = "network",
  [ZARY_METHOD_ROLLOUT] = "rollout",
};

static const char *const grade_names[] = {
  [ZARY_GRADE_BEST] = "best",
  [ZARY_GRADE_CLOSE] = "close",
  [ZARY_GRADE_MISTAKE] = "mistake",
  [ZARY_GRADE_BLUNDER] = "blunder",
};

static const char *const count_names[ZARY_N_COUNTS] = {
  [ZARY_COUNT_HITS] = "hits",
  [ZARY_COUNT_SHOTS] = "shots",
  [ZARY_COUNT_BLOTS] = "blots",
  [ZARY_COUNT_POINTS] = "points",
  [ZARY_COUNT_HOME_POINTS] = "home_points",
  [ZARY_COUNT_LONGEST_BLOCK] = "longest_block",
  [ZARY_COUNT_BLOCKED_ROLLS] = "blocked_rolls",
  [ZARY_COUNT_ON_HEAD] = "on_head",
  [ZARY_COUNT_OUTSIDE] = "outside",
  [ZARY_COUNT_OFF] = "off",
  [ZARY_COUNT_WASTED_PIPS] = "wasted_pips",
};

static gboolean is_listed (const ZaryJudgement *self, guint index)
{
  const ZaryPlay *play = &g_array_index (self->plays, ZaryRankedPlay, index).play;

  return play->route.n_steps > 0 &&
         (index == 0 || self->question.named.count == 0 ||
          zary_named_plays_contain (&self->question.named, &play->after));
}

/* Takes @text, which may be NULL. */
static void take_string (JsonObject *object, const char *name, char *text)
{
  json_object_set_string_member (object, name, text);
  g_free (text);
}

static void set_play (JsonObject *object, const ZaryRoute *route)
{
  take_string (object, "play", route->n_steps > 0 ? zary_route_to_text (route, 0) : NULL);
}

void zary_estimate_write_json (const ZaryEstimate *self, JsonObject *object)
{
  json_object_set_double_member (object, "win", zary_chances_get_win (self->chances, 1));
  json_object_set_double_member (object, "win_gammon", zary_chances_get_win (self->chances, 2));
  json_object_set_double_member (object, "win_backgammon", zary_chances_get_win (self->chances, 3));
  json_object_set_double_member (object, "lose_gammon", zary_chances_get_lose (self->chances, 2));
  json_object_set_double_member (object, "lose_backgammon",
                                 zary_chances_get_lose (self->chances, 3));
  json_object_set_double_member (object, "equity", self->equity);
  json_object_set_string_member (object, "method", method_names[self->method]);
  json_object_set_int_member (object, "depth", self->depth);
  if (self->method == ZARY_METHOD_ROLLOUT) {
    json_object_set_int_member (object, "games", self->rollout.games);
    json_object_set_double_member (object, "error", self->error);
  }
}

JsonObject *zary_ranked_play_to_json (const ZaryRankedPlay *self, const ZaryDecision *decision)
{
  const ZaryPlayCounts counts = zary_play_counts_of (decision, &self->play);
  JsonObject *object = json_object_new ();
  JsonObject *named_counts = json_object_new ();

  set_play (object, &self->play.route);
  take_string (object, "position", zary_position_to_text (&self->play.after));
  zary_estimate_write_json (&self->estimate, object);
  json_object_set_double_member (object, "loss", self->loss);
  json_object_set_string_member (object, "grade", grade_names[zary_grade_of (self->loss)]);
  for (ZaryCount count = 0; count < ZARY_N_COUNTS; count++)
    if (zary_count_suits (count, decision->position.variant))
      json_object_set_int_member (named_counts, count_names[count], counts.of[count]);
  json_object_set_object_member (object, "counts", named_counts);
  return object;
}

static JsonArray *list_rolls (const ZaryJudgement *self)
{
  JsonArray *list = json_array_new ();

  for (int i = 0; self->has_rolls && i < ZARY_N_ROLLS; i++) {
    JsonObject *entry = json_object_new ();
    take_string (entry, "roll", zary_roll_to_text (zary_roll_at (i)));
    set_play (entry, &self->rolls[i].play.route);
    json_object_set_double_member (entry, "equity", self->rolls[i].estimate.equity);
    json_array_add_object_element (list, entry);
  }
  return list;
}

static JsonArray *list_plays (const ZaryJudgement *self, guint most)
{
  JsonArray *list = json_array_new ();

  for (guint i = 0; self->plays != NULL && i < MIN (self->plays->len, most); i++)
    if (is_listed (self, i))
      json_array_add_object_element (
          list, zary_ranked_play_to_json (&g_array_index (self->plays, ZaryRankedPlay, i),
                                          &self->question.decision));
  return list;
}

static void write_json (const ZaryJudgement *self, guint most_plays, JsonObject *object)
{
  take_string (object, "position", zary_position_to_text (&self->question.decision.position));
  zary_estimate_write_json (&self->outlook, object);
  if (zary_roll_is_set (self->question.decision.roll))
    json_object_set_array_member (object, "plays", list_plays (self, most_plays));
  else if (self->question.with_rolls)
    json_object_set_array_member (object, "rolls", list_rolls (self));
}

void zary_judgement_write_json (const ZaryJudgement *self, JsonObject *object)
{
  write_json (self, G_MAXUINT, object);
}

void zary_judgement_write_brief_json (const ZaryJudgement *self, JsonObject *object)
{
  write_json (self, 1, object);
}

/* Takes @cell, and pads it to @width characters: on its left if @width is below 0. */
static void add_cell (GString *text, char *cell, int width)
{
  const int padding = MAX (ABS (width) - (int) g_utf8_strlen (cell, -1), 0);

  g_string_append_printf (text, "  %*s%s%*s", width < 0 ? padding : 0, "", cell,
                          width > 0 ? padding : 0, "");
  g_free (cell);
}

/* Takes @line, which may be NULL. */
static void add_line (GString *text, char *line)
{
  if (line != NULL)
    g_string_append_printf (text, "%s\n", line);
  g_free (line);
}

enum {
  PLAY_WIDTH = 26,
  NUMBER_WIDTH = -8,
};

static void add_figures (GString *text, const ZaryRankedPlay *play)
{
  const ZaryEstimate *estimate = &play->estimate;

  add_cell (text,
            play->play.route.n_steps > 0 ? zary_nardy_describe_route (&play->play.route, NULL)
                                         : zary_nardy_describe_play_count (0),
            PLAY_WIDTH);
  add_cell (text,
            zary_judge_describe_chance (estimate, zary_chances_get_win (estimate->chances, 1)),
            NUMBER_WIDTH);
  add_cell (text, zary_judge_describe_equity (estimate->equity), NUMBER_WIDTH);
}

static void add_headings (GString *text)
{
  add_cell (text, g_strdup (C_ ("column", "Play")), PLAY_WIDTH);
  add_cell (text, g_strdup (C_ ("column", "Wins")), NUMBER_WIDTH);
  add_cell (text, g_strdup (C_ ("column", "Equity")), NUMBER_WIDTH);
}

static void write_rolls (const ZaryJudgement *self, GString *text)
{
  g_string_append (text, "\n     ");
  add_headings (text);
  g_string_append_c (text, '\n');
  for (int i = 0; i < ZARY_N_ROLLS; i++) {
    add_cell (text, zary_nardy_describe_roll (zary_roll_at (i)), 0);
    add_figures (text, &self->rolls[i]);
    g_string_append_c (text, '\n');
  }
}

static void write_differences (const ZaryJudgement *self, const ZaryRankedPlay *play, GString *text)
{
  const ZaryDecision *decision = &self->question.decision;
  const ZaryPlayCounts counts = zary_play_counts_of (decision, &play->play);
  const ZaryPlayCounts best =
      zary_play_counts_of (decision, &g_array_index (self->plays, ZaryRankedPlay, 0).play);

  for (ZaryCount count = 0; count < ZARY_N_COUNTS; count++)
    if (counts.of[count] != best.of[count]) {
      g_string_append (text, "      ");
      /* Translators: such as "Points held: 4, against 5 with the best play." */
      add_line (text, g_strdup_printf (_ ("%s: %d, against %d with the best play."),
                                       zary_judge_describe_count (count), counts.of[count],
                                       best.of[count]));
    }
}

static void write_plays (const ZaryJudgement *self, GString *text)
{
  g_string_append_c (text, '\n');
  add_headings (text);
  add_cell (text, g_strdup (C_ ("column", "Loss")), NUMBER_WIDTH);
  g_string_append_c (text, '\n');
  for (guint i = 0; i < self->plays->len; i++) {
    const ZaryRankedPlay *play = &g_array_index (self->plays, ZaryRankedPlay, i);

    if (i > 0 && !is_listed (self, i))
      continue;
    add_figures (text, play);
    add_cell (text, zary_judge_describe_loss (play->loss), NUMBER_WIDTH);
    g_string_append_printf (text, "  %s", zary_judge_describe_grade (zary_grade_of (play->loss)));
    if (play->estimate.method == ZARY_METHOD_ROLLOUT) {
      g_autofree char *error = zary_judge_describe_loss (MAX (play->estimate.error, 0.001));
      g_string_append_printf (text, "  ± %s", error);
    }
    g_string_append_c (text, '\n');
    if (self->question.named.count > 0)
      write_differences (self, play, text);
  }
}

void zary_judgement_write_text (const ZaryJudgement *self, GString *text)
{
  add_line (text, zary_position_to_text (&self->question.decision.position));
  if (self->is_over) {
    add_line (text, g_strdup (zary_judge_describe_finish (&self->question.decision.position)));
    return;
  }

  g_autofree char *win = zary_judge_describe_win (&self->outlook);
  g_autofree char *equity = zary_judge_describe_equity (self->outlook.equity);
  add_line (text, g_strdup_printf (_ ("Before the roll, you win: %s. Equity: %s."), win, equity));
  add_line (text, zary_judge_describe_mars (&self->outlook));
  add_line (text, zary_judge_describe_method (&self->outlook));
  if (self->plays != NULL)
    write_plays (self, text);
  else if (self->has_rolls)
    write_rolls (self, text);
}
