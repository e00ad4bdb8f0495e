#include "app/cli/judge-batch.h"

#include <glib/gi18n-lib.h>
#include <stdio.h>

#include "app/cli/respond.h"
#include "core/base/error.h"
#include "core/nardy/judge/report.h"
#include "core/nardy/question.h"

static gboolean check_settings (ZaryFields *fields, GError **error)
{
  ZaryNardyQuestion question;

  if (zary_fields_get (fields, ZARY_NARDY_KEY_ROLL, NULL) != NULL ||
      zary_fields_get (fields, ZARY_NARDY_KEY_PLAYS, NULL) != NULL)
    return zary_refuse (error, _ ("With --batch, each line gives its own roll and gets the best "
                                  "play, so --roll and --play do not apply."));
  /* Long nardy accepts every setting. */
  zary_fields_set (fields, ZARY_NARDY_KEY_POSITION, "long me=24x15 opp=12x15");
  return zary_nardy_question_read (&question, fields, error);
}

static gboolean answer_line (const char *line, ZaryFields *fields, JsonObject *answer,
                             GError **error)
{
  g_auto (GStrv) cells = g_strsplit (line, "\t", 2);
  ZaryNardyQuestion question;

  zary_fields_set (fields, ZARY_NARDY_KEY_POSITION, cells[0]);
  zary_fields_set (fields, ZARY_NARDY_KEY_ROLL, cells[1]);
  if (!zary_nardy_question_read (&question, fields, error))
    return FALSE;
  question.judged.with_rolls = FALSE;

  g_autoptr (ZaryJudgement) judgement =
      zary_judgement_new (&question.judged, NULL, NULL, NULL, NULL, error);
  if (judgement != NULL)
    zary_judgement_write_brief_json (judgement, answer);
  return judgement != NULL;
}

/* Stripped, or NULL at the end of the input. */
static char *read_line (void)
{
  char *bytes = NULL;
  size_t size = 0;
  const ssize_t length = getline (&bytes, &size, stdin);
  char *line = length >= 0 ? g_strstrip (g_utf8_make_valid (bytes, length)) : NULL;

  free (bytes);
  return line;
}

static gboolean print_line (JsonObject *answer, GError **error)
{
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), answer);
  g_autofree char *json = json_to_string (node, FALSE);
  g_autofree char *line = g_strconcat (json, "\n", NULL);

  return zary_respond_print (line, error);
}

gboolean zary_judge_batch_serve (ZaryFields *question, GError **error)
{
  guint n_refused = 0;

  if (!check_settings (question, error))
    return FALSE;
  for (;;) {
    g_autofree char *line = read_line ();
    g_autoptr (JsonObject) answer = json_object_new ();
    g_autoptr (GError) refusal = NULL;

    if (line == NULL)
      break;
    if (*line == '\0')
      continue;
    if (!answer_line (line, question, answer, &refusal)) {
      json_object_set_string_member (answer, "error", refusal->message);
      n_refused++;
    }
    if (!print_line (answer, error))
      return FALSE;
  }
  return n_refused == 0 || zary_refuse (error,
                                        ngettext ("%u line could not be judged.",
                                                  "%u lines could not be judged.", n_refused),
                                        n_refused);
}
