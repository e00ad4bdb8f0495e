#include "widgets/nardy/board-view-private.h"

#include "core/nardy/board/edit.h"
#include "widgets/helpers.h"
#include "widgets/paint/nardy/board/board.h"
#include "widgets/paint/nardy/board/checkers.h"
#include "widgets/paint/nardy/board/marks.h"
#include "widgets/paint/shapes.h"

G_DEFINE_FINAL_TYPE (ZaryBoardView, zary_board_view, ZARY_TYPE_DRAWING)

ZaryBoardLayout zary_board_view_get_layout (ZaryBoardView *self)
{
  ZaryRect area = { 0, 0, gtk_widget_get_width (GTK_WIDGET (self)),
                    gtk_widget_get_height (GTK_WIDGET (self)) };

  return zary_board_get_layout (&self->scene, area);
}

ZaryBoardXY zary_board_view_locate (ZaryBoardView *self, ZaryBoardPlace place, int slot)
{
  ZaryBoardLayout layout = zary_board_view_get_layout (self);

  return zary_board_layout_get_slot (&layout, place, slot);
}

void zary_board_view_refresh (ZaryBoardView *self)
{
  g_autofree char *board = zary_board_describe (&self->scene);
  g_autofree char *cursor = zary_board_describe_place (&self->scene, self->cursor);

  zary_drawing_set_label (ZARY_DRAWING (self), board);
  if (self->mode != ZARY_BOARD_MODE_LOOK)
    gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    cursor, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void zary_board_view_set_scene (ZaryBoardView *self, const ZaryBoardScene *scene)
{
  if (!zary_position_equal (&scene->position, &self->scene.position))
    self->hand = HAND_EMPTY;
  if (scene->position.variant == ZARY_VARIANT_LONG && self->cursor.point == ZARY_PLACE_BAR)
    self->cursor.point = ZARY_N_POINTS;
  self->scene = *scene;
  zary_board_cache_clear (&self->resting);
  zary_board_cache_clear (&self->handled);
  zary_board_view_refresh (self);
}

const ZaryBoardScene *zary_board_view_get_scene (ZaryBoardView *self)
{
  return &self->scene;
}

void zary_board_view_set_mode (ZaryBoardView *self, ZaryBoardMode mode)
{
  self->mode = mode;
  self->hand = HAND_EMPTY;
  gtk_widget_set_focusable (GTK_WIDGET (self), mode != ZARY_BOARD_MODE_LOOK);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self),
                                   mode == ZARY_BOARD_MODE_PICK ? "crosshair" : NULL);
  zary_board_view_refresh (self);
}

