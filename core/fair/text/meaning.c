#include "core/fair/text/meaning.h"

/* No heading is longer, and so a long line costs no more than a short one. */
#define MAX_CHARACTERS 64
#define MAX_CHARACTER_BYTES 4

/* Each word is in lower case, between spaces. */
static const char *const vocabulary[] = {
  [ZARY_MEANING_PLAYER] = " player name who side colour color pupil student игрок имя"
                          " кто участник сторона цвет ученик студент фамилия ",
  [ZARY_MEANING_FACE] = " face faces value result outcome грань грани значение результат исход ",
  [ZARY_MEANING_ROLL] = " roll rolls rolled throw throws бросок броски выпало ",
  [ZARY_MEANING_DIE] = " d die dice кость кости кубик кубики зар зары зарик камень камни ",
  [ZARY_MEANING_COUNTER] = " # № n no nr num number id index game match round turn move trial"
                           " session номер партия игра матч раунд ход попытка опыт ",
  [ZARY_MEANING_SUMMARY] = " sum total totals subtotal mean average avg median mode maximum minimum"
                           " stdev deviation variance range сумма итог итого всего среднее медиана"
                           " мода максимум минимум отклонение дисперсия размах ",
  [ZARY_MEANING_COUNT] = " count counts frequency freq tally times seen observed"
                         " количество кол частота раз наблюдалось ",
  [ZARY_MEANING_NOTE] = " date time score points pip pips cube table note notes comment comments"
                        " remark remarks дата время счёт счет очки пипы куб стол заметка заметки"
                        " примечание примечания комментарий комментарии ",
  [ZARY_MEANING_DERIVED] = " % expected percent share probability relative"
                           " ожидалось ожидается процент доля вероятность относительная ",
};

typedef struct {
  ZarySpan rest;
  guint characters;
  char spaced[MAX_CHARACTERS * MAX_CHARACTER_BYTES + 3]; /* the last word, as a list has it */
} Words;

static gboolean is_part_of_word (gunichar character, gboolean with_signs)
{
  return g_unichar_isalpha (character) ||
         (with_signs && (character == '#' || character == '%' || character == U'№'));
}

static gboolean next_word (Words *self, gboolean with_signs)
{
  int length = 1;

  for (; !zary_span_is_empty (self->rest) && self->characters < MAX_CHARACTERS;
       self->characters++) {
    gunichar character = g_utf8_get_char (self->rest.start);
    if (is_part_of_word (character, with_signs))
      length += g_unichar_to_utf8 (g_unichar_tolower (character), self->spaced + length);
    else if (length > 1)
      break;
    self->rest.start = g_utf8_next_char (self->rest.start);
  }
  self->spaced[0] = self->spaced[length] = ' ';
  self->spaced[length + 1] = '\0';
  return length > 1;
}

ZaryMeaning zary_meaning_of (ZarySpan words)
{
  ZaryMeaning meaning = ZARY_MEANING_UNKNOWN;
  if (zary_span_is_empty (words))
    return meaning;

  /* The "#" of "Die #1" does not make it a counter. */
  for (Words each = { .rest = words }; next_word (&each, meaning != ZARY_MEANING_DIE);)
    for (ZaryMeaning other = meaning + 1; other < G_N_ELEMENTS (vocabulary); other++)
      if (strstr (vocabulary[other], each.spaced) != NULL)
        meaning = other;
  return meaning;
}

/* Looks at the first two. */
static gboolean has_word_of (ZarySpan words, const char *list)
{
  Words each = { .rest = words };
  for (guint i = 0; i < 2 && next_word (&each, FALSE); i++)
    if (strstr (list, each.spaced) != NULL)
      return TRUE;
  return FALSE;
}

gboolean zary_words_name_extreme (ZarySpan words)
{
  return has_word_of (words, " max min макс мин ");
}

gboolean zary_words_name_double (ZarySpan words)
{
  return has_word_of (words, " double дубль куш гоша ");
}

gboolean zary_sides_are_usual (gint64 sides)
{
  return (sides >= 4 && sides <= 12 && sides % 2 == 0) || sides == 20 || sides == 100;
}

guint zary_words_get_sides (ZarySpan words)
{
  static const char *const letters[] = { "d", "D", "к", "К" };

  for (guint i = 0; i < G_N_ELEMENTS (letters); i++) {
    if (zary_span_take_prefix (&words, letters[i])) {
      guint sides = zary_span_to_number (zary_span_take_digits (&words));
      return zary_span_is_empty (words) && zary_sides_are_usual (sides) ? sides : 0;
    }
  }
  return 0;
}
