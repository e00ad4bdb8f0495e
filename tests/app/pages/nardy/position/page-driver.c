#include "tests/app/pages/nardy/position/page-driver.h"

#include "core/nardy/formats/text.h"

static ZaryBoardView *get_board (Driver *driver)
{
  return ZARY_BOARD_VIEW (driver_find (driver, "board"));
}

Driver *nardy_start (void)
{
  Driver *driver = driver_new ();

  driver_show_page (driver, "nardy");
  nardy_paste (driver, NARDY_SPARSE);
  return driver;
}

const ZaryBoardScene *nardy_get_scene (Driver *driver)
{
  return zary_board_view_get_scene (get_board (driver));
}

void nardy_click (Driver *driver, const char *id)
{
  driver_click (driver, driver_find (driver, id));
}

void nardy_click_slot (Driver *driver, int point, int slot, int button)
{
  ZaryBoardView *board = get_board (driver);
  ZaryBoardXY at = zary_board_view_locate (board, (ZaryBoardPlace){ point }, slot);

  driver_click_at (driver, GTK_WIDGET (board), at.x, at.y, button);
}

void nardy_drag (Driver *driver, int from, int to)
{
  ZaryBoardView *board = get_board (driver);
  ZaryBoardXY start = zary_board_view_locate (board, (ZaryBoardPlace){ from }, 1);
  ZaryBoardXY end = zary_board_view_locate (board, (ZaryBoardPlace){ to }, 2);

  driver_drag (driver, GTK_WIDGET (board), start.x, start.y, end.x, end.y);
}

void nardy_paste (Driver *driver, const char *text)
{
  gdk_clipboard_set_text (gdk_display_get_clipboard (gdk_display_get_default ()), text);
  driver_press (driver, "ctrl+v");
}

void nardy_choose_goal (Driver *driver, const char *label)
{
  nardy_click (driver, "goal_button");
  driver_click (driver, driver_find_text (driver, label));
}

char *nardy_get_position (Driver *driver)
{
  return zary_position_to_text (&nardy_get_scene (driver)->position);
}
