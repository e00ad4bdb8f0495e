#include "core/nardy/formats/clipboard.h"

#include <glib/gi18n-lib.h>

#include "core/base/error.h"
#include "core/nardy/formats/gnubg-id.h"
#include "core/nardy/formats/own-numbers.h"
#include "core/nardy/formats/signed-boards.h"
#include "core/nardy/formats/text.h"
#include "core/nardy/formats/xgid.h"

#define VARIANT "(?:short|long|короткие|длинные)"
#define SIDE_NAME "(?:me|opp)\\h*+="
#define STACK "(?:bar|бар|\\d++)(?:[x*×х]\\d++)?+"
#define SIDE SIDE_NAME "(?:\\h*+" STACK "(?:,\\s*+" STACK "){0,30}+)?+"
#define BASE64 "[A-Za-z0-9+/]"
#define BASE64_WORD(length) "(?<![\\w+/])" BASE64 length "(?![\\w+/])"
#define XGID_FIELDS(count) "(?::[-\\w]++)" count
#define NAMED_XGID "(?:XGID\\h*+=\\h*+)++([^\\s:]*+" XGID_FIELDS ("{0,20}+") ")"
#define ALONE(pattern) "\\A\\s*+(" pattern ")\\s*+\\z"
#define MARKUP "[<\\[]/?\\w{1,9}[>\\]]"
#define LABELLED(label) label "\\h*+[:=](?:\\h*+" MARKUP "){0,4}+\\h*+([^\\s.,;)\\[\\]<]++)"

enum {
  /* GRegex checks the rest of the text again for each match, which would stall on a whole book. */
  MAX_GUESSES = 100,
};

typedef struct {
  ZaryPosition position;
  ZaryRoll roll;
} Found;

/* Reads @part, which was picked out of @text. */
typedef gboolean (*ReadFunc) (Found *found, const char *part, const char *text, GError **error);

/* A way in which a position may appear. */
typedef struct {
  const char *pattern; /* its first group is the part to read */
  ReadFunc read;
  gboolean is_guess; /* ordinary words can match too, so a failure is no fault to report */
} Form;

char *zary_position_to_clipboard_text (const ZaryPosition *self, ZaryRoll roll)
{
  if (self->variant == ZARY_VARIANT_LONG)
    return zary_position_to_text (self);

  g_autofree char *text = zary_position_to_text (self);
  g_autofree char *gnubg_id = zary_position_to_gnubg_id (self);
  g_autofree char *xgid = zary_position_to_xgid (self, roll);
  return g_strdup_printf ("%s\nPosition ID: %s\n%s", text, gnubg_id, xgid);
}

static GMatchInfo *search (const char *pattern, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_CASELESS, 0, NULL);
  GMatchInfo *match = NULL;

  g_assert (regex != NULL);
  g_regex_match (regex, text, 0, &match);
  return match;
}

/* Position text has no dice, but Copy writes it above an XGID that has. */
static gboolean read_text (Found *found, const char *part, const char *text, GError **error)
{
  if (!zary_position_parse (&found->position, part, error))
    return FALSE;

  g_autoptr (GMatchInfo) match = search (NAMED_XGID, text);
  g_autofree char *xgid = g_match_info_matches (match) ? g_match_info_fetch (match, 1) : NULL;
  Found twin;

  if (xgid != NULL && zary_position_from_xgid (&twin.position, &twin.roll, xgid, NULL) &&
      zary_position_equal (&twin.position, &found->position))
    found->roll = twin.roll;
  return TRUE;
}

static gboolean read_xgid (Found *found, const char *part, const char *text, GError **error)
{
  return zary_position_from_xgid (&found->position, &found->roll, part, error);
}

static gboolean read_address (Found *found, const char *part, const char *text, GError **error)
{
  g_autofree char *unescaped = g_uri_unescape_string (part, NULL);
  g_autofree char *id = g_utf8_make_valid (unescaped != NULL ? unescaped : part, -1);
  return read_xgid (found, id, text, error);
}

static gboolean read_fibs (Found *found, const char *part, const char *text, GError **error)
{
  return zary_position_from_fibs (&found->position, &found->roll, part, error);
}

static gboolean read_snowie (Found *found, const char *part, const char *text, GError **error)
{
  return zary_position_from_snowie (&found->position, &found->roll, part, error);
}

static gboolean read_own_numbers (Found *found, const char *part, const char *text, GError **error)
{
  return zary_position_from_own_numbers (&found->position, &found->roll, part, error);
}

static gboolean refuse_ogid (Found *found, const char *part, const char *text, GError **error)
{
  return zary_refuse (error, _ ("This is an OGID, and programs disagree on whose turn it gives. "
                                "Copy the position as an XGID instead."));
}

/* The Match ID is either joined to the Position ID by a colon, where only their lengths tell them
 * apart, or labelled elsewhere in the text. */
