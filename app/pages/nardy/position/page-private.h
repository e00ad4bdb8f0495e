/* The nardy page, whose files each do one job:
 *   page.c      the class, and what the board, the grid and the list report
 *   actions.c   the toolbar, the tabs and the clipboard
 *   storage.c   to and from fields
 *   results.c   an answer, on the board and beside it
 *   headline.c  the one figure that is shown largest */
#pragma once

#include "app/pages/nardy/position/goal-chooser.h"
#include "app/pages/nardy/position/history.h"
#include "app/pages/nardy/position/page.h"
#include "app/pages/nardy/position/play-list.h"
#include "widgets/figures.h"
#include "widgets/headline.h"
#include "widgets/helpers.h"
#include "widgets/input.h"
#include "widgets/nardy/board-view.h"
#include "widgets/nardy/race-graph.h"
#include "widgets/nardy/roll-grid.h"

typedef enum {
  ZARY_TAB_PLAYS,
  ZARY_TAB_TRIES,
  ZARY_TAB_SHOTS, /* short nardy only */
  ZARY_TAB_RULES, /* long nardy only */
  ZARY_TAB_RACE,
} ZaryNardyTab;

struct _ZaryNardyPage {
  ZaryPage parent_instance;

  ZaryNardyHistory history;
  gboolean loaded;
  ZaryGoal goals[ZARY_N_VARIANTS];
  ZaryRules rules;

  ZaryNardyTab tab;
  ZaryPreview preview;
  gboolean home_left;
  ZaryPlayer placing;
  gboolean picking;

  GActionMap *actions;

  GtkMenuButton *board_menu_button;
  GMenuModel *board_menu;
  ZaryBoardView *board;
  GtkWidget *banner;
  GtkLabel *banner_label;
  GtkWidget *banner_clear;
  GtkWidget *shots_tab;
  GtkWidget *rules_tab;
  ZaryGoalChooser *goal_chooser;
  ZaryInput *tries;
  ZaryHeadline *headline;
  GtkLabel *subhead;
  GtkLabel *warning;
  ZaryRollGrid *grid;
  GtkWidget *reason_row;
  GtkLabel *reason;
  GtkWidget *reason_close;
  GtkWidget *hint;
  ZaryPlayList *play_list;
  GtkWidget *rules_box;
  ZaryFigures *figures;
  ZaryRaceGraph *race_graph;
  GtkLabel *method_note;
  GtkLabel *footnote;
};

/* page.c */

const ZaryBoard *zary_nardy_page_get_board (ZaryNardyPage *self);
ZaryBoardLook zary_nardy_page_get_look (ZaryNardyPage *self);
/* Everything but the tries, which are text; with the roll, shots or race that the tab shows. */
ZaryNardyQuestion zary_nardy_page_get_question (ZaryNardyPage *self);
/* Whether a click on a cell ticks it. It never does while the ticks cannot be seen. */
gboolean zary_nardy_page_is_ticking (ZaryNardyPage *self);
/* Makes @board the one on show, as a step of undo. */
void zary_nardy_page_edit (ZaryNardyPage *self, const ZaryBoard *board);
/* Forgets which play was chosen. With @played, the suggested one is shown as made. */
void zary_nardy_page_reset_preview (ZaryNardyPage *self, gboolean played);
/* Brings the controls into line with the state above. */
void zary_nardy_page_sync (ZaryNardyPage *self);
/* The same, and asks again. */
void zary_nardy_page_update (ZaryNardyPage *self);
/* The same, after a change that leaves the chosen play without meaning. */
void zary_nardy_page_update_afresh (ZaryNardyPage *self);
/* A message across the board, until the next change. NULL takes it away. */
void zary_nardy_page_announce (ZaryNardyPage *self, const char *message, gboolean offer_clear);

/* actions.c */

const char *zary_nardy_tab_get_name (ZaryNardyTab tab);
ZaryNardyTab zary_nardy_tab_from_name (const char *name, ZaryNardyTab fallback);
void zary_nardy_page_init_actions (ZaryNardyPage *self);
void zary_nardy_page_sync_actions (ZaryNardyPage *self);
void zary_nardy_page_undo (ZaryPage *page);
void zary_nardy_page_redo (ZaryPage *page);
void zary_nardy_page_copy (ZaryPage *page);
void zary_nardy_page_paste (ZaryPage *page, const char *text);

/* storage.c */

void zary_nardy_page_write_example (ZaryFields *fields, ZaryFields *view);
void zary_nardy_page_load (ZaryPage *page, const ZaryFields *fields, const ZaryFields *view);
void zary_nardy_page_save (ZaryPage *page, ZaryFields *fields, ZaryFields *view);
void zary_nardy_page_extend (ZaryPage *page, ZaryFields *fields);
void zary_nardy_page_load_memory (ZaryPage *page, const ZaryFields *memory);
void zary_nardy_page_save_memory (ZaryPage *page, ZaryFields *memory);

/* results.c */

void zary_nardy_page_show_answer (ZaryPage *page, ZaryAnswer *answer, const GError *error);
void zary_nardy_page_show_board (ZaryNardyPage *self);

/* headline.c; it also fills the figures, which the caller has cleared. */

void zary_nardy_page_show_headline (ZaryNardyPage *self, ZaryNardyAnswer *answer);
