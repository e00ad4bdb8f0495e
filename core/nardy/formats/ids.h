#pragma once

#include "core/nardy/formats/clipboard.h"
#include "core/nardy/formats/gnubg-id.h"
#include "core/nardy/formats/xgid.h"
