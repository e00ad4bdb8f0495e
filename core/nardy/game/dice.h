/* Dice for playing, from the system's random source: there is no seed that could tell what comes.
 */
#pragma once

/* A face from 1 to 6. */
int zary_throw_die (void);
