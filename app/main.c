#include "app/shell/application.h"
#include "core/base/language.h"

int main (int argc, char **argv)
{
  const char *system_language = zary_language_init ();
  gtk_disable_setlocale (); /* GTK would undo the locale that has just been arranged. */
  g_autoptr (ZaryApplication) application = zary_application_new (system_language);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
