#include "tests/app/pages/dice/page-driver.h"

#include "widgets/input.h"

Driver *dice_driver_new (void)
{
  Driver *driver = driver_new ();

  driver_show_page (driver, "dice");
  return driver;
}

void dice_driver_fill (Driver *driver, const char *id, const char *text)
{
  driver_fill (driver, driver_find (driver, id), text);
}

const char *dice_driver_read (Driver *driver, const char *id)
{
  return zary_input_get_text (ZARY_INPUT (driver_find (driver, id)));
}

void dice_driver_click (Driver *driver, const char *id)
{
  driver_click (driver, driver_find (driver, id));
}

void dice_driver_assert_headline (Driver *driver, const char *number)
{
  g_autofree char *start = g_strndup (driver_get_headline (driver), strlen (number));

  g_assert_cmpstr (start, ==, number);
}

void dice_driver_assert_setting (Driver *driver, const char *key, const char *value)
{
  g_autoptr (ZaryFields) question = zary_fields_new ();
  g_autoptr (ZaryFields) view = zary_fields_new ();

  zary_page_model_save (driver_get_model (driver), question, view);
  g_assert_cmpstr (zary_fields_get (view, key, NULL), ==, value);
}
