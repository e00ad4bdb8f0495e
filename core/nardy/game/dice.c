#include "core/nardy/game/dice.h"

#include <errno.h>
#include <sys/random.h>

#include "core/nardy/board/roll.h"

int zary_throw_die (void)
{
  /* The last few values of a byte would favour the low faces. */
  const int fair_values = (G_MAXUINT8 + 1) / ZARY_N_FACES * ZARY_N_FACES;
  guint8 byte = 0;

  do {
    if (getentropy (&byte, sizeof byte) != 0)
      g_error ("The system has no random source: %s", g_strerror (errno));
  } while (byte >= fair_values);
  return 1 + byte % ZARY_N_FACES;
}
