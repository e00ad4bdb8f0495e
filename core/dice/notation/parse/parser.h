/* What the stages of the parser share. Each fails through the scanner's error. */
#pragma once

#include "core/dice/notation/scanner.h"

typedef struct {
  ZaryScanner scanner;
  guint least_depth; /* of endless dice */
  guint brackets;    /* open now */
  guint uses;        /* the NAMEs and CALLs so far */
  GPtrArray *notes;
  guint noted; /* a bit for each kind of note */
} ZaryParser;

/* Takes @node, which is complete, began at the character @start and ends here. Returns it measured,
 * or the number that it comes to; NULL past a limit. */
ZaryDiceNode *zary_parser_finish (ZaryParser *self, int start, ZaryDiceNode *node);
ZaryDiceNode *zary_parser_make_number (ZaryParser *self, int start, gint64 number);
/* Takes @node and multiplies it by @factor. */
ZaryDiceNode *zary_parser_make_multiple (ZaryParser *self, int start, ZaryDiceNode *node,
                                         gint64 factor);
/* Takes @node, and refuses it if it holds a division that is not rounded. NULL stays NULL. */
ZaryDiceNode *zary_parser_need_whole (ZaryParser *self, ZaryDiceNode *node);
/* Gives @child to @node. FALSE if it is NULL. */
gboolean zary_parser_adopt (ZaryDiceNode *node, ZaryDiceNode *child);

/* Steps over the bracket that comes next, and over its pair. */
gboolean zary_parser_open (ZaryParser *self, int *opening);
gboolean zary_parser_close (ZaryParser *self, int opening);
