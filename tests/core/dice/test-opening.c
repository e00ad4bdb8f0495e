/* The dice that the simple controls see in an expression. */
#include "core/dice/notation/opening.h"
#include "tests/support/support.h"

static void test_openings (void)
{
  static const struct {
    const char *text;
    guint dice, faces;
    const char *rest;
  } cases[] = {
    { "4d6dl1", 4, 6, "dl1" }, { "d20 + 5", 1, 20, " + 5" },        { " 2 D 6", 2, 6, "" },
    { "3К8!", 3, 8, "!" },     { "4к6dl1+2", 4, 6, "dl1+2" },       { "2д%", 2, 100, "" },
    { "0d6", 0, 6, "" },       { "20000d20000", 20000, 20000, "" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    guint dice = 0;
    guint faces = 0;

    g_assert_cmpstr (zary_dice_read_opening (cases[i].text, &dice, &faces), ==, cases[i].rest);
    g_assert_cmpuint (dice, ==, cases[i].dice);
    g_assert_cmpuint (faces, ==, cases[i].faces);
  }
}

static void test_other_starts (void)
{
  static const char *const texts[] = { "",     "2d",         "4dF",          "d{1,2}",
                                       "2*d6", "max(d6,d8)", "4294967298d6", "d4294967302" };
  guint dice;
  guint faces;

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    g_assert_null (zary_dice_read_opening (texts[i], &dice, &faces));
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/dice/opening/numbered-dice", test_openings);
  g_test_add_func ("/dice/opening/other-starts", test_other_starts);
  return g_test_run ();
}
