/* Messages for what the grammar does not allow, each with the spelling that was probably meant. */
#include "core/dice/notation/parse.h"

#include <glib/gi18n-lib.h>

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

gboolean zary_check_foreign_modifier (ZaryScanner *scanner)
{
  int at = zary_scanner_next (scanner);
  gunichar letter = zary_scanner_peek (scanner);
  if (letter != 'r' && letter != 'k' && !is_letter_x (letter) &&
      !zary_scanner_sees_die_letter (scanner))
    return TRUE;

  g_autofree char *typed = zary_scanner_copy (scanner, at, at + 1);
  g_autofree char *number =
      copy_argument (scanner, letter == 'r', is_letter_x (letter) ? "2" : "1");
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

gboolean zary_refuse_operand (ZaryScanner *scanner)
{
  int at = zary_scanner_next (scanner);
  gboolean ended = zary_scanner_peek (scanner) == 0;
  if (ended && scanner->at == 0)
    return zary_scanner_refuse (scanner, 0, _ ("Type a roll, such as “2d6”."));
  if (ended || sees_one_of (scanner, "+*),") || zary_scanner_sees_relation (scanner))
    return zary_scanner_refuse (scanner, at, _ ("A number or a die is missing here."));
  return refuse_character (scanner);
}

gboolean zary_refuse_leftover (ZaryScanner *scanner)
{
  int at = zary_scanner_next (scanner);
  const char *message = NULL;
  if (zary_scanner_sees (scanner, "!="))
    message = _ ("There is no “not equal”. Ask for “=” and take its chance from 100 %.");
  else if (zary_scanner_sees_relation (scanner))
    message = _ ("A comparison tests the whole total, so it goes once, at the very end. "
                 "To count the dice that pass it, write “cs” before it.");
  else if (sees_one_of (scanner, ")"))
    message = _ ("This bracket was never opened.");
  else if (sees_one_of (scanner, "/÷"))
    message = _ ("A roll can be added to, subtracted from and multiplied, but not divided.");
  else if (sees_one_of (scanner, ","))
    message = _ ("Only whole numbers can be used, and a comma belongs in “max”, “min” "
                 "or a list of faces.");
  else if (sees_one_of (scanner, "xх"))
    message = _ ("Write “*” to multiply.");
  else if (sees_one_of (scanner, "kw") && at > 0 && g_unichar_isdigit (scanner->characters[at - 1]))
    message = _ ("The letter for a die is “d”, as in “2d6”.");
  else if (sees_one_of (scanner, "(") || zary_scanner_sees_digit (scanner) ||
           zary_scanner_sees_die_letter (scanner))
    message = _ ("An operator such as “+” or “*” is missing here.");
  return message != NULL ? zary_scanner_refuse (scanner, at, "%s", message)
                         : refuse_character (scanner);
}
