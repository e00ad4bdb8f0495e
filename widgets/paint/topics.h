/* The pictures that each topic has. */
#pragma once

#include "widgets/paint/picture.h"

/* Ended by NULL. The first that passes its check is the default. */
const ZaryView *const *zary_views_of_topic (const ZaryTopic *topic);
/* The view called @name. Without a name: the one in the "view" setting, or else the default. */
ZaryPicture *zary_picture_choose (const ZaryTopic *topic, const char *name, ZaryAnswer *answer,
                                  const ZaryFields *settings, GError **error);
