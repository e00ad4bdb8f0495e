#include "core/nardy/review/review.h"

#define EARLY_INTERVAL (G_USEC_PER_SEC / 8)

struct ZaryReview {
  ZaryMatch *match;
  int depth;
  GPtrArray *games; /* for each, an array of ZaryTurnReview, which reviews may share */
};

static const ZaryGame *get_game (const ZaryReview *self, guint index)
{
  return zary_match_get_game (self->match, index)->game;
}

static GArray *get_turns (const ZaryReview *self, guint game)
{
  return g_ptr_array_index (self->games, game);
}

static ZaryReview *allocate (ZaryMatch *match, int depth)
{
  ZaryReview *self = g_atomic_rc_box_new (ZaryReview);

  *self = (ZaryReview){ zary_match_ref (match), depth,
                        g_ptr_array_new_full (match->games->len, (GDestroyNotify) g_array_unref) };
  return self;
}

static gboolean is_same_turn (const ZaryTurn *one, const ZaryTurn *other)
{
  return one->kind == other->kind && zary_board_equal (&one->board, &other->board) &&
         zary_roll_get_index (one->roll) == zary_roll_get_index (other->roll) &&
         zary_position_equal (&one->play.after, &other->play.after);
}

/* The reviews of the turns with which game @index begins both in @self and in @previous. */
static GArray *inherit_turns (const ZaryReview *self, const ZaryReview *previous, guint index)
{
  GArray *turns = g_array_new (FALSE, FALSE, sizeof (ZaryTurnReview));

  if (previous == NULL || previous->depth != self->depth || index >= previous->games->len)
    return turns;

  const ZaryGame *game = get_game (self, index);
  const ZaryGame *old = get_game (previous, index);
  ZaryRules rules = zary_game_get_rules (game);
  ZaryRules old_rules = zary_game_get_rules (old);
  guint limit = MIN (zary_game_get_n_turns (game), get_turns (previous, index)->len);
  guint count = 0;

  while (rules.block == old_rules.block && rules.head == old_rules.head && count < limit &&
         is_same_turn (zary_game_get_turn (game, count), zary_game_get_turn (old, count)))
    count++;
  return g_array_append_vals (turns, get_turns (previous, index)->data, count);
}

/* Only the game in hand is copied, so early reviews cost little however long the match is. */
static void send_early (ZaryReview *self, guint growing, const ZaryReviewOrder *order)
{
  g_autoptr (ZaryReview) early = allocate (self->match, self->depth);

  for (guint i = 0; i < self->games->len; i++)
    g_ptr_array_add (early->games, i == growing ? g_array_copy (get_turns (self, i))
                                                : g_array_ref (get_turns (self, i)));
  order->on_early (early, order->data);
}

static guint count_turns_left (const ZaryReview *self)
{
  guint left = 0;

  for (guint i = 0; i < self->games->len; i++)
    left += zary_game_get_n_turns (get_game (self, i)) - get_turns (self, i)->len;
  return left;
}

ZaryReview *zary_review_new_inherited (ZaryMatch *match, int depth, const ZaryReview *previous)
{
  ZaryReview *self = allocate (match, depth);

  for (guint i = 0; i < match->games->len; i++)
    g_ptr_array_add (self->games, inherit_turns (self, previous, i));
  return self;
}

ZaryReview *zary_review_new (const ZaryReviewOrder *order, ZaryWork *work, GError **error)
{
  g_autoptr (ZaryReview) self =
      zary_review_new_inherited (order->match, order->depth, order->previous);
  guint n_games = order->match->games->len;
  gint64 next_early = 0;
  double share = 1.0 / MAX (count_turns_left (self), 1);
  double done = 0;

  for (guint i = 0; i < n_games; i++) {
    guint index = (order->first_game + i) % n_games;
    const ZaryGame *game = get_game (self, index);
    /* Early reviews share the array that was there. */
    g_autoptr (GArray) shared = get_turns (self, index);
    GArray *turns = self->games->pdata[index] = g_array_copy (shared);

    while (turns->len < zary_game_get_n_turns (game)) {
      if (order->on_early != NULL && g_get_monotonic_time () >= next_early) {
        send_early (self, index, order);
        next_early = g_get_monotonic_time () + EARLY_INTERVAL;
      }

      ZaryTurnReview turn;
      if (!zary_work_step (work, done, error) ||
          !zary_turn_review_compute (&turn, zary_game_get_turn (game, turns->len),
                                     zary_game_get_rules (game), order->depth,
                                     &(ZaryCrew){ 0, work, done, done }, error))
        return NULL;
      g_array_append_val (turns, turn);
      done += share;
    }
  }
  return g_steal_pointer (&self);
}

ZaryReview *zary_review_ref (ZaryReview *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void clear (gpointer data)
{
  ZaryReview *self = data;

  zary_match_unref (self->match);
  g_ptr_array_unref (self->games);
}

void zary_review_unref (ZaryReview *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

const ZaryMatch *zary_review_get_match (const ZaryReview *self)
{
  return self->match;
}

int zary_review_get_depth (const ZaryReview *self)
{
  return self->depth;
}

gboolean zary_review_is_complete (const ZaryReview *self)
{
  return count_turns_left (self) == 0;
}

const ZaryTurnReview *zary_review_get_turn (const ZaryReview *self, guint game, guint turn)
{
  if (self == NULL || game >= self->games->len || turn >= get_turns (self, game)->len)
    return NULL;
  return &g_array_index (get_turns (self, game), ZaryTurnReview, turn);
}

gboolean zary_review_find_mistake (const ZaryReview *self, guint *game, guint *turn, int step)
{
  for (guint index = *game; index < self->games->len; index += step) {
    guint count = get_turns (self, index)->len;
    guint first = step > 0 ? 0 : count - 1;

    if (index == *game)
      first = MIN (*turn, count) + step;
    /* Both loops also end by wrapping round below 0. */
    for (guint i = first; i < count; i += step)
      if (zary_turn_review_is_mistake (zary_review_get_turn (self, index, i))) {
        *game = index;
        *turn = i;
        return TRUE;
      }
  }
  return FALSE;
}
