#include "core/dice/words/examples.h"

#include <glib/gi18n-lib.h>

const ZaryDiceExample zary_dice_examples[] = {
  { "2d6+3", N_ ("Two dice and a bonus") },
  { "d20+d4-2", N_ ("Dice of different kinds") },
  { "4d6dl1", N_ ("Drop the lowest die") },
  { "2d20kh1", N_ ("Keep the higher: advantage") },
  { "2d20kl1", N_ ("Keep the lower: disadvantage") },
  { "2d6ro<=2", N_ ("Reroll ones and twos once") },
  { "4d6rr1kh3", N_ ("Reroll ones until none is left") },
  { "2d6min3", N_ ("Count lower faces as 3") },
  { "3d6!", N_ ("A six adds another die") },
  { "5d10!!kh3", N_ ("Tens roll on, then keep three") },
  { "10d10cs>=8", N_ ("Count successes") },
  { "5d10cs>=6f1", N_ ("Ones cancel successes") },
  { "4dF", N_ ("Fate dice: minus, blank and plus") },
  { "2d{1,2,2,3,3,4}", N_ ("Your own faces") },
  { "d{1..5,6:3}", N_ ("A loaded die") },
  { "max(d8!,d6!)", N_ ("The better of two rolls") },
  { "3d6*5", N_ ("Multiply the total") },
  { NULL },
};
