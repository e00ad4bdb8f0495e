#include "tests/support/support.h"
#include "widgets/paint/text.h"

/* @text with a bar wherever a line may break. */
static char *mark_breaks (const char *text)
{
  g_autoptr (PangoAttrList) bonds = zary_text_mark_figures (text);
  const int count = (int) g_utf8_strlen (text, -1);
  g_autofree PangoLogAttr *places = g_new0 (PangoLogAttr, count + 1);
  pango_get_log_attrs (text, -1, -1, pango_language_get_default (), places, count + 1);
  pango_attr_break (text, (int) strlen (text), bonds, 0, places, count + 1);

  GString *marked = g_string_new (NULL);
  for (int i = 0; i < count; i++, text = g_utf8_next_char (text)) {
    if (places[i].is_line_break)
      g_string_append_c (marked, '|');
    g_string_append_unichar (marked, g_utf8_get_char (text));
  }
  return g_string_free (marked, FALSE);
}

static void test_figures_stay_whole (void)
{
  static const char *const cases[][2] = {
    { "6/off bar/22* hits", "6/off |bar/22* |hits" },
    { "6/выброс или нет", "6/выброс |или |нет" },
    { "даст не менее 8", "даст |не |менее 8" },
    { "rock-paper and/or", "rock-|paper |and/|or" },
    { "", "" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *marked = mark_breaks (cases[i][0]);
    g_assert_cmpstr (marked, ==, cases[i][1]);
  }
}

static double measure (const char *text)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 1, 1);
  const ZaryCanvas canvas = { cairo_create (surface), zary_theme_get (FALSE, FALSE) };
  const double width = zary_text_measure (&canvas, &(ZaryTextStyle){ 0 }, 0, 0, text).width;
  cairo_destroy (canvas.cr);
  cairo_surface_destroy (surface);
  return width;
}

static void test_moves_stand_apart (void)
{
  const double between_moves = measure ("5/1 4/1") - measure ("5/1") - measure ("4/1");
  const double between_words = measure ("5/1 41") - measure ("5/1") - measure ("41");
  g_assert_cmpfloat_with_epsilon (between_moves, between_words + 4, 1);
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/text/figures-stay-whole", test_figures_stay_whole);
  g_test_add_func ("/text/moves-stand-apart", test_moves_stand_apart);
  return g_test_run ();
}
