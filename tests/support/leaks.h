/* Keeps the leaks of GLib and GTK themselves out of LeakSanitizer's report. */
#pragma once

/* Call once GTK has started. Does nothing in a build without AddressSanitizer. */
void leaks_start_watching (void);
