#include "widgets/paint/picture.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/dice/topic.h"
#include "core/nardy/topic.h"
#include "widgets/paint/nardy/views.h"

const ZaryView *const *zary_views_of_topic (const ZaryTopic *topic)
{
  static const struct {
    const ZaryTopic *topic;
    const ZaryView *const *views;
  } painters[] = {
    { &zary_dice_topic, zary_dice_views },
    { &zary_nardy_topic, zary_nardy_views },
    { &zary_rps_topic, zary_rps_views },
    { &zary_fair_topic, zary_fair_views },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (painters); i++)
    if (painters[i].topic == topic)
      return painters[i].views;
  g_assert_not_reached ();
}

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

static const ZaryView *find_view (const ZaryView *const *views, const char *name, GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);
  for (gsize i = 0; views[i] != NULL; i++) {
    if (g_str_equal (views[i]->name, name))
      return views[i];
    g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", views[i]->name);
  }
  zary_refuse (error, _ ("There is no view “%s”. Choose one of these: %s."), name, names->str);
  return NULL;
}

ZaryPicture *zary_picture_choose (const ZaryTopic *topic, const char *name, ZaryAnswer *answer,
                                  const ZaryFields *settings, GError **error)
{
  const ZaryView *const *views = zary_views_of_topic (topic);
  const ZaryView *first = views[0];
  g_assert (first != NULL);
  if (name != NULL) {
    const ZaryView *view = find_view (views, name, error);
    return view != NULL ? zary_picture_new (view, answer, settings, error) : NULL;
  }

  const ZaryView *shown = find_view (views, zary_fields_get (settings, "view", ""), NULL);
  ZaryPicture *picture = shown != NULL ? zary_picture_new (shown, answer, settings, NULL) : NULL;
  for (gsize i = 0; picture == NULL && views[i] != NULL; i++)
    picture = zary_picture_new (views[i], answer, settings, NULL);
  /* If none applies, the default view says why. */
  return picture != NULL ? picture : zary_picture_new (first, answer, settings, error);
}

void zary_picture_get_caption (const ZaryPicture *self, ZaryCaption *caption)
{
  self->view->describe (self, caption);
  if (self->concealed)
    g_clear_pointer (&caption->answer, g_free);
}

char *zary_picture_describe (const ZaryPicture *self)
{
  g_auto (ZaryCaption) caption = { 0 };
  zary_picture_get_caption (self, &caption);
  return g_strjoin ("\n", caption.title, caption.question, caption.answer, NULL);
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
}
