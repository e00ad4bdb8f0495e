#include "widgets/paint/exercise.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "core/base/str.h"
#include "widgets/paint/text.h"
#include "widgets/paint/topics.h"

#define INDENT 34.0 /* the number hangs in it */
#define GAP 8.0
#define MOST_LINES 8
#define SQUARE (5 * 96 / 25.4) /* 5 mm, as in an exercise book */
#define WORK_HEIGHT (6 * SQUARE)
#define PICTURE_HEIGHT 254.0
#define PICTURE_SHARE 0.54
#define ANSWER_HEIGHT 30.0
#define ANSWER_WIDTH 280.0

/* zary_text_measure or zary_text_paint. */
typedef ZaryRect (*TextFunc) (const ZaryCanvas *canvas, const ZaryTextStyle *style, double x,
                              double y, const char *text);

typedef struct {
  const char *text; /* may be NULL */
  double size;
  gboolean bold;
} Paragraph;

ZaryExercise *zary_exercise_new (const ZaryTask *task, guint number, GError **error)
{
  g_autoptr (ZaryPicture) picture =
      zary_picture_choose (task->topic, NULL, task->answer, task->view, error);
  if (picture == NULL)
    return NULL;
  ZaryExercise *self = g_new0 (ZaryExercise, 1);
  self->number = number;
  self->note = zary_text_unwrap (task->note);
  zary_picture_get_caption (picture, &self->caption);

  /* The answer's caption may say more than a pupil should read. */
  picture->concealed = TRUE;
  g_auto (ZaryCaption) asked = { 0 };
  zary_picture_get_caption (picture, &asked);
  zary_str_take (&self->caption.question, zary_text_unwrap (asked.question));
  zary_str_take (&self->caption.given, g_steal_pointer (&asked.given));
  zary_str_take (&self->caption.title,
                 *task->title != '\0' ? zary_text_unwrap (task->title) : NULL);
  if (picture->view->is_given)
    self->picture = g_steal_pointer (&picture);
  return self;
}

void zary_exercise_free (ZaryExercise *self)
{
  if (self == NULL)
    return;
  zary_caption_clear (&self->caption);
  g_free (self->note);
  zary_picture_free (self->picture);
  g_free (self);
}

/* Sets the number and the paragraphs beside it, and returns their height. */
static double set_text (const ZaryExercise *self, const ZaryCanvas *canvas, ZaryRect area,
                        const Paragraph *paragraphs, gsize count, TextFunc place)
{
  g_autofree char *number = g_strdup_printf ("%u.", self->number);
  place (canvas, &(ZaryTextStyle){ .bold = TRUE, .xalign = 1 }, area.x + INDENT - GAP, area.y,
         number);

  double height = 0;
  for (const Paragraph *paragraph = paragraphs; paragraph < paragraphs + count; paragraph++) {
    const ZaryTextStyle style = { .size = paragraph->size,
                                  .bold = paragraph->bold,
                                  .max_width = area.width - INDENT,
                                  .max_lines = MOST_LINES };
    if (paragraph->text != NULL && *paragraph->text != '\0')
      height +=
          place (canvas, &style, area.x + INDENT, area.y + height, paragraph->text).height + 1;
  }
  return height;
}

static double set_question (const ZaryExercise *self, const ZaryCanvas *canvas, ZaryRect area,
                            TextFunc place)
{
  const Paragraph paragraphs[] = {
    { self->caption.question, ZARY_TEXT_NORMAL, TRUE },
    { self->caption.given, ZARY_TEXT_SMALL },
  };
  return set_text (self, canvas, area, paragraphs, G_N_ELEMENTS (paragraphs), place) + GAP / 2;
}

static double set_answer (const ZaryExercise *self, const ZaryCanvas *canvas, ZaryRect area,
                          TextFunc place)
{
  g_autofree char *asked = self->caption.title != NULL ? g_strjoin (" — ", self->caption.title,
                                                                    self->caption.question, NULL)
                                                       : g_strdup (self->caption.question);
  const Paragraph paragraphs[] = {
    { asked, ZARY_TEXT_NORMAL },
    { self->caption.answer, ZARY_TEXT_NORMAL, TRUE },
    { self->caption.working, ZARY_TEXT_SMALL },
    { self->note, ZARY_TEXT_SMALL },
  };
  return set_text (self, canvas, area, paragraphs, G_N_ELEMENTS (paragraphs), place);
}

double zary_exercise_measure_question (const ZaryExercise *self, const ZaryCanvas *canvas,
                                       double width)
{
  return set_question (self, canvas, (ZaryRect){ .width = width }, zary_text_measure) +
         (self->picture != NULL ? PICTURE_HEIGHT : WORK_HEIGHT + ANSWER_HEIGHT);
}

static void paint_squares (const ZaryCanvas *canvas, ZaryRect area)
{
  cairo_t *cr = canvas->cr;
  const int columns = (int) floor (area.width / SQUARE + 0.01);
  const int rows = (int) floor (area.height / SQUARE + 0.01);
  for (int column = 0; column <= columns; column++) {
    cairo_move_to (cr, area.x + column * SQUARE, area.y);
    cairo_rel_line_to (cr, 0, rows * SQUARE);
  }
  for (int row = 0; row <= rows; row++) {
    cairo_move_to (cr, area.x, area.y + row * SQUARE);
    cairo_rel_line_to (cr, columns * SQUARE, 0);
  }
  zary_canvas_set_color (canvas, canvas->theme->grid);
  cairo_set_line_width (cr, 0.4);
  cairo_stroke (cr);
}

void zary_exercise_paint_question (const ZaryExercise *self, const ZaryCanvas *canvas,
                                   ZaryRect area)
{
  zary_rect_cut_top (&area, set_question (self, canvas, area, zary_text_paint));
  zary_rect_cut_left (&area, INDENT);
  if (self->picture != NULL) {
    zary_picture_paint_small (self->picture, canvas,
                              zary_rect_cut_left (&area, PICTURE_SHARE * area.width));
    zary_rect_cut_left (&area, 2 * GAP);
  }
  ZaryRect answer = zary_rect_cut_bottom (&area, ANSWER_HEIGHT);
  answer.width = fmin (answer.width, ANSWER_WIDTH);
  paint_squares (canvas, area);
  zary_text_paint_blank (canvas, answer, C_ ("worksheet", "Answer:"));
}

double zary_exercise_measure_answer (const ZaryExercise *self, const ZaryCanvas *canvas,
                                     double width)
{
  return set_answer (self, canvas, (ZaryRect){ .width = width }, zary_text_measure);
}

void zary_exercise_paint_answer (const ZaryExercise *self, const ZaryCanvas *canvas, ZaryRect area)
{
  set_answer (self, canvas, area, zary_text_paint);
}
