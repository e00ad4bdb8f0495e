#include "core/dice/words/examples.h"

#include <glib/gi18n-lib.h>

static const ZaryDiceExample role_playing[] = {
  { "2d20kh1+5 >= 15", N_ ("Hit armour class 15 with advantage") },
  { "d20+5 > d20+3", N_ ("Win an opposed roll") },
  { "2d6+2 = 7..9", N_ ("A partial success: 7 to 9") },
  { "4d6dl1 >= 15", N_ ("An ability score of 15 or more") },
  { "a:=d20; if(a=20, 4d6+3, if(a+5>=15, 2d6+3, 0))",
    N_ ("Mean damage, with misses and criticals") },
  { "if(d20+2>=15, floor(8d6/2), 8d6)", N_ ("A fireball, with half damage on a save") },
  { "2d6ro<=2", N_ ("Damage with ones and twos rerolled once") },
  { "max(d8!,d6!) >= 4", N_ ("Exploding trait die and wild die") },
  { "4dF+2 >= 3", N_ ("Reach 3 on Fate dice") },
  { NULL },
};

static const ZaryDiceExample pools[] = {
  { "for n=1..10: (n)d6cs6 >= 1", N_ ("A six in pools of 1 to 10 dice") },
  { "10d10cs>=8 >= 3", N_ ("Three successes on ten dice") },
  { "5d10cs>=6f1 >= 1", N_ ("Succeed when ones cancel successes") },
  { "{d6,d8,d10}kh2 >= 11", N_ ("The best two of a mixed pool") },
  { "5d10!!kh3 >= 25", N_ ("Roll five and keep three, with tens rolling on") },
  { NULL },
};

static const ZaryDiceExample board_games[] = {
  { "straight(5d6) >= 5", N_ ("Yahtzee: a large straight in one roll") },
  { "match(5d6) >= 3", N_ ("Yahtzee: three of a kind in one roll") },
  { "2d6 = {5,6,9}", N_ ("Catan: a settlement on 5, 6 and 9 produces") },
  { "3d[d6=d6] >= 1", N_ ("Monopoly: a double within three tries") },
  { NULL },
};

static const ZaryDiceExample wargames[] = {
  { "10d[(d6>=3)*(d6>=4)*(d6<5)] >= 3", N_ ("Ten shots hit, wound and get past the armour") },
  { "a:=3d6; b:=2d6; (highest(a)>highest(b))+(nth(a,2)>nth(b,2)) = 2",
    N_ ("Risk: the defender loses two armies") },
  { "for t=2..12: 2d6 >= t", N_ ("A charge at each distance") },
  { NULL },
};

static const ZaryDiceExample classroom[] = {
  { "10d{0,1} = 5", N_ ("Five heads in ten tosses of a coin") },
  { "d6*d6 >= 18", N_ ("The product of two dice") },
  { "abs(d6-d6) <= 1", N_ ("Two dice differ by at most one") },
  { "d{1..5,6:3} = 6", N_ ("A six on a loaded die") },
  { "for n=1..6: match((n)d6) >= 2", N_ ("A pair among 1 to 6 dice") },
  { NULL },
};

const ZaryDiceGenre zary_dice_gallery[] = {
  { N_ ("Role-playing games"), role_playing },
  { N_ ("Dice pools"), pools },
  { N_ ("Board games"), board_games },
  { N_ ("Wargames"), wargames },
  { N_ ("In class"), classroom },
  { NULL },
};