void zary_board_view_set_placing_white (ZaryBoardView *self, gboolean white)
{
  self->placing_white = white;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

ZaryBoardPlace zary_board_view_claim (ZaryBoardView *self, ZaryBoardPlace place, gboolean other)
{
  gboolean mine = zary_board_look_is_white (self->scene.look, ZARY_SIDE_ME) == self->placing_white;

  if (zary_board_place_is_point (place))
    place.side = mine != other ? ZARY_SIDE_ME : ZARY_SIDE_OPP;
  return place;
}

int zary_board_view_count (ZaryBoardView *self, ZaryBoardPlace place)
{
  return self->scene.position.checkers[place.side][place.point];
}

static void propose (ZaryBoardView *self, const ZaryPosition *position, const GError *error)
{
  self->hand = HAND_EMPTY;
  zary_board_view_refresh (self);
  if (error != NULL)
    g_signal_emit_by_name (self, "refused", error);
  else if (!zary_position_equal (position, &self->scene.position))
    g_signal_emit_by_name (self, "edited", position);
}

void zary_board_view_place (ZaryBoardView *self, ZaryBoardPlace place, int count)
{
  ZaryPosition position = self->scene.position;
  g_autoptr (GError) error = NULL;

  if (place.point == ZARY_PLACE_OFF)
    return;
  if (count == 0)
    place.side = zary_board_place_get_owner (place, &position);
  zary_position_set (&position, place.side, place.point, count, &error);
  propose (self, &position, error);
}

gboolean zary_board_view_lift (ZaryBoardView *self, ZaryBoardPlace place)
{
  place.side = zary_board_place_get_owner (place, &self->scene.position);
  self->origin = place;
  zary_board_cache_clear (&self->handled);
  return zary_board_view_count (self, place) > 0;
}

void zary_board_view_drop (ZaryBoardView *self, ZaryBoardPlace place)
{
  ZaryPosition position = self->scene.position;
  g_autoptr (GError) error = NULL;

  if (place.point != self->origin.point)
    zary_position_move (&position, self->origin.side, self->origin.point, place.point, &error);
  propose (self, &position, error);
}

void zary_board_view_pick (ZaryBoardView *self, int point)
{
  g_signal_emit_by_name (self, "picked", point);
}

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

/* The checkers that a click would add. */
static void paint_offer (ZaryBoardView *self, const ZaryCanvas *canvas,
                         const ZaryBoardLayout *layout)
{
  ZaryBoardPlace place = zary_board_view_claim (self, self->hovered, FALSE);
  int count = zary_board_view_count (self, place);
  int offered = zary_board_view_count_after_click (self, place);
  ZaryPosition trial = self->scene.position;

  if (place.point == ZARY_PLACE_OFF || self->scene.steps_made > 0 ||
      !zary_position_set (&trial, place.side, place.point, offered, NULL))
    return;
  for (int slot = count + 1; slot <= MIN (offered, ZARY_BOARD_SLOTS); slot++)
    zary_checker_paint_ghost (canvas, zary_board_layout_get_slot (layout, place, slot),
                              layout->checker, zary_board_look_is_white (layout->look, place.side));
}

/* Edits act on the position itself, so a preview makes way while a checker is in hand. */
static void paint_with_hand (ZaryBoardView *self, const ZaryCanvas *canvas, ZaryRect area)
{
  ZaryBoardScene scene = { self->scene.position, self->scene.look,
                           .hides_pips = self->scene.hides_pips };
  ZaryBoardLayout layout = zary_board_get_layout (&scene, area);
  gboolean dragging = self->hand == HAND_DRAGGING;

  scene.lifted[self->origin.side] = ZARY_PLACE_BIT (self->origin.point);
  zary_board_cache_paint (&self->handled, canvas, area,
                          gtk_widget_get_scale_factor (GTK_WIDGET (self)), &scene);
  if (!dragging || self->hovering)
    paint_outline (canvas, &layout, dragging ? self->hovered : self->cursor);
  zary_checker_paint (
      canvas,
      dragging ? self->pointer
               : zary_board_layout_get_slot (&layout, self->cursor, ZARY_BOARD_SLOTS + 1),
      1.08 * layout.checker, zary_board_look_is_white (scene.look, self->origin.side));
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
  ZaryBoardLayout layout = zary_board_get_layout (&self->scene, area);

  if (self->hand != HAND_EMPTY) {
    paint_with_hand (self, canvas, area);
    return;
  }
  zary_board_cache_paint (&self->resting, canvas, area,
                          gtk_widget_get_scale_factor (GTK_WIDGET (self)), &self->scene);
  if (self->hovering && self->mode == ZARY_BOARD_MODE_EDIT)
    paint_offer (self, canvas, &layout);
  if (self->hovering && self->mode == ZARY_BOARD_MODE_PICK)
    paint_outline (canvas, &layout, self->hovered);
  else if (shows_cursor (self))
    paint_outline (canvas, &layout, self->cursor);
}

static void zary_board_view_state_flags_changed (GtkWidget *widget, GtkStateFlags previous)
{
  ZaryBoardView *self = ZARY_BOARD_VIEW (widget);

  if (self->hand == HAND_CARRYING && !gtk_widget_is_focus (widget))
    self->hand = HAND_EMPTY;
  gtk_widget_queue_draw (widget);
  GTK_WIDGET_CLASS (zary_board_view_parent_class)->state_flags_changed (widget, previous);
}

static void zary_board_view_finalize (GObject *object)
{
  ZaryBoardView *self = ZARY_BOARD_VIEW (object);

  zary_board_cache_clear (&self->resting);
  zary_board_cache_clear (&self->handled);
  G_OBJECT_CLASS (zary_board_view_parent_class)->finalize (object);
}

static void zary_board_view_class_init (ZaryBoardViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = zary_board_view_finalize;
  ZARY_DRAWING_CLASS (klass)->paint = zary_board_view_paint;
  widget_class->state_flags_changed = zary_board_view_state_flags_changed;
  gtk_widget_class_set_css_name (widget_class, "board");

  zary_class_add_signal (klass, "edited", 1, G_TYPE_POINTER);
  zary_class_add_signal (klass, "refused", 1, G_TYPE_ERROR);
  zary_class_add_signal (klass, "picked", 1, G_TYPE_INT);
}

static void zary_board_view_init (ZaryBoardView *self)
{
  self->scene.position = zary_position_empty (ZARY_VARIANT_SHORT);
  self->placing_white = TRUE;
  self->cursor.point = ZARY_N_POINTS;
  gtk_widget_set_size_request (GTK_WIDGET (self), 340, 290);
  zary_board_view_init_pointer (self);
  zary_board_view_init_keys (self);
}
