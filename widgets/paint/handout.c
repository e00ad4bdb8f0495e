#include "widgets/paint/handout.h"

#include <glib/gi18n-lib.h>

#include "widgets/paint/exercise.h"
#include "widgets/paint/text.h"

#define POINTS_PER_PIXEL 0.75
#define MARGIN 48.0
#define TITLE_HEIGHT 32.0
#define NAME_HEIGHT 30.0
#define FOOTER_HEIGHT 20.0
#define GAP 12.0
#define MOST_EXTRA_HEIGHT 60.0 /* for a question on a page that has room to spare */

typedef enum {
  BLOCK_HEADING,
  BLOCK_QUESTION,
  BLOCK_KEY_HEADING,
  BLOCK_ANSWER,
} BlockKind;

typedef struct {
  BlockKind kind;
  guint32 seed;
  const ZaryExercise *exercise; /* NULL for a heading */
  double height;
} Block;

typedef struct {
  guint first, end;    /* its blocks */
  guint number, count; /* among the pages of one pupil, or those of the key */
  double spare;        /* the height that its blocks leave */
} Page;

typedef struct {
  char *title;
  ZaryRect body; /* of a page, less the footer */
  GPtrArray *exercises;
  GArray *blocks;
  GArray *pages;
} Handout;

static void handout_free (Handout *self)
{
  g_free (self->title);
  g_ptr_array_unref (self->exercises);
  g_array_unref (self->blocks);
  g_array_unref (self->pages);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Handout, handout_free)

static const Block *get_block (const Handout *self, guint index)
{
  return &g_array_index (self->blocks, Block, index);
}

static gboolean is_key (const Block *block)
{
  return block->kind == BLOCK_KEY_HEADING || block->kind == BLOCK_ANSWER;
}

/* Laying out */

static void add_block (Handout *self, Block block)
{
  g_array_append_val (self->blocks, block);
}

/* Gives the blocks from @first to the last pages of their own. No heading ends a page. */
static void break_pages (Handout *self, guint first)
{
  const guint earlier = self->pages->len;
  while (first < self->blocks->len) {
    Page page = { first, first, self->pages->len - earlier + 1, .spare = self->body.height + GAP };
    for (; page.end < self->blocks->len; page.end++) {
      const Block *block = get_block (self, page.end);
      const double follower = block->exercise == NULL ? block[1].height + GAP : 0;
      if (page.end > first && block->height + GAP + follower > page.spare)
        break;
      page.spare -= block->height + GAP;
    }
    g_array_append_val (self->pages, page);
    first = page.end;
  }
  for (guint i = earlier; i < self->pages->len; i++)
    g_array_index (self->pages, Page, i).count = self->pages->len - earlier;
}

static gboolean add_sheet (Handout *self, const ZaryWorksheet *sheet, const ZaryCanvas *canvas,
                           GError **error)
{
  const guint first = self->blocks->len;
  add_block (self, (Block){ BLOCK_HEADING, sheet->seed, NULL, TITLE_HEIGHT + NAME_HEIGHT });
  for (guint i = 0; i < sheet->tasks->len; i++) {
    ZaryExercise *exercise = zary_exercise_new (g_ptr_array_index (sheet->tasks, i), i + 1, error);
    if (exercise == NULL)
      return FALSE;
    g_ptr_array_add (self->exercises, exercise);
    add_block (self,
               (Block){ BLOCK_QUESTION, sheet->seed, exercise,
                        zary_exercise_measure_question (exercise, canvas, self->body.width) });
  }
  break_pages (self, first);
  return TRUE;
}

/* It follows the blocks of all the sheets, one for one. */
static void add_key (Handout *self, const ZaryCanvas *canvas)
{
  const guint first = self->blocks->len;
  for (guint i = 0; i < first; i++) {
    const Block asked = *get_block (self, i);
    if (asked.exercise == NULL)
      add_block (self, (Block){ BLOCK_KEY_HEADING, asked.seed, NULL, TITLE_HEIGHT });
    else
      add_block (
          self, (Block){ BLOCK_ANSWER, asked.seed, asked.exercise,
                         zary_exercise_measure_answer (asked.exercise, canvas, self->body.width) });
  }
  break_pages (self, first);
}

/* Painting */

/* NULL for a sheet that is the same for all. */
static char *describe_seed (guint32 seed)
{
  return seed != 0 ? g_strdup_printf (_ ("Variant %u"), seed) : NULL;
}

static char *describe_part (const Handout *self, const Block *block)
{
  /* Translators: %s is the title of a worksheet. */
  return is_key (block) ? g_strdup_printf (_ ("%s: answer key"), self->title)
                        : g_strdup (self->title);
}

/* @right may be NULL. */
static void paint_ends (const ZaryCanvas *canvas, ZaryRect line, ZaryTextStyle style,
                        const char *left, const char *right)
{
  style.yalign = 1;
  style.xalign = 1;
  const double y = line.y + line.height;
  const double taken =
      right != NULL ? zary_text_paint (canvas, &style, line.x + line.width, y, right).width : 0;
  style.xalign = 0;
  style.max_width = line.width - taken - GAP;
  zary_text_paint (canvas, &style, line.x, y, left);
}

