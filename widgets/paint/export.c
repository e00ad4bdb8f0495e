#include "widgets/paint/export.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/base/file.h"

static const char *const suffixes[] = {
  [ZARY_EXPORT_PNG] = ".png",
  [ZARY_EXPORT_SVG] = ".svg",
  [ZARY_EXPORT_PDF] = ".pdf",
  [ZARY_EXPORT_CSV] = ".csv",
};

const char *zary_export_get_suffix (ZaryExportFormat format)
{
  return suffixes[format];
}

gboolean zary_export_find_format (GFile *file, ZaryExportFormat *format, GError **error)
{
  /* The empty path has no name at all. */
  g_autofree char *base = g_file_get_basename (file);
  const char *name = base != NULL ? base : "";
  const char *suffix = strrchr (name, '.');
  for (gsize i = 0; suffix != NULL && i < G_N_ELEMENTS (suffixes); i++)
    if (g_ascii_strcasecmp (suffix, suffixes[i]) == 0) {
      *format = (ZaryExportFormat) i;
      return TRUE;
    }
  return zary_refuse (error, _ ("The name “%s” must end in .png, .svg, .pdf or .csv."), name);
}

typedef struct {
  GByteArray *content;
  GCancellable *cancellable;
} Output;

static cairo_status_t collect (void *closure, const unsigned char *data, unsigned int size)
{
  const Output *output = closure;
  g_byte_array_append (output->content, data, size);
  return g_cancellable_is_cancelled (output->cancellable) ? CAIRO_STATUS_WRITE_ERROR
                                                          : CAIRO_STATUS_SUCCESS;
}

/* A PDF page has the slide's proportions, and just fits a sheet of A4. */
static double get_points_per_pixel (const ZarySlide *slide)
{
  const ZaryRect a4 = zary_paper_get_rect (ZARY_PAPER_A4);
  return MIN (a4.height / MAX (slide->width, slide->height),
              a4.width / MIN (slide->width, slide->height));
}

static cairo_surface_t *create_surface (const ZarySlide *slide, ZaryExportFormat format,
                                        Output *output)
{
  if (format == ZARY_EXPORT_PNG)
    return cairo_image_surface_create (CAIRO_FORMAT_RGB24, slide->width, slide->height);
  if (format == ZARY_EXPORT_PDF)
    return cairo_pdf_surface_create_for_stream (collect, output,
                                                slide->width * get_points_per_pixel (slide),
                                                slide->height * get_points_per_pixel (slide));
  cairo_surface_t *svg =
      cairo_svg_surface_create_for_stream (collect, output, slide->width, slide->height);
  cairo_svg_surface_set_document_unit (svg, CAIRO_SVG_UNIT_PX);
  return svg;
}

/* Destroys @cr and @surface, and returns what they wrote to @output. */
static GBytes *finish (cairo_t *cr, cairo_surface_t *surface, Output *output, GError **error)
{
  cairo_status_t status = cairo_status (cr);
  cairo_destroy (cr);
  if (status == CAIRO_STATUS_SUCCESS &&
      cairo_surface_get_type (surface) == CAIRO_SURFACE_TYPE_IMAGE)
    status = cairo_surface_write_to_png_stream (surface, collect, output);
  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);

  g_autoptr (GBytes) content = g_byte_array_free_to_bytes (output->content);
  if (g_cancellable_set_error_if_cancelled (output->cancellable, error))
    return NULL;
  if (status == CAIRO_STATUS_SUCCESS)
    return g_steal_pointer (&content);
  if (status == CAIRO_STATUS_NO_MEMORY)
    zary_refuse_limit (error, _ ("There is not enough memory for a picture of this size."));
  else
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The picture cannot be drawn: %s."),
                 cairo_status_to_string (status));
  return NULL;
}

static GBytes *render_slide (const ZarySlide *slide, const ZaryPicture *picture,
                             ZaryExportFormat format, GCancellable *cancellable, GError **error)
{
  Output output = { g_byte_array_new (), cancellable };
  cairo_surface_t *surface = create_surface (slide, format, &output);
  cairo_t *cr = cairo_create (surface);
  if (format == ZARY_EXPORT_PDF)
    cairo_scale (cr, get_points_per_pixel (slide), get_points_per_pixel (slide));
  if (cairo_status (cr) == CAIRO_STATUS_SUCCESS)
    zary_slide_draw (slide, picture, cr);
  return finish (cr, surface, &output, error);
}

GBytes *zary_export_render (const ZarySlide *slide, const ZaryPicture *picture,
                            ZaryExportFormat format, GCancellable *cancellable, GError **error)
{
  if (format != ZARY_EXPORT_CSV)
    return render_slide (slide, picture, format, cancellable, error);
  if (picture->concealed) {
    zary_refuse (error, _ ("The table holds the answer. Show the answer to export it."));
    return NULL;
  }
  g_autoptr (ZaryCsv) csv = zary_csv_new ();
  zary_csv_watch (csv, cancellable);
  picture->view->tabulate (picture, csv);
  return zary_csv_steal_bytes (csv, error);
}

gboolean zary_export_write (const ZarySlide *slide, const ZaryPicture *picture, GFile *file,
                            GCancellable *cancellable, GError **error)
{
  ZaryExportFormat format = ZARY_EXPORT_PNG;
  if (!zary_export_find_format (file, &format, error))
    return FALSE;
  g_autoptr (GBytes) content = zary_export_render (slide, picture, format, cancellable, error);
  return content != NULL && zary_file_write (file, content, error);
}

gboolean zary_export_check_pdf (GFile *file, GError **error)
{
  ZaryExportFormat format = ZARY_EXPORT_PNG;
  return (zary_export_find_format (file, &format, NULL) && format == ZARY_EXPORT_PDF) ||
         zary_refuse (error, _ ("A worksheet is a PDF file, so its name must end in .pdf."));
}

gboolean zary_export_write_pages (const ZaryPages *pages, GFile *file, GCancellable *cancellable,
                                  GError **error)
{
  if (!zary_export_check_pdf (file, error))
    return FALSE;
  Output output = { g_byte_array_new (), cancellable };
  const ZaryRect sheet = zary_pages_get_rect (pages);
  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream (collect, &output, sheet.width, sheet.height);
  cairo_t *cr = cairo_create (surface);
  for (guint page = 0; page < pages->count && cairo_status (cr) == CAIRO_STATUS_SUCCESS; page++) {
    pages->draw (pages, page, cr);
    cairo_show_page (cr);
  }
  g_autoptr (GBytes) content = finish (cr, surface, &output, error);
  return content != NULL && zary_file_write (file, content, error);
}
