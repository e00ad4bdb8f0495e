#include "core/nardy/review/topic.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/nardy/record/mat-writer.h"
#include "core/nardy/record/record.h"
#include "core/nardy/record/replay.h"
#include "core/nardy/review/answer.h"
#include "core/number/parse.h"

typedef struct {
  GRefString *record;
  ZaryMatch *match;
  ZaryWork *work;
} Asking;

static const char *const keys[] = { ZARY_GAME_KEY_RECORD, ZARY_GAME_KEY_REVIEW, ZARY_GAME_KEY_DEPTH,
                                    ZARY_GAME_KEY_FIRST, NULL };

static gboolean read_depth (const ZaryFields *fields, int *depth, GError **error)
{
  const char *text = zary_fields_get (fields, ZARY_GAME_KEY_DEPTH, NULL);
  gint64 number = ZARY_JUDGE_DEFAULT_DEPTH;

  if (text != NULL && !zary_parse_whole_in_range (text, 0, ZARY_JUDGE_MAX_DEPTH, &number, error))
    return zary_error_blame (error, ZARY_GAME_KEY_DEPTH);
  *depth = (int) number;
  return TRUE;
}

/* The record stays as it came, with whatever cannot be followed. */
static ZaryFields *normalize (const ZaryFields *fields, GError **error)
{
  const char *record = zary_fields_get (fields, ZARY_GAME_KEY_RECORD, "");
  int depth = 0;

  if (!zary_record_check (record, error)) {
    zary_error_blame (error, ZARY_GAME_KEY_RECORD);
    return NULL;
  }
  if (!read_depth (fields, &depth, error))
    return NULL;

  ZaryFields *normal = zary_fields_new_with (ZARY_GAME_KEY_RECORD, record, NULL);
  zary_fields_set_flag (normal, ZARY_GAME_KEY_REVIEW,
                        zary_fields_get_flag (fields, ZARY_GAME_KEY_REVIEW));
  if (depth != ZARY_JUDGE_DEFAULT_DEPTH)
    zary_fields_set_int (normal, ZARY_GAME_KEY_DEPTH, depth);
  return normal;
}

static void send_early (ZaryReview *review, gpointer data)
{
  const Asking *asking = data;
  zary_work_send (asking->work, zary_game_answer_new (asking->record, asking->match, review),
                  g_object_unref);
}

static ZaryAnswer *answer (const ZaryFields *fields, ZaryAnswer *previous, ZaryWork *work,
                           GError **error)
{
  ZaryGameAnswer *before = ZARY_GAME_ANSWER (previous);
  const char *text = zary_fields_get (fields, ZARY_GAME_KEY_RECORD, "");
  gboolean is_known = before != NULL && g_str_equal (zary_game_answer_get_record (before), text);
  int depth = 0;

  if (!read_depth (fields, &depth, error))
    return NULL;

  g_autoptr (GRefString) record = is_known
                                      ? g_ref_string_acquire (zary_game_answer_get_record (before))
                                      : g_ref_string_new (text);
  g_autoptr (ZaryMatch) match = is_known ? zary_match_ref (zary_game_answer_get_match (before))
                                         : zary_replay_text (text, work, error);
  if (match == NULL)
    return NULL;
  if (!zary_fields_get_flag (fields, ZARY_GAME_KEY_REVIEW))
    return ZARY_ANSWER (zary_game_answer_new (record, match, NULL));

  ZaryReviewOrder order = {
    .match = match,
    .depth = depth,
    .first_game =
        (guint) zary_fields_get_int (fields, ZARY_GAME_KEY_FIRST, 1, match->games->len, 1) - 1,
    .previous = before != NULL ? zary_game_answer_get_review (before) : NULL,
    .on_early = send_early,
    .data = &(Asking){ record, match, work },
  };
  g_autoptr (ZaryReview) review = zary_review_new (&order, work, error);
  return review != NULL ? ZARY_ANSWER (zary_game_answer_new (record, match, review)) : NULL;
}

static char *write_record (ZaryAnswer *answered)
{
  return zary_mat_write (zary_game_answer_get_match (ZARY_GAME_ANSWER (answered)));
}

const ZaryTopic zary_game_topic = {
  "game", keys, normalize, answer, ZARY_MAT_SUFFIX, write_record
};
