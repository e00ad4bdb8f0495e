/* What the dice page's window tests share. */
#pragma once

#include "app/pages/page.h"
#include "tests/support/driver.h"

/* A first start, on the dice page. */
Driver *dice_driver_new (void);

/* @id names a ZaryInput. The text is borrowed. */
void dice_driver_fill (Driver *driver, const char *id, const char *text);
const char *dice_driver_read (Driver *driver, const char *id);
void dice_driver_click (Driver *driver, const char *id);

/* Asserts that the headline starts with @number. */
void dice_driver_assert_headline (Driver *driver, const char *number);
/* Asserts what the page would save under [View]; NULL for nothing. */
void dice_driver_assert_setting (Driver *driver, const char *key, const char *value);
