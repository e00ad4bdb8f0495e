/* Match records: whatever is read must be written so that it reads the same. */
#include "core/nardy/record/mat-writer.h"
#include "core/nardy/record/replay.h"
#include "tests/fuzz/fuzz.h"

static void check_rereads (const ZaryMatch *match)
{
  g_autofree char *text = zary_mat_write (match);
  g_autoptr (ZaryMatch) again = zary_replay_text (text, NULL, NULL);

  g_assert (g_utf8_validate (text, -1, NULL));
  /* A fault may be written so that it is a fault no more. */
  if (match->warnings->len > 0)
    return;
  g_assert (again != NULL && again->games->len == match->games->len);
  for (guint i = 0; i < match->games->len; i++) {
    const ZaryGame *game = zary_match_get_game (match, i)->game;
    const ZaryGame *copy = zary_match_get_game (again, i)->game;

    g_assert (zary_game_get_n_turns (copy) == zary_game_get_n_turns (game));
    for (guint turn = 0; turn < zary_game_get_n_turns (game); turn++) {
      ZaryBoard board = zary_turn_get_next (zary_game_get_turn (game, turn));
      ZaryBoard copied = zary_turn_get_next (zary_game_get_turn (copy, turn));
      g_assert (zary_board_equal (&board, &copied));
    }
  }
}

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *raw = fuzz_dup_text (data, size);
  g_autofree char *text = g_utf8_make_valid (raw, -1);
  g_autoptr (GError) error = NULL;
  g_autoptr (ZaryMatch) match = zary_replay_text (text, NULL, &error);

  if (match == NULL) {
    g_assert (error != NULL && g_utf8_validate (error->message, -1, NULL));
    return 0;
  }
  for (guint i = 0; i < match->warnings->len; i++)
    g_assert (g_utf8_validate (g_array_index (match->warnings, ZaryWarning, i).text, -1, NULL));
  check_rereads (match);
  return 0;
}
