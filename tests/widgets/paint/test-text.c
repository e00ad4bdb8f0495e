#include "tests/support/support.h"
#include "widgets/paint/text.h"

/* @text with a bar wherever a line may break. */
static char *mark_breaks (const char *text)
{
  g_autoptr (PangoAttrList) bonds = zary_text_bind_figures (text);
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

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/text/figures-stay-whole", test_figures_stay_whole);
  return g_test_run ();
}
