/* Setting up a board with the pointer: a click places checkers, and a drag moves one. */
#include "widgets/nardy/board-view-private.h"

#include <math.h>

#define DRAG_THRESHOLD 0.3 /* in checkers; a hand that shakes less than this is clicking */

static void hover (ZaryBoardView *self, double x, double y)
{
  ZaryBoardLayout layout = zary_board_view_get_layout (self);
  ZaryBoardPlace place = { 0 };
  int slot = 0;
  gboolean found = zary_board_layout_find (&layout, x, y, &place, &slot);

  if (self->hand == HAND_DRAGGING || found != self->hovering || slot != self->hovered_slot ||
      place.point != self->hovered.point)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->pointer = (ZaryBoardXY){ x, y };
  self->hovering = found;
  self->hovered = place;
  self->hovered_slot = slot;
}

static void motion_cb (ZaryBoardView *self, double x, double y)
{
  if (self->mode != ZARY_BOARD_MODE_LOOK)
    hover (self, x, y);
}

static void leave_cb (ZaryBoardView *self)
{
  self->hovering = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* The Nth slot means N checkers, the room past the last one more, and the number none. A click on a
 * lone checker would change nothing, so it takes that checker away. */
int zary_board_view_count_after_click (ZaryBoardView *self, ZaryBoardPlace place)
{
  int slot = self->hovered_slot;
  int count = zary_board_view_count (self, place);

  if (slot > ZARY_BOARD_SLOTS)
    return count + 1;
  return slot == 1 && count == 1 ? 0 : slot;
}

static void click (ZaryBoardView *self, gboolean other_side)
{
  ZaryBoardPlace place = zary_board_view_claim (self, self->hovered, other_side);

  if (self->mode == ZARY_BOARD_MODE_EDIT)
    zary_board_view_place (self, place, zary_board_view_count_after_click (self, place));
  else if (zary_board_place_is_point (place))
    zary_board_view_pick (self, place.point);
}

static void drag_begin_cb (ZaryBoardView *self, double x, double y, GtkGesture *gesture)
{
  if (self->mode == ZARY_BOARD_MODE_LOOK) {
    gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_DENIED);
    return;
  }
  self->hand = HAND_EMPTY;
  self->keyboard_in_use = FALSE;
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static gboolean has_travelled (ZaryBoardView *self, double dx, double dy)
{
  return hypot (dx, dy) > DRAG_THRESHOLD * zary_board_view_get_layout (self).checker;
}

static void drag_update_cb (ZaryBoardView *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double x = 0;
  double y = 0;

  if (!gtk_gesture_drag_get_start_point (gesture, &x, &y))
    return;
  if (self->mode == ZARY_BOARD_MODE_EDIT && self->hand == HAND_EMPTY &&
      has_travelled (self, dx, dy)) {
    hover (self, x, y);
    if (self->hovering && zary_board_view_lift (self, self->hovered))
      self->hand = HAND_DRAGGING;
  }
  hover (self, x + dx, y + dy);
}

static void drag_end_cb (ZaryBoardView *self, double dx, double dy, GtkGestureDrag *gesture)
{
  guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture));
  GdkEventSequence *sequence =
      gtk_gesture_single_get_current_sequence (GTK_GESTURE_SINGLE (gesture));

  /* The signal also comes when the gesture is denied or cancelled. */
  if (gtk_gesture_handles_sequence (GTK_GESTURE (gesture), sequence)) {
    drag_update_cb (self, dx, dy, gesture);
    if (self->hovering) {
      self->cursor = self->hovered;
      if (self->hand == HAND_DRAGGING)
        zary_board_view_drop (self, self->hovered);
      else if (!has_travelled (self, dx, dy) &&
               (button == GDK_BUTTON_PRIMARY || button == GDK_BUTTON_SECONDARY))
        click (self, button == GDK_BUTTON_SECONDARY);
    }
  }
  self->hand = HAND_EMPTY;
  zary_board_view_refresh (self);
}

void zary_board_view_init_pointer (ZaryBoardView *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (motion_cb), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (leave_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_begin_cb), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_update_cb), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (drag_end_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
}
