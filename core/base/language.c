#include "core/base/language.h"

#include <glib/gstdio.h>
#include <langinfo.h>
#include <libintl.h>
#include <locale.h>
#include <unistd.h>

#include "config.h"
#include "core/base/location.h"

#define STAND_IN_LOCALE "en_US.UTF-8"

static const char *find_system_language (void)
{
  for (const char *const *name = g_get_language_names (); *name != NULL; name++) {
    if (g_str_equal (*name, "ru"))
      return "ru";
    if (g_str_equal (*name, "en"))
      break;
  }
  return "en";
}

/* A catalogue translates the empty string into its header. */
static gboolean is_translating (void)
{
  const char *const header_key = "";
  return *dgettext (GETTEXT_PACKAGE, header_key) != '\0';
}

static gboolean try_messages_locale (const char *locale)
{
  return setlocale (LC_MESSAGES, locale) != NULL && is_translating ();
}

/* Newer glibc ignores LANGUAGE in a locale named C.*, but not in the same under another name. */
static void try_c_locale_under_alias (void)
{
  g_autofree char *folder = g_dir_make_tmp ("zary-locale-XXXXXX", NULL);
  if (folder == NULL)
    return;
  g_autofree char *link = g_build_filename (folder, STAND_IN_LOCALE, NULL);
  g_autofree char *old_path = g_strdup (g_getenv ("LOCPATH"));
  if (symlink ("/usr/lib/locale/C.utf8", link) == 0) {
    g_setenv ("LOCPATH", folder, TRUE);
    try_messages_locale (STAND_IN_LOCALE);
    if (old_path != NULL)
      g_setenv ("LOCPATH", old_path, TRUE);
    else
      g_unsetenv ("LOCPATH");
    g_unlink (link);
  }
  g_rmdir (folder);
}

/* At its first look-up, g_dgettext decides for good whether to translate at all, and may decide
 * against it if the program has no catalogue in the current language. English has none, so that
 * look-up must happen while Russian is on. */
static void keep_glib_translating (void)
{
  g_dgettext (GETTEXT_PACKAGE, "Zary");
}

const char *zary_language_init (void)
{
  const char *system_language = find_system_language ();

  setlocale (LC_ALL, "");
  /* Separators follow the interface language, through core/number, and never through printf. */
  setlocale (LC_NUMERIC, "C");
  if (!g_str_equal (nl_langinfo (CODESET), "UTF-8"))
    setlocale (LC_CTYPE, "C.UTF-8");

  g_autofree char *catalogues =
      zary_locate_folder ("po", ZARY_LOCALE_DIR, "ru/LC_MESSAGES/" GETTEXT_PACKAGE ".mo");
  bindtextdomain (GETTEXT_PACKAGE, catalogues);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");

  zary_language_set ("ru");
  if (!is_translating () && !try_messages_locale ("C.UTF-8") &&
      !try_messages_locale (STAND_IN_LOCALE))
    try_c_locale_under_alias ();
  keep_glib_translating ();

  zary_language_set (system_language);
  return system_language;
}

void zary_language_set (const char *code)
{
  g_setenv ("LANGUAGE", code, TRUE);
  textdomain (GETTEXT_PACKAGE); /* Also drops gettext's cache. */
}
