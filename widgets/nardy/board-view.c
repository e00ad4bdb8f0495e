#include "widgets/nardy/board-view.h"

#include <math.h>

#include "widgets/helpers.h"
#include "widgets/nardy/board-cache.h"
#include "widgets/paint/nardy/board/board.h"
#include "widgets/paint/nardy/board/checkers.h"
#include "widgets/paint/nardy/board/marks.h"
#include "widgets/paint/nardy/board/words.h"
#include "widgets/paint/shapes.h"

#define DRAG_THRESHOLD 0.3 /* in checkers; a hand that shakes less than this is clicking */

typedef enum {
  HAND_EMPTY,
  HAND_DRAGGING, /* a checker is under the pointer */
  HAND_CARRYING, /* or under the keyboard's cursor */
} Hand;

struct _ZaryBoardView {
  ZaryDrawing parent_instance;

  ZaryBoardScene scene;
  ZaryBoardMode mode;
  ZaryBoardCache cache;

  ZaryBoardPlace cursor;    /* the keyboard's; it follows clicks */
  gboolean keyboard_in_use; /* keeps the cursor in sight after GTK's focus ring has timed out */

  ZaryBoardXY pointer;
  gboolean hovering;
  ZaryBoardClick hovered;
  ZaryBoardPlace offered;
  int offered_count;

  Hand hand;
  ZaryBoardPlace origin;
};

G_DEFINE_FINAL_TYPE (ZaryBoardView, zary_board_view, ZARY_TYPE_DRAWING)

static ZaryBoardLayout get_layout (ZaryBoardView *self)
{
  ZaryRect area = { 0, 0, gtk_widget_get_width (GTK_WIDGET (self)),
                    gtk_widget_get_height (GTK_WIDGET (self)) };

  return zary_board_get_layout (&self->scene, area);
}

ZaryBoardXY zary_board_view_locate (ZaryBoardView *self, ZaryBoardPlace place, int slot)
{
  ZaryBoardLayout layout = get_layout (self);

  return zary_board_layout_get_slot (&layout, place, slot);
}

/* Redraws, and renames the widget after its scene and cursor. */
static void refresh (ZaryBoardView *self)
{
  g_autofree char *board = zary_board_describe (&self->scene);
  g_autofree char *cursor = zary_board_describe_place (&self->scene, self->cursor);

  zary_drawing_set_label (ZARY_DRAWING (self), board);
  if (self->mode != ZARY_BOARD_MODE_LOOK)
    gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    cursor, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void set_hand (ZaryBoardView *self, Hand hand)
{
  self->hand = hand;
  zary_board_cache_clear (&self->cache);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void zary_board_view_set_scene (ZaryBoardView *self, const ZaryBoardScene *scene)
{
  gboolean same_position = zary_position_equal (&scene->position, &self->scene.position);

  set_hand (self, same_position ? self->hand : HAND_EMPTY);
  if (!same_position)
    self->offered_count = 0;
  if (scene->position.variant == ZARY_VARIANT_LONG && self->cursor.point == ZARY_PLACE_BAR)
    self->cursor.point = ZARY_N_POINTS;
  self->scene = *scene;
  refresh (self);
}

const ZaryBoardScene *zary_board_view_get_scene (ZaryBoardView *self)
{
  return &self->scene;
}

void zary_board_view_set_mode (ZaryBoardView *self, ZaryBoardMode mode)
{
  if (self->mode == mode)
    return;
  self->mode = mode;
  self->hovering = FALSE;
  set_hand (self, HAND_EMPTY);
  gtk_widget_set_focusable (GTK_WIDGET (self), mode != ZARY_BOARD_MODE_LOOK);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self),
                                   mode == ZARY_BOARD_MODE_PICK ? "crosshair" : NULL);
  refresh (self);
}

