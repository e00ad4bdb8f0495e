#include <glib/gi18n-lib.h>
#include <stdio.h>

#include "app/cli/invocation.h"
#include "app/cli/respond.h"
#include "config.h"
#include "core/base/error.h"
#include "core/base/language.h"
#include "core/document/course.h"

enum {
  EXIT_ANSWERED = 0,
  EXIT_FILE_FAILED = 1,
  EXIT_REFUSED = 2,
};

/* These two take their whole question from a file, so they have no topic of their own. */
static const ZaryCommand scenarios_command = {
  .name = "scenarios",
  .parameters = N_ ("[ID]"),
  .summary = N_ ("List the scenarios of the course, or answer one."),
  .max_arguments = 1,
};

static const ZaryCommand open_command = {
  .name = "open",
  .parameters = N_ ("FILE.zary"),
  .summary = N_ ("Answer a saved question."),
  .min_arguments = 1,
  .max_arguments = 1,
};

static const ZaryCommand *const commands[] = {
  &zary_dice_command, &zary_nardy_command,     &zary_race_command, &zary_judge_command,
  &zary_game_command, &zary_rps_command,       &zary_fair_command, &scenarios_command,
  &open_command,      &zary_worksheet_command,
};

static char *describe_commands (void)
{
  GString *text = g_string_new (_ ("Exact odds for dice, nardy and rock-paper-scissors."));
  g_string_append (text, "\n\n");
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    g_string_append_printf (text, "  zary-cli %s %s\n      %s\n", commands[i]->name,
                            _ (commands[i]->parameters), _ (commands[i]->summary));
  g_string_append_printf (text, "\n%s\n", _ ("Add --help to a command to see its options."));
  return g_string_free (text, FALSE);
}

static const ZaryCommand *find_command (const char *name, GError **error)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (commands[i]->name, name))
      return commands[i];
  zary_refuse (error, _ ("There is no command “%s”. See “zary-cli --help”."), name);
  return NULL;
}

static ZaryDocument *open_document (const ZaryCommand *command, const char *name, GError **error)
{
  if (command == &scenarios_command)
    return zary_course_open (name, error);
  g_autoptr (GFile) file = g_file_new_for_path (name);
  return zary_document_open (file, error);
}

static char *answer (const ZaryCommand *command, const ZaryInvocation *invocation, GError **error)
{
  g_autoptr (ZaryDocument) document =
      command->topic != NULL ? zary_document_new (command->topic)
                             : open_document (command, invocation->arguments[0], error);
  char *output = NULL;
  if (document != NULL && zary_invocation_check_outputs (invocation, error) &&
      (command->read == NULL ||
       command->read ((const char *const *) invocation->arguments, invocation->options,
                      document->question, document->view, error)))
    output = zary_respond_to_document (document, invocation->options, error);
  if (output == NULL)
    zary_invocation_name_culprit (invocation, command, document != NULL ? document->question : NULL,
                                  error);
  return output;
}

static char *answer_many (const ZaryCommand *command, const ZaryInvocation *invocation,
                          GError **error)
{
  char *output = command->run (invocation, error);
  /* A fault in one of many arguments names that one itself. */
  const char *field = zary_error_get_field (*error);
  if (field != NULL && zary_fields_get (invocation->options, field, NULL) != NULL)
    zary_invocation_name_culprit (invocation, command, NULL, error);
  return output;
}

/* What is left to print, if anything. */
static char *run (char **argv, GError **error)
{
  if (argv[0] == NULL) {
    g_autofree char *help = describe_commands ();
    zary_refuse (error, "%s\n\n%s", _ ("Name a command."), g_strchomp (help));
    return NULL;
  }
  if (g_str_equal (argv[0], "--help") || g_str_equal (argv[0], "-h"))
    return describe_commands ();
  if (g_str_equal (argv[0], "--version"))
    return g_strdup ("zary-cli " ZARY_VERSION "\n");

  const ZaryCommand *command = find_command (argv[0], error);
  if (command == NULL)
    return NULL;
  g_autofree char *usage_name = g_strconcat ("zary-cli ", command->name, NULL);
  g_set_prgname (usage_name);

  g_auto (ZaryInvocation) invocation = { 0 };
  if (!zary_invocation_parse (&invocation, command, argv, error))
    return NULL;
  if (command == &scenarios_command && invocation.arguments[0] == NULL)
    return zary_respond_with_course (invocation.options, error);
  if (command->run != NULL && (command->topic == NULL || zary_invocation_is_batch (&invocation)))
    return answer_many (command, &invocation, error);
  return answer (command, &invocation, error);
}

int main (int argc, char **argv)
{
  zary_language_init ();
  /* Arguments are paths, so there is no need to start GVfs over D-Bus. */
  g_setenv ("GIO_USE_VFS", "local", TRUE);

  g_autoptr (GError) error = NULL;
  g_autofree char *output = run (argv + MIN (argc, 1), &error);
  if (output != NULL)
    zary_respond_print (output, &error);
  if (error == NULL)
    return EXIT_ANSWERED;
  fprintf (stderr, "zary-cli: %s\n", error->message);
  return error->domain == ZARY_ERROR ? EXIT_REFUSED : EXIT_FILE_FAILED;
}
