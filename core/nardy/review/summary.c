#include "core/nardy/review/summary.h"

#include <math.h>

static void add_turn (ZaryStanding *self, const ZaryTurnReview *turn)
{
  self->decisions += turn->is_decision;
  self->mistakes += zary_turn_review_is_mistake (turn);
  self->loss += turn->loss;
  self->luck += turn->luck;
  self->luck_variance += turn->luck_variance;
  self->hits += turn->hit.is_made;
  self->hitting_rolls += turn->hit.is_rolled;
  self->hitting_cells += turn->hit.cells;
  self->entries += turn->entry.is_made;
  self->entering_cells += turn->entry.cells;
}

ZarySummary zary_summary_of (const ZaryReview *review)
{
  const ZaryMatch *match = zary_review_get_match (review);
  ZarySummary self = { 0 };

  for (guint game = 0; game < match->games->len; game++) {
    const ZaryGame *played = zary_match_get_game (match, game)->game;
    const ZaryTurnReview *turn = NULL;

    for (guint i = 0; (turn = zary_review_get_turn (review, game, i)) != NULL; i++)
      add_turn (&self.players[zary_game_get_turn (played, i)->board.on_roll], turn);
  }
  return self;
}

double zary_standing_get_mean_loss (const ZaryStanding *self)
{
  return self->loss / MAX (self->decisions, 1);
}

double zary_summary_get_net_luck (const ZarySummary *self)
{
  return self->players[ZARY_PLAYER_WHITE].luck - self->players[ZARY_PLAYER_BLACK].luck;
}

double zary_summary_get_luck_deviations (const ZarySummary *self)
{
  double variance = self->players[ZARY_PLAYER_WHITE].luck_variance +
                    self->players[ZARY_PLAYER_BLACK].luck_variance;
  return variance > 0 ? zary_summary_get_net_luck (self) / sqrt (variance) : 0;
}