void zary_board_view_offer (ZaryBoardView *self, ZaryBoardPlace place, int count)
{
  self->offered = place;
  self->offered_count = count;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* The hand */

static void lift (ZaryBoardView *self, ZaryBoardPlace place, Hand hand)
{
  place.side = zary_board_place_get_owner (place, &self->scene.position);
  if (self->scene.position.checkers[place.side][place.point] == 0 ||
      (self->scene.fixed[place.side] & ZARY_PLACE_BIT (place.point)) != 0)
    return;
  self->origin = place;
  set_hand (self, hand);
  g_signal_emit_by_name (self, "lifted", &place);
}

/* Returns whether there was a checker to put back. */
static gboolean put_back (ZaryBoardView *self)
{
  if (self->hand == HAND_EMPTY)
    return FALSE;
  set_hand (self, HAND_EMPTY);
  g_signal_emit_by_name (self, "lifted", NULL);
  return TRUE;
}

static void drop (ZaryBoardView *self, ZaryBoardPlace place)
{
  if (place.point == self->origin.point) {
    put_back (self);
    return;
  }
  set_hand (self, HAND_EMPTY);
  g_signal_emit_by_name (self, "dropped", &self->origin, &place);
}

/* The pointer */

static void hover (ZaryBoardView *self, double x, double y)
{
  ZaryBoardLayout layout = get_layout (self);
  ZaryBoardClick at = { 0 };
  gboolean found = self->mode != ZARY_BOARD_MODE_LOOK &&
                   zary_board_layout_find (&layout, x, y, &at.place, &at.slot);
  gboolean moved = found != self->hovering || at.slot != self->hovered.slot ||
                   at.place.point != self->hovered.place.point;

  self->pointer = (ZaryBoardXY){ x, y };
  self->hovering = found;
  self->hovered = at;
  if (moved || self->hand == HAND_DRAGGING)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  if (moved && found) {
    self->offered_count = 0;
    g_signal_emit_by_name (self, "hovered", &at);
  }
}

static void leave_cb (ZaryBoardView *self)
{
  self->hovering = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void drag_begin_cb (ZaryBoardView *self, double x, double y, GtkGesture *gesture)
{
  if (self->mode == ZARY_BOARD_MODE_LOOK) {
    gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_DENIED);
    return;
  }
  put_back (self);
  self->keyboard_in_use = FALSE;
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static gboolean has_travelled (ZaryBoardView *self, double dx, double dy)
{
  return hypot (dx, dy) > DRAG_THRESHOLD * get_layout (self).checker;
}

static void drag_update_cb (ZaryBoardView *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double x = 0;
  double y = 0;

  if (!gtk_gesture_drag_get_start_point (gesture, &x, &y))
    return;
  if (self->mode == ZARY_BOARD_MODE_MOVE && self->hand == HAND_EMPTY &&
      has_travelled (self, dx, dy)) {
    hover (self, x, y);
    if (self->hovering)
      lift (self, self->hovered.place, HAND_DRAGGING);
  }
  hover (self, x + dx, y + dy);
}

static void release (ZaryBoardView *self, guint button, gboolean travelled)
{
  ZaryBoardClick click = { self->hovered.place, self->hovered.slot,
                           button == GDK_BUTTON_SECONDARY };

  self->cursor = click.place;
  if (self->hand == HAND_DRAGGING)
    drop (self, click.place);
  else if (!travelled && (button == GDK_BUTTON_PRIMARY || click.secondary))
    g_signal_emit_by_name (self, "clicked", &click);
}

static void drag_end_cb (ZaryBoardView *self, double dx, double dy, GtkGestureDrag *gesture)
{
  guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture));
  GdkEventSequence *sequence =
      gtk_gesture_single_get_current_sequence (GTK_GESTURE_SINGLE (gesture));

  /* The signal also comes when the gesture is denied or cancelled. */
  if (gtk_gesture_handles_sequence (GTK_GESTURE (gesture), sequence)) {
    drag_update_cb (self, dx, dy, gesture);
    if (self->hovering)
      release (self, button, has_travelled (self, dx, dy));
  }
  put_back (self);
  refresh (self);
}

/* The keys. None is a letter, so that every layout has them all. */

static void move_cursor (ZaryBoardView *self, int dx, int dy)
{
  ZaryBoardLayout layout = get_layout (self);

  self->cursor = zary_board_layout_get_neighbour (&layout, self->cursor, dx, dy);
}

