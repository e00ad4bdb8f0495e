#include "core/dice/notation/parse/mistakes.h"

#include <glib/gi18n-lib.h>

#include "core/dice/notation/parse/words.h"

/* Steps over the next character and returns the number or test after it as typed, or @fallback. */
static char *copy_argument (ZaryScanner *scanner, gboolean may_compare, const char *fallback)
{
  scanner->at = zary_scanner_next (scanner) + 1;
  int start = scanner->at;
  ZaryRelation relation;
  if (may_compare && zary_scanner_touches (scanner))
    zary_scanner_accept_relation (scanner, &relation);
  if (!zary_scanner_sees_digit (scanner))
    return g_strdup (fallback);
  while (zary_scanner_sees_digit (scanner))
    scanner->at = zary_scanner_next (scanner) + 1;
  return g_strstrip (zary_scanner_copy (scanner, start, scanner->at));
}

static gboolean is_letter_x (gunichar character)
{
  return character == 'x' || character == L'х';
}

static void offer_modifiers (const ZaryScanner *scanner, int at, gunichar letter,
                             const char *number)
{
  static const struct {
    const char *letters, *modifiers[2];
  } meanings[] = {
    { "r", { "ro", "rr" } },
    { "kк", { "kh", "kl" } },
    { "dд", { "dl", "dh" } },
    { "xх", { "*", "!" } },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (meanings); i++)
    for (guint j = 0; j < 2 && g_utf8_strchr (meanings[i].letters, -1, letter) != NULL; j++)
      zary_scanner_offer (scanner, at, scanner->at, "%s%s", meanings[i].modifiers[j], number);
}

gboolean zary_check_foreign_modifier (ZaryScanner *scanner)
{
  int at = zary_scanner_next (scanner);
  gunichar letter = zary_scanner_peek (scanner);
  g_autofree char *word = zary_scanner_peek_word (scanner);
  if (g_utf8_strlen (word, -1) != 1 || (letter != 'r' && letter != 'k' && !is_letter_x (letter) &&
                                        !zary_scanner_sees_die_letter (scanner)))
    return TRUE;

  g_autofree char *typed = zary_scanner_copy (scanner, at, at + 1);
  g_autofree char *number =
      copy_argument (scanner, letter == 'r', is_letter_x (letter) ? "2" : "1");
  offer_modifiers (scanner, at, letter, number);
  if (letter == 'r')
    return zary_scanner_refuse (scanner, at,
                                _ ("Programs disagree on “r”. Write “ro%s” to reroll once, "
                                   "or “rr%s” to reroll until it no longer matches."),
                                number, number);
  if (letter == 'k')
    return zary_scanner_refuse (scanner, at,
                                _ ("Programs disagree on “k”. Write “kh%s” to keep the highest, "
                                   "or “kl%s” to keep the lowest."),
                                number, number);
  if (letter == 'd')
    return zary_scanner_refuse (scanner, at,
                                _ ("Programs disagree on a second “d”. Write “dl%s” to drop the "
                                   "lowest, “dh%s” to drop the highest, or “+” before more dice."),
                                number, number);
  if (is_letter_x (letter))
    return zary_scanner_refuse (
        scanner, at, _ ("Programs disagree on “x”. Write “*%s” to multiply, or “!%s” to explode."),
        number, number);
  return zary_scanner_refuse (scanner, at,
                              _ ("“%s” is only the letter for a die. Write “kh%s” in Latin letters "
                                 "to keep the highest, or “+” before more dice."),
                              typed, number);
}

static gboolean refuse_character (const ZaryScanner *scanner)
{
  int at = zary_scanner_next (scanner);
  gunichar character = zary_scanner_peek (scanner);
  g_autofree char *typed = g_unichar_isgraph (character) ? zary_scanner_copy (scanner, at, at + 1)
                                                         : g_strdup_printf ("U+%04X", character);
  if (g_unichar_get_script (character) == G_UNICODE_SCRIPT_CYRILLIC)
    return zary_scanner_refuse (scanner, at,
                                _ ("“%s” is a Cyrillic letter. Modifiers such as “kh” and “cs” "
                                   "are written in Latin letters."),
                                typed);
  return zary_scanner_refuse (
      scanner, at, _ ("“%s” has no meaning here. A roll looks like “2d6+3” or “4d6kh3”."), typed);
}

static gboolean sees_one_of (const ZaryScanner *scanner, const char *characters)
{
  gunichar next = zary_scanner_peek (scanner);
  return next != 0 && g_utf8_strchr (characters, -1, next) != NULL;
}

