#include "widgets/paint/nardy/game/tabulate.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "core/nardy/formats/text.h"
#include "core/nardy/judge/describe.h"
#include "core/nardy/review/answer.h"
#include "core/nardy/review/describe.h"
#include "core/nardy/words/describe.h"
#include "widgets/paint/nardy/game/look.h"

#define MOST_READ_TURNS 12

typedef struct {
  const ZaryMatch *match;
  const ZaryReview *review; /* may be NULL */
  ZaryCsv *csv;
  gboolean is_file; /* which has the columns that would crowd a slide */
} Table;

static guint count_turns (const Table *self, guint game)
{
  return zary_game_get_n_turns (zary_match_get_game (self->match, game)->game);
}

static void add_headings (const Table *self)
{
  const struct {
    const char *title;
    gboolean needs_review, needs_file;
  } columns[] = {
    { C_ ("of a match", "Game"), .needs_file = TRUE },
    { C_ ("of a game", "Turn") },
    { _ ("Player") },
    { C_ ("column", "Position"), .needs_file = TRUE },
    { C_ ("dice", "Roll") },
    { C_ ("column", "Play made") },
    { C_ ("column", "Best play"), .needs_review = TRUE },
    { C_ ("of equity", "Loss"), .needs_review = TRUE },
    { _ ("Luck"), .needs_review = TRUE },
    { _ ("Chance of winning after the play"), .needs_review = TRUE },
    { _ ("Rolls of 36 that hit"), .needs_review = TRUE, .needs_file = TRUE },
    { _ ("Rolls of 36 that enter"), .needs_review = TRUE, .needs_file = TRUE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (columns); i++)
    if ((self->review != NULL || !columns[i].needs_review) &&
        (self->is_file || !columns[i].needs_file))
      zary_csv_add_text (self->csv, columns[i].title);
  zary_csv_end_row (self->csv);
}

static void take_notation (ZaryCsv *csv, char *notation)
{
  zary_csv_add_notation (csv, notation);
  g_free (notation);
}

/* An estimate deserves no more digits. */
static void add_estimate (ZaryCsv *csv, double value)
{
  zary_csv_add_double (csv, round (value * 1e4) / 1e4 + 0.0);
}

static void add_review (const Table *self, const ZaryTurnReview *review)
{
  take_notation (self->csv, zary_nardy_describe_route (&review->best, NULL));
  add_estimate (self->csv, review->loss);
  add_estimate (self->csv, review->luck);
  if (self->is_file) {
    add_estimate (self->csv, zary_turn_review_get_win (review));
    zary_csv_add_int (self->csv, review->hit.cells);
    zary_csv_add_int (self->csv, review->entry.cells);
  } else {
    zary_csv_take_figure (self->csv, zary_judge_describe_win (&review->after));
  }
}

static void add_turn (const Table *self, guint game, guint index)
{
  const ZaryTurn *turn = zary_game_get_turn (zary_match_get_game (self->match, game)->game, index);
  const ZaryTurnReview *review = zary_review_get_turn (self->review, game, index);

  if (self->is_file)
    zary_csv_add_int (self->csv, game + 1);
  zary_csv_add_int (self->csv, index + 1);
  zary_csv_add_text (self->csv, zary_match_get_name (self->match, turn->board.on_roll));
  if (self->is_file) {
    g_autofree char *position = zary_position_to_text (&turn->board.position);
    zary_csv_add_text (self->csv, position);
  }
  take_notation (self->csv, zary_nardy_describe_roll (turn->roll));
  take_notation (self->csv, zary_game_describe_play (turn));
  if (review != NULL)
    add_review (self, review);
  zary_csv_end_row (self->csv);
}

typedef struct {
  guint turn;
  double weight;
} Candidate;

static double weigh_turn (const Table *self, ZaryGameLook look, guint turn)
{
  const ZaryTurnReview *review = zary_review_get_turn (self->review, look.game, turn);

  if (turn == look.turn)
    return INFINITY;
  return review != NULL ? fabs (review->luck) + review->loss : -fabs ((double) turn - look.turn);
}

static int compare_weights (gconstpointer a, gconstpointer b)
{
  const Candidate *first = a;
  const Candidate *second = b;

  return (first->weight < second->weight) - (first->weight > second->weight);
}

static int compare_turns (gconstpointer a, gconstpointer b)
{
  return (int) ((const Candidate *) a)->turn - (int) ((const Candidate *) b)->turn;
}

/* The sort is stable, so of two turns that weigh the same the earlier is kept. */
static void add_selection (const Table *self, ZaryGameLook look)
{
  g_autoptr (GArray) kept = g_array_new (FALSE, FALSE, sizeof (Candidate));

  for (guint turn = 0; turn < count_turns (self, look.game); turn++)
    g_array_append_vals (kept, &(Candidate){ turn, weigh_turn (self, look, turn) }, 1);
  if (self->match->games->len > 1 || kept->len > MOST_READ_TURNS)
    zary_csv_mark_selection (self->csv);
  g_array_sort (kept, compare_weights);
  g_array_set_size (kept, MIN (kept->len, MOST_READ_TURNS));
  g_array_sort (kept, compare_turns);
  for (guint i = 0; i < kept->len; i++)
    add_turn (self, look.game, g_array_index (kept, Candidate, i).turn);
}

void zary_game_tabulate (const ZaryPicture *picture, ZaryCsv *csv)
{
  ZaryGameAnswer *answer = ZARY_GAME_ANSWER (picture->answer);
  const Table table = { zary_game_answer_get_match (answer), zary_game_answer_get_review (answer),
                        csv, !zary_csv_is_for_reading (csv) };

  add_headings (&table);
  if (!table.is_file) {
    add_selection (&table, zary_game_look_fit (picture->look, table.match));
    return;
  }
  for (guint game = 0; game < table.match->games->len && !zary_csv_has_stopped (csv); game++)
    for (guint turn = 0; turn < count_turns (&table, game); turn++)
      add_turn (&table, game, turn);
}