static void activate (ZaryBoardView *self)
{
  if (self->mode == ZARY_BOARD_MODE_PICK)
    g_signal_emit_by_name (self, "clicked", &(ZaryBoardClick){ self->cursor, 1 });
  else if (self->hand == HAND_CARRYING)
    drop (self, self->cursor);
  else
    lift (self, self->cursor, HAND_CARRYING);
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
    if (self->mode != ZARY_BOARD_MODE_PICK)
      return put_back (self);
    g_signal_emit_by_name (self, "cancelled");
    return TRUE;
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

static gboolean type (ZaryBoardView *self, guint key, guint keycode, gboolean shifted)
{
  gunichar character = gdk_keyval_to_unicode (key);
  ZaryBoardKey typed = { self->cursor, .shifted = shifted };

  typed.relative = character == '+' || character == '=' || character == '-';
  if (typed.relative)
    typed.number = character == '-' ? -1 : 1;
  else if (key != GDK_KEY_Delete && key != GDK_KEY_BackSpace)
    typed.number = get_digit (self, key, keycode);
  if (self->mode != ZARY_BOARD_MODE_MOVE || (!typed.relative && typed.number < 0))
    return FALSE;
  put_back (self);
  g_signal_emit_by_name (self, "typed", &typed);
  return TRUE;
}

static gboolean key_pressed_cb (ZaryBoardView *self, guint key, guint keycode,
                                GdkModifierType state)
{
  if ((state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0 || self->hand == HAND_DRAGGING ||
      (!navigate (self, key) && !type (self, key, keycode, (state & GDK_SHIFT_MASK) != 0)))
    return FALSE;
  self->hovering = FALSE;
  self->keyboard_in_use = TRUE;
  refresh (self);
  return TRUE;
}

/* Painting */

static void paint_outline (const ZaryCanvas *canvas, const ZaryBoardLayout *layout,
                           ZaryBoardPlace place)
{
  ZaryRect rect = zary_rect_inset (zary_board_layout_get_rect (layout, place), 1);

  zary_shape_trace_rounded (canvas->cr, rect, 0.2 * layout->checker);
  zary_canvas_set_color (canvas, zary_marks_ink);
  cairo_set_line_width (canvas->cr, 4.5);
  cairo_stroke_preserve (canvas->cr);
  zary_canvas_set_color (canvas, zary_marks_route_color);
  cairo_set_line_width (canvas->cr, 2.5);
  cairo_stroke (canvas->cr);
}

static void paint_offer (ZaryBoardView *self, const ZaryCanvas *canvas,
                         const ZaryBoardLayout *layout)
{
  ZaryBoardPlace place = self->offered;
  int count = self->scene.position.checkers[place.side][place.point];

  for (int slot = count + 1; slot <= MIN (self->offered_count, ZARY_BOARD_SLOTS); slot++)
    zary_checker_paint_ghost (canvas, zary_board_layout_get_slot (layout, place, slot),
                              layout->checker, zary_board_look_is_white (layout->look, place.side));
}

static void paint_hand (ZaryBoardView *self, const ZaryCanvas *canvas,
                        const ZaryBoardLayout *layout)
{
  gboolean dragging = self->hand == HAND_DRAGGING;

  if (!dragging || self->hovering)
    paint_outline (canvas, layout, dragging ? self->hovered.place : self->cursor);
  zary_checker_paint (
      canvas,
      dragging ? self->pointer
               : zary_board_layout_get_slot (layout, self->cursor, ZARY_BOARD_SLOTS + 1),
      1.08 * layout->checker, zary_board_look_is_white (layout->look, self->origin.side));
}

static gboolean shows_cursor (ZaryBoardView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  return self->keyboard_in_use ? gtk_widget_is_focus (widget)
                               : gtk_widget_has_visible_focus (widget);
}

static void zary_board_view_paint (ZaryDrawing *drawing, const ZaryCanvas *canvas, ZaryRect area)
{
  ZaryBoardView *self = ZARY_BOARD_VIEW (drawing);
  ZaryBoardScene scene = self->scene;
  ZaryBoardLayout layout = zary_board_get_layout (&scene, area);

  /* A hand acts on the position itself, so the preview of a play makes way. */
  if (self->hand != HAND_EMPTY) {
    scene.route.n_steps = scene.steps_made = 0;
    scene.shows_shots = FALSE;
    scene.lifted[self->origin.side] = ZARY_PLACE_BIT (self->origin.point);
  }
  zary_board_cache_paint (&self->cache, canvas, area,
                          gtk_widget_get_scale_factor (GTK_WIDGET (self)), &scene);
  if (self->hand != HAND_EMPTY) {
    paint_hand (self, canvas, &layout);
    return;
  }
  if (self->hovering && scene.steps_made == 0)
    paint_offer (self, canvas, &layout);
  if (self->hovering && self->mode == ZARY_BOARD_MODE_PICK)
    paint_outline (canvas, &layout, self->hovered.place);
  else if (shows_cursor (self))
    paint_outline (canvas, &layout, self->cursor);
}

static void zary_board_view_state_flags_changed (GtkWidget *widget, GtkStateFlags previous)
{
  ZaryBoardView *self = ZARY_BOARD_VIEW (widget);

  if (self->hand == HAND_CARRYING && !gtk_widget_is_focus (widget))
    put_back (self);
  gtk_widget_queue_draw (widget);
  GTK_WIDGET_CLASS (zary_board_view_parent_class)->state_flags_changed (widget, previous);
}

static void zary_board_view_finalize (GObject *object)
{
  zary_board_cache_clear (&ZARY_BOARD_VIEW (object)->cache);
  G_OBJECT_CLASS (zary_board_view_parent_class)->finalize (object);
}

static void zary_board_view_class_init (ZaryBoardViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = zary_board_view_finalize;
  ZARY_DRAWING_CLASS (klass)->paint = zary_board_view_paint;
  widget_class->state_flags_changed = zary_board_view_state_flags_changed;
  gtk_widget_class_set_css_name (widget_class, "board");

  zary_class_add_signal (klass, "clicked", 1, G_TYPE_POINTER);
  zary_class_add_signal (klass, "hovered", 1, G_TYPE_POINTER);
  zary_class_add_signal (klass, "lifted", 1, G_TYPE_POINTER);
  zary_class_add_signal (klass, "dropped", 2, G_TYPE_POINTER, G_TYPE_POINTER);
  zary_class_add_signal (klass, "typed", 1, G_TYPE_POINTER);
  zary_class_add_signal (klass, "cancelled", 0);
}

static void zary_board_view_init (ZaryBoardView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->scene.position = zary_position_empty (ZARY_VARIANT_SHORT);
  self->cursor.point = ZARY_N_POINTS;
  gtk_widget_set_size_request (widget, 340, 290);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (hover), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (leave_cb), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_begin_cb), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_update_cb), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (drag_end_cb), self);
  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, keys);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
}
