/* The program: its settings, style and language, and its one window. */
#pragma once

#include <adwaita.h>

#define ZARY_TYPE_APPLICATION (zary_application_get_type ())
G_DECLARE_FINAL_TYPE (ZaryApplication, zary_application, ZARY, APPLICATION, AdwApplication)

/* @system_language is what zary_language_init returned. */
ZaryApplication *zary_application_new (const char *system_language);
/* Borrowed. */
GSettings *zary_application_get_settings (ZaryApplication *self);
