/* Slides and pages as files, and the numbers behind them. Safe on any thread. */
#pragma once

#include <gio/gio.h>

#include "widgets/paint/pages.h"

typedef enum {
  ZARY_EXPORT_PNG,
  ZARY_EXPORT_SVG,
  ZARY_EXPORT_PDF,
  ZARY_EXPORT_CSV,
} ZaryExportFormat;

/* ".png" and so on. */
const char *zary_export_get_suffix (ZaryExportFormat format);
/* The format that the name of @file ends in. */
gboolean zary_export_find_format (GFile *file, ZaryExportFormat *format, GError **error);

GBytes *zary_export_render (const ZarySlide *slide, const ZaryPicture *picture,
                            ZaryExportFormat format, GCancellable *cancellable, GError **error);
/* Renders in full before touching @file, so a failure or cancelling leaves it whole. */
gboolean zary_export_write (const ZarySlide *slide, const ZaryPicture *picture, GFile *file,
                            GCancellable *cancellable, GError **error);

/* Refuses a name that does not end in .pdf. */
gboolean zary_export_check_pdf (GFile *file, GError **error);
/* As a PDF, and with the same care. */
gboolean zary_export_write_pages (const ZaryPages *pages, GFile *file, GCancellable *cancellable,
                                  GError **error);
