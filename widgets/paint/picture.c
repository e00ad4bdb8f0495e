#include "widgets/paint/picture.h"

#define SMALL_SCALE 0.66

ZaryPicture *zary_picture_copy (const ZaryPicture *self)
{
  ZaryPicture *copy = g_memdup2 (self, sizeof *self);
  g_object_ref (copy->answer);
  copy->look = g_memdup2 (self->look, self->view->look_size);
  copy->settings = self->settings != NULL ? zary_fields_copy (self->settings) : zary_fields_new ();
  return copy;
}

static ZaryPicture *copy_if_sound (const ZaryPicture *picture, GError **error)
{
  g_autoptr (ZaryPicture) self = zary_picture_copy (picture);
  return self->view->check == NULL || self->view->check (self, error) ? g_steal_pointer (&self)
                                                                      : NULL;
}

ZaryPicture *zary_picture_new_for_look (const ZaryView *view, ZaryAnswer *answer,
                                        gconstpointer look, GError **error)
{
  return copy_if_sound (&(ZaryPicture){ .view = view, .answer = answer, .look = look }, error);
}

ZaryPicture *zary_picture_new (const ZaryView *view, ZaryAnswer *answer, const ZaryFields *settings,
                               GError **error)
{
  g_autofree gpointer look = g_malloc0 (view->look_size);
  if (view->load_look != NULL)
    view->load_look (look, settings);
  return copy_if_sound (&(ZaryPicture){ view, answer, (ZaryFields *) settings, look }, error);
}

void zary_picture_get_caption (const ZaryPicture *self, ZaryCaption *caption)
{
  self->view->describe (self, caption);
  if (self->concealed) {
    g_clear_pointer (&caption->answer, g_free);
    g_clear_pointer (&caption->working, g_free);
  }
}

void zary_picture_paint_bare (const ZaryPicture *self, const ZaryCanvas *canvas, ZaryRect area)
{
  (self->view->paint_bare != NULL ? self->view->paint_bare : self->view->paint) (self, canvas,
                                                                                 area);
}

/* Painters' lettering has a least size, so they paint large. */
void zary_picture_paint_small (const ZaryPicture *self, const ZaryCanvas *canvas, ZaryRect area)
{
  cairo_save (canvas->cr);
  cairo_translate (canvas->cr, area.x, area.y);
  cairo_scale (canvas->cr, SMALL_SCALE, SMALL_SCALE);
  zary_picture_paint_bare (self, canvas,
                           (ZaryRect){ 0, 0, area.width / SMALL_SCALE, area.height / SMALL_SCALE });
  cairo_restore (canvas->cr);
}

char *zary_picture_describe (const ZaryPicture *self)
{
  g_auto (ZaryCaption) caption = { 0 };
  zary_picture_get_caption (self, &caption);
  g_autofree char *asked = g_strjoin ("\n", caption.title, caption.question, caption.given, NULL);
  return g_strjoin ("\n", asked, caption.answer, NULL);
}

void zary_picture_free (ZaryPicture *self)
{
  if (self == NULL)
    return;
  g_object_unref (self->answer);
  zary_fields_free (self->settings);
  g_free ((gpointer) self->look);
  g_free (self);
}

void zary_caption_clear (ZaryCaption *caption)
{
  g_clear_pointer (&caption->title, g_free);
  g_clear_pointer (&caption->question, g_free);
  g_clear_pointer (&caption->answer, g_free);
  g_clear_pointer (&caption->given, g_free);
  g_clear_pointer (&caption->working, g_free);
}
