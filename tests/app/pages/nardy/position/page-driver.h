/* What the window tests of the nardy page do again and again. */
#pragma once

#include "tests/support/driver.h"
#include "widgets/nardy/board-view.h"

enum {
  LEFT_BUTTON = 1,
  RIGHT_BUTTON = 3,
};

#define NARDY_SPARSE "short me=13 opp=10x2,9x2,6"

/* A first start, with that board pasted on the nardy page. */
Driver *nardy_start (void);
const ZaryBoardScene *nardy_get_scene (Driver *driver);

void nardy_click (Driver *driver, const char *id);
void nardy_click_slot (Driver *driver, int point, int slot, int button);
/* From White's first checker, bar or tray to another of White's places. */
void nardy_drag (Driver *driver, int from, int to);
void nardy_paste (Driver *driver, const char *text);
void nardy_choose_goal (Driver *driver, const char *label);

char *nardy_get_position (Driver *driver);

#define nardy_assert_position(driver, expected)                                                    \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *shown = nardy_get_position (driver);                                          \
    g_assert_cmpstr (shown, ==, expected);                                                         \
  }                                                                                                \
  G_STMT_END
