/* Shows one passing message over its child. AdwToastOverlay would queue them, and before
 * libadwaita 1.3 it crashes if one is dismissed while it slides in. */
#pragma once

#include <adwaita.h>

#define ZARY_TYPE_TOAST_OVERLAY (zary_toast_overlay_get_type ())
G_DECLARE_FINAL_TYPE (ZaryToastOverlay, zary_toast_overlay, ZARY, TOAST_OVERLAY, AdwBin)

/* Puts later messages in the bottom left corner, @width wide, or with 0 at the top. */
void zary_toast_overlay_set_corner (ZaryToastOverlay *self, int width);

/* In place of the last message. With a @button, @action is a detailed action name. */
void zary_toast_overlay_show (ZaryToastOverlay *self, const char *message, const char *button,
                              const char *action);
/* Takes the message away if its button has @action. */
void zary_toast_overlay_withdraw (ZaryToastOverlay *self, const char *action);