static gboolean read_gnubg (Found *found, const char *part, const char *text, GError **error)
{
  g_auto (GStrv) ids = g_strsplit (part, ":", 2);

  if (ids[1] != NULL && *ids[1] != '\0') {
    int longer = strlen (ids[1]) > strlen (ids[0]);
    return zary_position_from_gnubg_id (&found->position, ids[longer], error) &&
           zary_roll_from_match_id (&found->roll, ids[1 - longer], error);
  }
  if (!zary_position_from_gnubg_id (&found->position, ids[0], error))
    return FALSE;

  g_autoptr (GMatchInfo) label = search (LABELLED ("(?:Match\\h?ID|ID\\hматча)"), text);
  g_autofree char *match_id = g_match_info_matches (label) ? g_match_info_fetch (label, 1) : NULL;
  return match_id == NULL || zary_roll_from_match_id (&found->roll, match_id, error);
}

static gboolean refuse_match_id (Found *found, const char *part, const char *text, GError **error)
{
  return zary_refuse (error, _ ("12 characters make a Match ID, which holds no checkers. Add the "
                                "Position ID, which has 14."));
}

/* From the surest sign of a position to the weakest. */
static const Form forms[] = {
  /* Position text alone, of which no part may be passed over; then within other text. */
  { ALONE (VARIANT "|(?:" VARIANT "\\h++)?" SIDE_NAME "\\N*+"), read_text },
  { "\\b(" VARIANT "\\s++" SIDE ",?\\s++" SIDE ")(?![-\\w*×]|,\\S)", read_text },
  /* The lines of other programs. */
  { "\\b(board:[^:\\s]*+:[^:\\s]*+(?::-?\\d++){10,60}+)", read_fibs },
  { "(?<![\\d;])((?:\\d{1,5}+;){5}[^;\\n]{0,60}+;[^;\\n]{0,60}+(?:;-?\\d++){30,40}+)",
    read_snowie },
  { "\\b((?:(?:white|black|turn|dice)=[\\w:,]*+\\h*+){0,3}(?:white|black)=\\d++:[\\w:,]*+(?:\\h++(?"
    ":white|black|turn|dice)=[\\w:,]*+){0,3}+)",
    read_own_numbers },
  /* An XGID: in an address, with its name, and without. */
  { "(?:XGID(?:=|%3D))++([-\\w]*+%[-\\w%:]++)", read_address },
  { NAMED_XGID, read_xgid },
  { "(?<![-–—\\w])((?:[-\\w]{20,32}+|(?=[-\\w]{0,26}+[–—])[-–—\\w]{9,32}+)" XGID_FIELDS (
        "{4,20}+") ")",
    read_xgid },
  { "\\b([0-9a-p]{1,15}+:[0-9a-p]{1,15}+:[NWB]\\d[A-Z])\\b", refuse_ogid },
  /* A GNU Backgammon ID: labelled, as a pair, and as a bare word. */
  { LABELLED ("(?:Position|GNU\\h?(?:BG|Backgammon))\\h?ID"), read_gnubg },
  { "(" BASE64_WORD ("{11,15}") ":" BASE64_WORD ("{11,15}") ")", read_gnubg },
  { "(" BASE64_WORD ("{14}") "(?::" BASE64 "++)?)", read_gnubg, TRUE },
  /* What is left is damaged, and is read only to name the fault. */
  { "(?s)\\A(?=.*?\\b" SIDE_NAME ")(.*+)", read_text },
  { ALONE (BASE64 "{12}"), refuse_match_id },
  { ALONE ("\\S{10,30}+"), read_gnubg },
  { ALONE (VARIANT "\\N*+"), read_text },
};

/* Returns FALSE without setting @error when @text holds nothing in this form. */
static gboolean read_form (const Form *form, Found *found, const char *text, GError **error)
{
  g_autoptr (GMatchInfo) match = search (form->pattern, text);

  for (int i = 0; i < MAX_GUESSES && g_match_info_matches (match); i++) {
    g_autofree char *part = g_match_info_fetch (match, 1);
    if (!form->is_guess)
      return form->read (found, part, text, error);
    if (form->read (found, part, text, NULL))
      return TRUE;
    g_match_info_next (match, NULL);
  }
  return FALSE;
}

gboolean zary_position_find (ZaryPosition *self, ZaryRoll *roll, const char *text, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  for (guint i = 0; i < G_N_ELEMENTS (forms); i++) {
    Found found = { .roll = ZARY_NO_ROLL };
    GError *fault = NULL;

    if (read_form (&forms[i], &found, valid, &fault)) {
      *self = found.position;
      if (roll != NULL)
        *roll = found.roll;
      return TRUE;
    }
    if (fault != NULL) {
      g_propagate_error (error, fault);
      return FALSE;
    }
  }
  return zary_refuse (error,
                      _ ("No position was found. Give text such as “%s”, a GNU Backgammon ID or "
                         "an XGID."),
                      "short me=13 opp=8");
}
