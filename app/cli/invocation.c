#include "app/cli/invocation.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/base/file.h"

#define LONGEST_QUOTE 60

static const ZaryOption common_options[] = {
  { "json", NULL, N_ ("Print the answer as JSON") },
  { "export", N_ ("FILE"), N_ ("Write a picture or its numbers: .png, .svg, .pdf or .csv") },
  { "size", N_ ("WxH"), N_ ("The size of the picture in pixels; 1600x1000 by default") },
  { "view", N_ ("NAME"), N_ ("Which picture to export, where there are several") },
  { "show", "all|question|picture",
    N_ ("Export everything, the question without its answer, or the bare chart or board") },
  { "as-table", NULL, N_ ("Export the picture’s numbers as a picture of a table") },
  { "style", "light|dark|print", N_ ("The picture’s colours; print is black and white") },
  { "dark", NULL, N_ ("The same as --style dark") },
  { "title", N_ ("TEXT"), N_ ("A title for the picture and the saved file") },
  { "note", N_ ("TEXT"), N_ ("A note for the picture and the saved file") },
  { "save", N_ ("FILE.zary"), N_ ("Save the question") },
  { NULL },
};

static gboolean collect_option (const char *name, const char *value, gpointer data, GError **error)
{
  ZaryFields *options = data;
  const char *key = name + strlen ("--");
  if (zary_fields_get (options, key, NULL) != NULL)
    return zary_refuse (error, _ ("The option %s is given twice."), name);
  zary_fields_set (options, key, value != NULL ? value : "true");
  return TRUE;
}

static gboolean append_option (const char *name, const char *value, gpointer data, GError **error)
{
  ZaryFields *options = data;
  const char *key = name + strlen ("--");
  const char *earlier = zary_fields_get (options, key, NULL);
  zary_fields_take (options, key,
                    earlier != NULL ? g_strjoin (";", earlier, value, NULL) : g_strdup (value));
  return TRUE;
}

static void add_options (GOptionGroup *group, const ZaryOption *options)
{
  for (const ZaryOption *option = options; option != NULL && option->name != NULL; option++) {
    /* As a file name, a value keeps its bytes whatever the locale. */
    const GOptionFlags flags =
        option->placeholder != NULL ? G_OPTION_FLAG_FILENAME : G_OPTION_FLAG_NO_ARG;
    const GOptionEntry entries[] = {
      { option->name, 0, flags, G_OPTION_ARG_CALLBACK,
        option->may_repeat ? append_option : collect_option, option->description,
        option->placeholder },
      G_OPTION_ENTRY_NULL,
    };
    g_option_group_add_entries (group, entries);
  }
}

static GOptionContext *create_context (const ZaryCommand *command, ZaryFields *options)
{
  GOptionGroup *group = g_option_group_new (command->name, NULL, NULL, options, NULL);
  g_option_group_set_translation_domain (group, GETTEXT_PACKAGE);
  add_options (group, command->options);
  if (!command->lacks_common_options)
    add_options (group, common_options);

  GOptionContext *context = g_option_context_new (_ (command->parameters));
  g_option_context_set_summary (context, _ (command->summary));
  g_option_context_set_main_group (context, group);
  /* Left to take_arguments, so that an expression such as -d6 needs no "--". */
  g_option_context_set_ignore_unknown_options (context, TRUE);
  /* GLib would take the "h" in an expression such as -2d20kh1 for -h. */
  g_option_context_set_help_enabled (context, FALSE);
  return context;
}

static void exit_if_help_is_wanted (GOptionContext *context, char **words)
{
  static const char *const spellings[] = { "--help", "--help-all", "-h", "-?", NULL };
  while (*words != NULL && !g_strv_contains (spellings, *words))
    words++;
  if (*words == NULL)
    return;
  g_option_context_set_help_enabled (context, TRUE);
  g_autofree char *help = g_option_context_get_help (context, TRUE, NULL);
  g_print ("%s", help);
  exit (EXIT_SUCCESS);
}

/* @loose is what the options left over, and @literal what followed "--". */
static gboolean take_arguments (ZaryInvocation *self, const ZaryCommand *command, char **loose,
                                char **literal, GError **error)
{
  g_autoptr (GStrvBuilder) arguments = g_strv_builder_new ();
  for (; *loose != NULL; loose++) {
    if (g_str_has_prefix (*loose, "--"))
      return zary_refuse (error, _ ("There is no option %s here. See “zary-cli %s --help”."),
                          *loose, command->name);
    g_strv_builder_add (arguments, *loose);
  }
  g_strv_builder_addv (arguments, (const char **) literal);
  self->arguments = g_strv_builder_end (arguments);
  return TRUE;
}

static gboolean check_count (const ZaryInvocation *self, const ZaryCommand *command, GError **error)
{
  const guint count = g_strv_length (self->arguments);
  if (count < command->min_arguments)
    return zary_refuse (error, _ ("An argument is missing. Usage: zary-cli %s %s"), command->name,
                        _ (command->parameters));
  if (count > command->max_arguments)
    return zary_refuse (error,
                        ngettext ("This command takes at most %u argument, so “%s” is too many. "
                                  "Put text with spaces in quotes.",
                                  "This command takes at most %u arguments, so “%s” is too many. "
                                  "Put text with spaces in quotes.",
                                  command->max_arguments),
                        command->max_arguments, self->arguments[command->max_arguments]);
  return TRUE;
}

