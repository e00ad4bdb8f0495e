#include "core/fair/read/preview.h"

#include "core/number/format.h"

#define MAX_TAKEN_BYTES 200

ZaryFairPreview *zary_fair_preview_new (void)
{
  return g_new0 (ZaryFairPreview, 1);
}

void zary_fair_preview_free (ZaryFairPreview *self)
{
  for (guint i = 0; i < self->row_count; i++) {
    g_strfreev (self->rows[i].cells);
    g_string_free (self->rows[i].taken, TRUE);
  }
  g_strfreev (self->headings);
  g_free (self->roles);
  g_free (self->dice);
  g_free (self);
}

void zary_fair_preview_add_row (ZaryFairPreview *self, guint line, const ZarySpan *cells,
                                guint count)
{
  if (self->row_count == ZARY_FAIR_PREVIEW_ROWS)
    return;

  GStrv texts = g_new0 (char *, self->column_count + 1);
  for (guint i = 0; i < self->column_count; i++)
    texts[i] = i < count ? zary_span_excerpt (cells[i]) : g_strdup ("");
  self->rows[self->row_count++] =
      (ZaryFairPreviewRow){ .line = line, .cells = texts, .taken = g_string_new (NULL) };
}

ZaryFairPreviewRow *zary_fair_preview_find_row (ZaryFairPreview *self, guint line)
{
  for (guint i = 0; i < self->row_count; i++)
    if (self->rows[i].line == line)
      return &self->rows[i];
  return NULL;
}

void zary_fair_preview_row_add (ZaryFairPreviewRow *row, const ZaryFairRecord *record,
                                const ZaryFairOutcome *outcomes, guint times, const char *player)
{
  GString *text = row->taken;
  if (text->len > MAX_TAKEN_BYTES)
    return;

  g_string_append (text, text->len > 0 ? ", " : "");
  if (player != NULL && player != row->player)
    g_string_append_printf (text, "%s: ", player);
  row->player = player;
  for (guint i = 0; i < zary_fair_dice_count_numbers (&record->dice); i++) {
    g_autofree char *value =
        zary_format_int (zary_fair_dice_get_value (&record->dice, outcomes[i]));
    g_string_append_printf (text, "%s%s", i > 0 ? "-" : "", value);
  }
  if (record->is_tallied)
    g_string_append_printf (text, " (×%u)", times);
  g_string_append (text, text->len > MAX_TAKEN_BYTES ? "…" : "");
}