/* Knows the forms that most programs in it begin with. */
static char *translate_anydice (const char *text)
{
  static const char *const rules[][2] = {
    { "^\\s*output\\s*|\\s*named\\s*\".*\"", "" },
    { "\\[\\s*highest\\s+(\\d+)\\s+of\\s+(\\d*d\\d+)\\s*\\]", "\\2kh\\1" },
    { "\\[\\s*lowest\\s+(\\d+)\\s+of\\s+(\\d*d\\d+)\\s*\\]", "\\2kl\\1" },
  };
  char *translated = g_strdup (text);
  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++) {
    g_autoptr (GRegex) regex = g_regex_new (rules[i][0], G_REGEX_CASELESS, 0, NULL);
    g_autofree char *before = translated;
    translated = g_regex_replace (regex, before, -1, 0, rules[i][1], 0, NULL);
  }
  return translated;
}

static gboolean refuse_anydice (const ZaryScanner *scanner)
{
  int at = zary_scanner_next (scanner);
  g_autofree char *translated = translate_anydice (scanner->text);
  if (*translated == '\0' || strchr (translated, '[') != NULL ||
      g_str_equal (translated, scanner->text))
    return zary_scanner_refuse (scanner, at,
                                _ ("This looks like AnyDice’s language. Here “output [highest 3 of "
                                   "4d6]” is just “4d6kh3”."));
  zary_scanner_offer (scanner, 0, scanner->length, "%s", translated);
  return zary_scanner_refuse (
      scanner, at, _ ("This is AnyDice’s language. Here it is written “%s”."), translated);
}

gboolean zary_refuse_operand (ZaryScanner *scanner, const char *const *functions)
{
  int at = zary_scanner_next (scanner);
  gboolean ended = zary_scanner_peek (scanner) == 0;
  g_autofree char *word = zary_scanner_peek_word (scanner);
  if (ended && scanner->at == 0)
    return zary_scanner_refuse (scanner, 0, _ ("Type a roll, such as “2d6”."));
  if (zary_scanner_sees_relation (scanner) && at > 0 && scanner->characters[at - 1] == '=')
    return zary_scanner_refuse (scanner, at - 1,
                                _ ("Write “>=” for at least, or “<=” for at most."));
  if (ended || sees_one_of (scanner, "+*/)]},;") || zary_scanner_sees_relation (scanner))
    return zary_scanner_refuse (scanner, at, _ ("A number or a die is missing here."));
  if (g_str_equal (word, "output") || sees_one_of (scanner, "["))
    return refuse_anydice (scanner);
  return *word != '\0' ? zary_refuse_word (scanner, functions) : refuse_character (scanner);
}

static const char *explain_leftover (const ZaryScanner *scanner, gboolean in_brackets)
{
  static const char *const modifiers[] = { "ro", "rr", "kh", "kl", "dl", "dh", "cs", NULL };
  int at = zary_scanner_next (scanner);
  g_autofree char *word = zary_scanner_peek_word (scanner);
  gboolean another_roll = sees_one_of (scanner, "({") || zary_scanner_sees_digit (scanner) ||
                          zary_scanner_sees_dice (scanner) ||
                          zary_scanner_peek_name (scanner) != NULL;
  if (zary_scanner_sees (scanner, "!="))
    return _ ("There is no “not equal”. Ask for “=” and take its chance from 100 %.");
  if (zary_scanner_sees_relation (scanner))
    return _ ("A roll is compared only once. For a range of totals, write “2d6 = 7..9”.");
  if (sees_one_of (scanner, ")]}"))
    return _ ("This bracket was never opened.");
  if (in_brackets && (another_roll || sees_one_of (scanner, ",")))
    return _ ("An operator such as “+” is missing here. To keep some of several rolls, list them "
              "in braces, as in “{d8,d6}kh1”.");
  if (sees_one_of (scanner, ","))
    return _ ("Only whole numbers can be used, and a comma belongs in a function or a list.");
  if (sees_one_of (scanner, ";:"))
    return _ ("Names are given at the start, as in “a:=d20; a+a”.");
  if (sees_one_of (scanner, "!") || g_strv_contains (modifiers, word))
    return _ ("A modifier follows dice or a list in braces, as in “4d[d6+1]kh3” or “{d8,d6}kh1”.");
  if (g_str_equal (word, "x") || g_str_equal (word, "х"))
    return _ ("Write “*” to multiply.");
  if ((g_str_equal (word, "k") || g_str_equal (word, "w")) && at > 0 &&
      g_unichar_isdigit (scanner->characters[at - 1]))
    return _ ("The letter for a die is “d”, as in “2d6”.");
  return another_roll ? _ ("An operator such as “+” or “*” is missing here.") : NULL;
}

gboolean zary_refuse_leftover (ZaryScanner *scanner, gboolean in_brackets)
{
  const char *message = explain_leftover (scanner, in_brackets);
  if (message != NULL)
    return zary_scanner_refuse (scanner, zary_scanner_next (scanner), "%s", message);
  g_autofree char *word = zary_scanner_peek_word (scanner);
  gboolean like_modifier = g_utf8_strlen (word, -1) <= 2 && !g_str_is_ascii (word);
  if (*word == '\0' || like_modifier)
    return refuse_character (scanner);
  return zary_refuse_word (scanner, NULL);
}
