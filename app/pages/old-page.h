/* For the pages that have no model of their own yet. */
#pragma once

void zary_page_ensure_model (ZaryPage *self);
void zary_page_ask (ZaryPage *self);
void zary_page_touch (ZaryPage *self);
ZaryAnswer *zary_page_get_answer (ZaryPage *self);
gboolean zary_page_is_concealed (ZaryPage *self);
const char *zary_page_get_focus (ZaryPage *self);
void zary_page_drop_focus (ZaryPage *self);
void zary_page_offer_undo (ZaryPage *self, const char *message);
const ZaryTopic *zary_page_get_topic (ZaryPage *self);
void zary_page_load (ZaryPage *self, const ZaryFields *question, const ZaryFields *view,
                     const ZaryFields *memory);
void zary_page_save (ZaryPage *self, ZaryFields *question, ZaryFields *view, ZaryFields *memory);
void zary_page_save_extended (ZaryPage *self, ZaryFields *question, ZaryFields *view);
void zary_page_set_concealed (ZaryPage *self, gboolean concealed);
gboolean zary_page_is_busy (ZaryPage *self);
