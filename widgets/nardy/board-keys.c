/* Setting up a board with the keyboard. No key is a letter, so that every layout has them all. */
#include "widgets/nardy/board-view-private.h"

static void move_cursor (ZaryBoardView *self, int dx, int dy)
{
  ZaryBoardLayout layout = zary_board_view_get_layout (self);

  self->cursor = zary_board_layout_get_neighbour (&layout, self->cursor, dx, dy);
}

/* Space and Enter: names the point, or else lifts a checker, or puts it down. */
static void activate (ZaryBoardView *self)
{
  if (self->mode == ZARY_BOARD_MODE_PICK) {
    if (zary_board_place_is_point (self->cursor))
      zary_board_view_pick (self, self->cursor.point);
  } else if (self->hand == HAND_CARRYING) {
    zary_board_view_drop (self, self->cursor);
  } else if (zary_board_view_lift (self, self->cursor)) {
    self->hand = HAND_CARRYING;
  }
}

static gboolean cancel (ZaryBoardView *self)
{
  gboolean had_checker = self->hand != HAND_EMPTY;

  self->hand = HAND_EMPTY;
  if (self->mode != ZARY_BOARD_MODE_PICK)
    return had_checker;
  zary_board_view_pick (self, 0);
  return TRUE;
}

static gboolean navigate (ZaryBoardView *self, guint key)
{
  switch (key) {
  case GDK_KEY_Left:
  case GDK_KEY_Right:
    move_cursor (self, key == GDK_KEY_Left ? -1 : 1, 0);
    return TRUE;
  case GDK_KEY_Up:
  case GDK_KEY_Down:
    move_cursor (self, 0, key == GDK_KEY_Up ? -1 : 1);
    return TRUE;
  case GDK_KEY_space:
  case GDK_KEY_Return:
  case GDK_KEY_KP_Enter:
    activate (self);
    return TRUE;
  case GDK_KEY_Escape:
    return cancel (self);
  default:
    return FALSE;
  }
}

/* The digit on a key, with or without Shift; or -1. */
static int get_digit (ZaryBoardView *self, guint key, guint keycode)
{
  g_autofree guint *keys = NULL;
  int n_keys = 0;
  int digit = g_unichar_digit_value (gdk_keyval_to_unicode (key));

  if (digit >= 0 || !gdk_display_map_keycode (gtk_widget_get_display (GTK_WIDGET (self)), keycode,
                                              NULL, &keys, &n_keys))
    return digit;
  for (int i = 0; i < n_keys; i++)
    if (keys[i] >= GDK_KEY_0 && keys[i] <= GDK_KEY_9)
      return (int) (keys[i] - GDK_KEY_0);
  return -1;
}

static gboolean edit (ZaryBoardView *self, guint key, guint keycode, gboolean shift)
{
  ZaryBoardPlace place = zary_board_view_claim (self, self->cursor, FALSE);
  gunichar character = gdk_keyval_to_unicode (key);
  int digit = get_digit (self, key, keycode);

  place.side = zary_board_place_get_owner (place, &self->scene.position);
  if (character == '+' || character == '=')
    zary_board_view_place (self, place, zary_board_view_count (self, place) + 1);
  else if (character == '-')
    zary_board_view_place (self, place, MAX (0, zary_board_view_count (self, place) - 1));
  else if (key == GDK_KEY_Delete || key == GDK_KEY_BackSpace)
    zary_board_view_place (self, place, 0);
  else if (digit >= 0)
    zary_board_view_place (self, zary_board_view_claim (self, place, shift), digit);
  else
    return FALSE;
  return TRUE;
}

static gboolean key_pressed_cb (ZaryBoardView *self, guint key, guint keycode,
                                GdkModifierType state)
{
  if ((state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0 || self->hand == HAND_DRAGGING)
    return FALSE;
  if (!navigate (self, key) && (self->mode != ZARY_BOARD_MODE_EDIT ||
                                !edit (self, key, keycode, (state & GDK_SHIFT_MASK) != 0)))
    return FALSE;
  self->hovering = FALSE;
  self->keyboard_in_use = TRUE;
  zary_board_view_refresh (self);
  return TRUE;
}

void zary_board_view_init_keys (ZaryBoardView *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
