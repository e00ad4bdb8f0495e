/* The numbers behind a picture, painted as a table. */
#pragma once

#include "widgets/paint/picture.h"

/* A long table goes on in blocks side by side, and says so if it still does not fit. That of a
 * concealed picture has blanks to fill in. */
void zary_numbers_paint (const ZaryPicture *picture, const ZaryCanvas *canvas, ZaryRect area);