static void paint_heading (const Handout *self, const ZaryCanvas *canvas, ZaryRect area,
                           const Block *block)
{
  g_autofree char *title = describe_part (self, block);
  g_autofree char *variant = describe_seed (block->seed);
  paint_ends (canvas, zary_rect_cut_top (&area, TITLE_HEIGHT),
              (ZaryTextStyle){ .size = 20, .bold = TRUE }, title, variant);
  if (is_key (block))
    return;
  zary_text_paint_blank (canvas, zary_rect_cut_right (&area, 0.25 * area.width),
                         C_ ("worksheet", "Date:"));
  zary_rect_cut_right (&area, 2 * GAP);
  zary_text_paint_blank (canvas, area, C_ ("worksheet", "Name:"));
}

static void paint_footer (const Handout *self, const ZaryCanvas *canvas, const Page *page)
{
  const Block *block = get_block (self, page->first);
  g_autofree char *title = describe_part (self, block);
  g_autofree char *variant = describe_seed (block->seed);
  g_autofree char *name = g_strjoin (" · ", title, variant, NULL);
  g_autofree char *number = g_strdup_printf (_ ("Page %u of %u"), page->number, page->count);
  const ZaryRect line = { self->body.x, self->body.y + self->body.height, self->body.width,
                          FOOTER_HEIGHT };
  paint_ends (canvas, line, (ZaryTextStyle){ .size = 11, .color = &canvas->theme->dim_text }, name,
              number);
}

static void draw_page (const ZaryPages *pages, guint index, cairo_t *cr)
{
  const Handout *self = pages->content;
  const Page *page = &g_array_index (self->pages, Page, index);
  const ZaryCanvas canvas = { cr, zary_theme_get_print () };
  const double extra = CLAMP (page->spare / (page->end - page->first), 0, MOST_EXTRA_HEIGHT);
  ZaryRect rest = self->body;

  cairo_save (cr);
  cairo_scale (cr, POINTS_PER_PIXEL, POINTS_PER_PIXEL);
  for (guint i = page->first; i < page->end; i++) {
    const Block *block = get_block (self, i);
    const ZaryRect area =
        zary_rect_cut_top (&rest, block->height + (block->kind == BLOCK_QUESTION ? extra : 0));
    if (block->kind == BLOCK_QUESTION)
      zary_exercise_paint_question (block->exercise, &canvas, area);
    else if (block->kind == BLOCK_ANSWER)
      zary_exercise_paint_answer (block->exercise, &canvas, area);
    else
      paint_heading (self, &canvas, area, block);
    zary_rect_cut_top (&rest, GAP);
  }
  paint_footer (self, &canvas, page);
  cairo_restore (cr);
}

const char *zary_handout_get_title (const ZaryHandoutFormat *format)
{
  return format->title != NULL && *format->title != '\0' ? format->title : _ ("Worksheet");
}

static Handout *handout_new (const ZaryHandoutFormat *format)
{
  const ZaryRect sheet = zary_paper_get_rect (format->paper);
  Handout *self = g_new (Handout, 1);
  *self = (Handout){
    .title = zary_text_unwrap (zary_handout_get_title (format)),
    .body = zary_rect_inset (
        (ZaryRect){ 0, 0, sheet.width / POINTS_PER_PIXEL, sheet.height / POINTS_PER_PIXEL },
        MARGIN),
    .exercises = g_ptr_array_new_with_free_func ((GDestroyNotify) zary_exercise_free),
    .blocks = g_array_new (FALSE, FALSE, sizeof (Block)),
    .pages = g_array_new (FALSE, FALSE, sizeof (Page)),
  };
  zary_rect_cut_bottom (&self->body, FOOTER_HEIGHT);
  return self;
}

ZaryPages *zary_handout_lay_out (const GPtrArray *worksheets, const ZaryHandoutFormat *format,
                                 ZaryWork *work, GError **error)
{
  g_autoptr (Handout) self = handout_new (format);
  cairo_surface_t *nowhere = cairo_image_surface_create (CAIRO_FORMAT_A8, 0, 0);
  const ZaryCanvas ruler = { cairo_create (nowhere), zary_theme_get_print () };
  cairo_surface_destroy (nowhere);

  gboolean is_sound = TRUE;
  for (guint i = 0; is_sound && i < worksheets->len; i++)
    is_sound = zary_work_step (work, (double) i / worksheets->len, error) &&
               add_sheet (self, g_ptr_array_index (worksheets, i), &ruler, error);
  if (is_sound && format->has_key)
    add_key (self, &ruler);
  cairo_destroy (ruler.cr);
  if (!is_sound)
    return NULL;

  const guint count = self->pages->len;
  return zary_pages_new (&(ZaryPages){ format->paper, FALSE, count, draw_page,
                                       g_steal_pointer (&self), (GDestroyNotify) handout_free });
}
