#include "core/nardy/review/answer.h"

#include "core/nardy/review/report.h"

struct _ZaryGameAnswer {
  ZaryAnswer parent_instance;

  GRefString *record;
  ZaryMatch *match;
  ZaryReview *review;
};

G_DEFINE_FINAL_TYPE (ZaryGameAnswer, zary_game_answer, ZARY_TYPE_ANSWER)

static void zary_game_answer_write_json (ZaryAnswer *answer, JsonObject *object)
{
  zary_game_write_json (ZARY_GAME_ANSWER (answer)->match, ZARY_GAME_ANSWER (answer)->review,
                        object);
}

static void zary_game_answer_write_text (ZaryAnswer *answer, GString *text)
{
  zary_game_write_text (ZARY_GAME_ANSWER (answer)->match, ZARY_GAME_ANSWER (answer)->review, text);
}

static void zary_game_answer_finalize (GObject *object)
{
  ZaryGameAnswer *self = ZARY_GAME_ANSWER (object);

  g_ref_string_release (self->record);
  zary_match_unref (self->match);
  g_clear_pointer (&self->review, zary_review_unref);
  G_OBJECT_CLASS (zary_game_answer_parent_class)->finalize (object);
}

static void zary_game_answer_class_init (ZaryGameAnswerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = zary_game_answer_finalize;
  ZARY_ANSWER_CLASS (klass)->write_json = zary_game_answer_write_json;
  ZARY_ANSWER_CLASS (klass)->write_text = zary_game_answer_write_text;
}

static void zary_game_answer_init (ZaryGameAnswer *self)
{
}

ZaryGameAnswer *zary_game_answer_new (GRefString *record, ZaryMatch *match, ZaryReview *review)
{
  ZaryGameAnswer *self = g_object_new (ZARY_TYPE_GAME_ANSWER, NULL);

  self->record = g_ref_string_acquire (record);
  self->match = zary_match_ref (match);
  self->review = review != NULL ? zary_review_ref (review) : NULL;
  return self;
}

GRefString *zary_game_answer_get_record (ZaryGameAnswer *self)
{
  return self->record;
}

ZaryMatch *zary_game_answer_get_match (ZaryGameAnswer *self)
{
  return self->match;
}

ZaryReview *zary_game_answer_get_review (ZaryGameAnswer *self)
{
  return self->review;
}
