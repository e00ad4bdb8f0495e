#include "widgets/paint/topics.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/dice/topic.h"
#include "core/fair/topic.h"
#include "core/nardy/review/topic.h"
#include "core/nardy/topic.h"
#include "widgets/paint/dice/views.h"
#include "widgets/paint/fair/views.h"
#include "widgets/paint/nardy/game/views.h"
#include "widgets/paint/nardy/views.h"
#include "widgets/paint/rps/views.h"

const ZaryView *const *zary_views_of_topic (const ZaryTopic *topic)
{
  static const struct {
    const ZaryTopic *topic;
    const ZaryView *const *views;
  } painters[] = {
    { &zary_dice_topic, zary_dice_views }, { &zary_nardy_topic, zary_nardy_views },
    { &zary_game_topic, zary_game_views }, { &zary_rps_topic, zary_rps_views },
    { &zary_fair_topic, zary_fair_views },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (painters); i++)
    if (painters[i].topic == topic)
      return painters[i].views;
  g_assert_not_reached ();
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
