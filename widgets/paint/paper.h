/* The sheets that pages are laid out for. */
#pragma once

typedef enum {
  ZARY_PAPER_A4,
  ZARY_PAPER_LETTER,
} ZaryPaper;

/* Upright, in points. */
typedef struct {
  double width, height;
} ZaryPaperSize;

static inline ZaryPaperSize zary_paper_get_size (ZaryPaper paper)
{
  return paper == ZARY_PAPER_A4 ? (ZaryPaperSize){ 595.28, 841.89 } : (ZaryPaperSize){ 612, 792 };
}
