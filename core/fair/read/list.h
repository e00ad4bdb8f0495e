/* A plain list: lines of throws or of counts, with titles and remarks among them. */
#pragma once

#include "core/fair/read/reader.h"

gboolean zary_list_read (ZaryReader *reader, GError **error);
