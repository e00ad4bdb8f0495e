#include "core/fair/read/meaning.h"

/* No heading is longer, and so a long line costs no more than a short one. */
#define MAX_CHARACTERS 64

/* Each word is in lower case, between spaces. */
static const char *const vocabulary[] = {
  [ZARY_MEANING_PLAYER] = " player name who side colour color игрок имя кто участник сторона цвет ",
  [ZARY_MEANING_ROLL] = " roll rolls rolled throw throws бросок броски выпало ",
  [ZARY_MEANING_DIE] = " d die dice кость кости кубик кубики зар зары зарик камень камни ",
  [ZARY_MEANING_COUNTER] = " # № n no nr num number id index game match round turn move"
                           " номер партия игра матч раунд ход ",
  [ZARY_MEANING_NOTE] = " date time score points pips cube table note notes comment"
                        " дата время счёт счет очки пипы куб стол заметка примечание комментарий ",
  [ZARY_MEANING_TOTAL] = " sum total totals subtotal count mean average"
                         " сумма итог итого всего количество среднее ",
};

static ZaryMeaning look_up (const char *spaced_word)
{
  for (ZaryMeaning meaning = ZARY_MEANING_PLAYER; meaning <= ZARY_MEANING_TOTAL; meaning++)
    if (strstr (vocabulary[meaning], spaced_word) != NULL)
      return meaning;
  return ZARY_MEANING_UNKNOWN;
}

static gboolean is_part_of_word (gunichar character)
{
  return g_unichar_isalpha (character) || character == '#' || character == U'№';
}

ZaryMeaning zary_words_get_meaning (ZarySpan words)
{
  if (zary_span_is_empty (words))
    return ZARY_MEANING_UNKNOWN;

  ZaryMeaning meaning = ZARY_MEANING_UNKNOWN;
  g_autoptr (GString) word = g_string_new (" ");
  const char *at = words.start;

  for (guint i = 0; i < MAX_CHARACTERS && at <= words.end; i++) {
    gunichar character = at < words.end ? g_utf8_get_char (at) : ' ';
    /* The "#" of "Die #1" does not make it a counter. */
    gboolean numbers_a_die = meaning == ZARY_MEANING_DIE && !g_unichar_isalpha (character);

    if (is_part_of_word (character) && !numbers_a_die) {
      g_string_append_unichar (word, g_unichar_tolower (character));
    } else if (word->len > 1) {
      ZaryMeaning found = look_up (g_string_append_c (word, ' ')->str);
      meaning = MAX (meaning, found);
      g_string_truncate (word, 1);
    }
    if (at == words.end)
      break;
    at = g_utf8_next_char (at);
  }
  return meaning;
}
