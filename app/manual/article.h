/* A page of docs/, read from the copy that is compiled in. An address is a page's path there, with
 * an optional anchor: "ru/dice.md#limits". */
#pragma once

#include <glib.h>

typedef enum {
  ZARY_PASSAGE_TITLE,
  ZARY_PASSAGE_HEADING,
  ZARY_PASSAGE_PARAGRAPH,
  ZARY_PASSAGE_ITEM,
  ZARY_PASSAGE_CODE,
  ZARY_PASSAGE_CELL,
} ZaryPassageKind;

typedef struct {
  ZaryPassageKind kind;
  char *markup; /* for a GtkLabel; each link holds an address */
  char *text;   /* the same, plain */
  int number;   /* of an item in a numbered list, or 0 */
  int row;      /* of a cell; the header is row 0 */
  int column;
} ZaryPassage;

typedef struct {
  char *path;
  GArray *passages; /* ZaryPassage; the first is the title */
  GPtrArray *links; /* the address of every link that stays within docs/, in order */
} ZaryArticle;

/* The page that @address is on, or NULL. Pictures are left out: the window itself is at hand. */
ZaryArticle *zary_article_read (const char *address);
void zary_article_free (ZaryArticle *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZaryArticle, zary_article_free)

const char *zary_article_get_title (const ZaryArticle *self);
/* The index of the heading that @address names: 0 without an anchor, -1 for an unknown one. */
int zary_article_find (const ZaryArticle *self, const char *address);
