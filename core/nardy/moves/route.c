#include "core/nardy/moves/route.h"

/* The places that one checker passes through, as notation tells it. */
typedef struct {
  int from, to;
  ZaryPlaces stops; /* on the way, and written out */
  ZaryPlaces hits;
  int repeats;
} Journey;

typedef struct {
  int count;
  Journey list[ZARY_MAX_STEPS];
} Journeys;

ZaryPosition zary_route_apply (const ZaryRoute *self, const ZaryPosition *position, int n_steps)
{
  g_assert (n_steps >= 0 && n_steps <= self->n_steps);

  ZaryPosition after = *position;
  for (const ZaryStep *step = self->steps; step < self->steps + n_steps; step++) {
    g_assert (after.checkers[ZARY_SIDE_ME][step->from] > 0);
    after.checkers[ZARY_SIDE_ME][step->from]--;
    after.checkers[ZARY_SIDE_ME][step->to]++;
    if (step->hits) {
      after.checkers[ZARY_SIDE_OPP][step->to]--;
      after.checkers[ZARY_SIDE_OPP][ZARY_PLACE_BAR]++;
    }
  }
  return after;
}

int zary_route_get_pips (const ZaryRoute *self)
{
  int pips = 0;
  for (int i = 0; i < self->n_steps; i++)
    pips += self->steps[i].from - self->steps[i].to;
  return pips;
}

ZaryPlaces zary_route_get_places (const ZaryRoute *self)
{
  ZaryPlaces places = 0;
  for (int i = 0; i < self->n_steps; i++)
    places |= ZARY_PLACE_BIT (self->steps[i].from) | ZARY_PLACE_BIT (self->steps[i].to);
  return places;
}

/* Continues the journey that ends where @step starts, or begins another. */
static void add_step (Journeys *journeys, const ZaryStep *step, ZaryPlaces shown)
{
  Journey *journey = journeys->list;
  const Journey *end = journeys->list + journeys->count;

  while (journey < end && journey->to != step->from)
    journey++;
  if (journey < end) {
    journey->stops |= ZARY_PLACE_BIT (step->from) & (journey->hits | shown);
  } else {
    *journey = (Journey){ .from = step->from, .repeats = 1 };
    journeys->count++;
  }
  journey->to = step->to;
  if (step->hits)
    journey->hits |= ZARY_PLACE_BIT (step->to);
}

/* Leaves the later of two like journeys with no repeats. */
static void fold_repeats (Journeys *journeys)
{
  for (int i = journeys->count - 1; i > 0; i--)
    for (int j = 0; j < i; j++) {
      Journey *later = &journeys->list[i];
      Journey *earlier = &journeys->list[j];
      if (later->from == earlier->from && later->to == earlier->to &&
          later->stops == earlier->stops) {
        earlier->repeats += later->repeats;
        earlier->hits |= later->hits;
        later->repeats = 0;
      }
    }
}

static void append_place (GString *text, int place)
{
  if (place == ZARY_PLACE_BAR)
    g_string_append (text, "bar");
  else if (place == ZARY_PLACE_OFF)
    g_string_append (text, "off");
  else
    g_string_append_printf (text, "%d", place);
}

static void append_journey (GString *text, const Journey *journey)
{
  if (text->len > 0)
    g_string_append_c (text, ' ');
  append_place (text, journey->from);
  for (ZaryPlaces left = journey->stops | ZARY_PLACE_BIT (journey->to); left != 0;) {
    int place = zary_places_highest (left);
    left &= ~ZARY_PLACE_BIT (place);
    g_string_append_c (text, '/');
    append_place (text, place);
    if (journey->hits & ZARY_PLACE_BIT (place))
      g_string_append_c (text, '*');
  }
  if (journey->repeats > 1)
    g_string_append_printf (text, "(%d)", journey->repeats);
}

char *zary_route_to_text (const ZaryRoute *self, ZaryPlaces shown)
{
  Journeys journeys = { 0 };
  GString *text = g_string_new (NULL);

  for (int from = ZARY_PLACE_BAR; from >= 1; from--)
    for (int i = 0; i < self->n_steps; i++)
      if (self->steps[i].from == from)
        add_step (&journeys, &self->steps[i], shown);
  fold_repeats (&journeys);
  for (int i = 0; i < journeys.count; i++)
    if (journeys.list[i].repeats > 0)
      append_journey (text, &journeys.list[i]);
  return g_string_free (text, FALSE);
}
