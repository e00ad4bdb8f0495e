#include "core/dice/tree/function.h"

gint64 zary_pool_function_apply (ZaryPoolFunction function, ZaryDiceTest argument,
                                 const GArray *dice)
{
  const gint64 *values = (gconstpointer) dice->data;
  gint64 length = dice->len;
  gint64 result = 0;
  gint64 alike = 0; /* the dice so far that show this face */
  gint64 run = 0;   /* the consecutive faces down to it */
  for (gint64 i = 0; i < length; i++) {
    gint64 step = i > 0 ? values[i - 1] - values[i] : G_MAXINT64;
    alike = step == 0 ? alike + 1 : 1;
    run = step <= 1 ? run + step : 1;
    switch (function) {
    case ZARY_FUNCTION_COUNT:
      result += zary_dice_test_passes (argument, values[i]);
      break;
    case ZARY_FUNCTION_HIGHEST:
      result += i < argument.value ? values[i] : 0;
      break;
    case ZARY_FUNCTION_LOWEST:
      result += length - i <= argument.value ? values[i] : 0;
      break;
    case ZARY_FUNCTION_NTH:
      result += i + 1 == argument.value ? values[i] : 0;
      break;
    case ZARY_FUNCTION_MATCH:
      result = MAX (result, alike);
      break;
    case ZARY_FUNCTION_SETS:
      result += alike == MAX (argument.value, 1);
      break;
    case ZARY_FUNCTION_STRAIGHT:
      result = MAX (result, run);
      break;
    }
  }
  return result;
}
