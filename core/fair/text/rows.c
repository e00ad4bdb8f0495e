#include "core/fair/text/rows.h"

/* A quote that is not closed this soon is taken for an ordinary character, so that it cannot
 * swallow the rolls below it. */
#define MAX_QUOTED_BYTES 2048

static const char *skip_padding (const char *at, const char *end, char delimiter)
{
  while (at < end && *at != delimiter && (*at == ' ' || *at == '\t'))
    at++;
  return at;
}

/* The quote that closes the cell opened at @opening, or NULL. */
static const char *find_closing_quote (const char *opening, const char *end, char delimiter)
{
  for (const char *at = opening + 1; at < end && at - opening < MAX_QUOTED_BYTES; at++) {
    if (*at != '"')
      continue;
    if (at + 1 < end && at[1] == '"') {
      at++;
      continue;
    }
    const char *next = skip_padding (at + 1, end, delimiter);
    return next == end || *next == delimiter || *next == '\n' ? at : NULL;
  }
  return NULL;
}

/* Leaves @text at the delimiter or line break that ends the cell. */
static ZarySpan take_cell (ZarySpan *text, char delimiter)
{
  const char *start = skip_padding (text->start, text->end, delimiter);
  const char *quote = NULL;
  if (start < text->end && *start == '"')
    quote = find_closing_quote (start, text->end, delimiter);

  const char *end = quote != NULL ? quote : start;
  while (end < text->end && *end != delimiter && *end != '\n')
    end++;
  text->start = end;
  return zary_span_trim (quote != NULL ? (ZarySpan){ start + 1, quote } : (ZarySpan){ start, end });
}

void zary_table_row_take (ZaryTableRow *self, ZarySpan *text, char delimiter)
{
  const char separator[] = { delimiter, '\0' };

  self->text.start = text->start;
  self->count = 0;
  do {
    ZarySpan cell = take_cell (text, delimiter);
    if (self->count < ZARY_TABLE_MAX_COLUMNS)
      self->cells[self->count++] = cell;
  } while (zary_span_take_prefix (text, separator));
  self->text.end = text->start;
  zary_span_take_prefix (text, "\n");
}

ZarySpan zary_table_row_get_cell (const ZaryTableRow *self, guint column)
{
  return column < self->count ? self->cells[column] : (ZarySpan){ self->text.end, self->text.end };
}

ZarySpan zary_table_row_get_label (const ZaryTableRow *row, guint *column)
{
  for (*column = 0; *column + 1 < row->count && zary_span_is_empty (row->cells[*column]);)
    (*column)++;
  return row->cells[*column];
}

ZarySpan zary_table_cell_undress (ZarySpan cell)
{
  while (!zary_span_is_empty (cell) && strchr ("='\"", *cell.start) != NULL)
    cell.start++;
  while (!zary_span_is_empty (cell) && strchr ("'\"", cell.end[-1]) != NULL)
    cell.end--;

  ZarySpan rest = cell;
  zary_span_take_prefix (&rest, "-");
  ZarySpan digits = zary_span_take_digits (&rest);
  if (!zary_span_take_prefix (&rest, ",0"))
    return cell;
  while (zary_span_peek (rest, 0) == '0')
    rest.start++;
  return zary_span_is_empty (rest) ? (ZarySpan){ cell.start, digits.end } : cell;
}