static gboolean check_batch (const ZaryInvocation *self, GError **error)
{
  if (self->arguments[0] != NULL)
    return zary_refuse (
        error, _ ("With --batch the questions come from standard input, so “%s” is too many."),
        self->arguments[0]);
  for (const ZaryOption *option = common_options; option->name != NULL; option++)
    if (!g_str_equal (option->name, "json") &&
        zary_fields_get (self->options, option->name, NULL) != NULL)
      return zary_refuse (error, _ ("The option --%s cannot be used with --batch."), option->name);
  return TRUE;
}

gboolean zary_invocation_is_batch (const ZaryInvocation *self)
{
  return zary_fields_get_flag (self->options, "batch");
}

gboolean zary_invocation_parse (ZaryInvocation *self, const ZaryCommand *command, char **argv,
                                GError **error)
{
  g_autoptr (GStrvBuilder) before = g_strv_builder_new ();
  for (; *argv != NULL && !g_str_equal (*argv, "--"); argv++)
    g_strv_builder_add (before, *argv);
  g_auto (GStrv) words = g_strv_builder_end (before);

  self->options = zary_fields_new ();
  g_autoptr (GOptionContext) context = create_context (command, self->options);
  g_autoptr (GError) cause = NULL;
  const gboolean parsed = g_option_context_parse_strv (context, &words, &cause);
  exit_if_help_is_wanted (context, words);
  if (!parsed)
    return zary_refuse (error, "%s", cause->message);
  return take_arguments (self, command, words + 1, argv + (*argv != NULL), error) &&
         (zary_invocation_is_batch (self) ? check_batch (self, error)
                                          : check_count (self, command, error));
}

gboolean zary_invocation_check_outputs (const ZaryInvocation *self, GError **error)
{
  static const char *const outputs[] = { "export", "save" };
  for (gsize i = 0; i < G_N_ELEMENTS (outputs); i++) {
    const char *path = zary_fields_get (self->options, outputs[i], NULL);
    for (char **argument = self->arguments; path != NULL && *argument != NULL; argument++) {
      g_autoptr (GFile) output = g_file_new_for_path (path);
      g_autoptr (GFile) input =
          g_file_new_for_path (g_str_equal (*argument, "-") ? "/dev/stdin" : *argument);
      if (!zary_file_check_distinct (output, input, error))
        return zary_error_blame (error, outputs[i]);
    }
  }
  return TRUE;
}

/* The option that filled @field with @value: it has that name, or else holds that value. */
static const char *find_option (const ZaryInvocation *self, const ZaryCommand *command,
                                const char *field, const char *value)
{
  if (field != NULL && zary_fields_get (self->options, field, NULL) != NULL)
    return field;
  if (value == NULL || g_strv_contains ((const char *const *) self->arguments, value))
    return NULL;
  const char *holder = NULL;
  for (const ZaryOption *option = command->options; option != NULL && option->name != NULL;
       option++) {
    const char *given = zary_fields_get (self->options, option->name, NULL);
    if (g_strcmp0 (given, value) == 0)
      return option->name;
    if (given != NULL && holder == NULL && strstr (given, value) != NULL)
      holder = option->name;
  }
  return holder;
}

static gboolean names_an_option (const GError *error)
{
  return g_regex_match_simple ("(^|\\s)--[a-z]", error->message, 0, 0);
}

static void prefix_refusal (GError **error, const char *name, const char *value)
{
  g_autofree char *text = g_strdelimit (g_utf8_make_valid (value, -1), "\r\n", ' ');
  g_autofree char *start =
      g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), LONGEST_QUOTE));
  /* Translators: quotation marks around what was typed. */
  g_autofree char *quoted = g_strdup_printf (C_ ("typed text", "“%s”"), start);
  if (strstr ((*error)->message, quoted) != NULL || g_str_equal (text, "true"))
    g_prefix_error (error, "%s: ", name);
  else
    g_prefix_error (error, "%s %s%s: ", name, quoted, g_str_equal (start, text) ? "" : "…");
}

void zary_invocation_name_culprit (const ZaryInvocation *self, const ZaryCommand *command,
                                   const ZaryFields *question, GError **error)
{
  if ((*error)->domain != ZARY_ERROR)
    return;
  const char *field = zary_error_get_field (*error);
  const char *value =
      field != NULL && question != NULL ? zary_fields_get (question, field, NULL) : NULL;
  const char *option = find_option (self, command, field, value);
  if (option != NULL) {
    g_autofree char *name = g_strconcat ("--", option, NULL);
    prefix_refusal (error, name, zary_fields_get (self->options, option, NULL));
  } else if (self->arguments[0] != NULL && (field != NULL || !names_an_option (*error))) {
    g_auto (GStrv) words = g_regex_split_simple ("\\PL+", _ (command->parameters), 0, 0);
    g_autofree char *name = g_utf8_strdown (words[*words[0] == '\0' ? 1 : 0], -1);
    g_autofree char *all = g_strjoinv (" ", self->arguments);
    const gboolean is_one =
        value != NULL && g_strv_contains ((const char *const *) self->arguments, value);
    prefix_refusal (error, name, is_one ? value : all);
  }
}

void zary_invocation_clear (ZaryInvocation *self)
{
  g_clear_pointer (&self->arguments, g_strfreev);
  g_clear_pointer (&self->options, zary_fields_free);
}
