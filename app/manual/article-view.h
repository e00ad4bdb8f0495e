/* An article of the manual, which scrolls. Signal: "followed", with the address of a link. */
#pragma once

#include <adwaita.h>

#include "app/manual/article.h"

#define ZARY_TYPE_ARTICLE_VIEW (zary_article_view_get_type ())
G_DECLARE_FINAL_TYPE (ZaryArticleView, zary_article_view, ZARY, ARTICLE_VIEW, AdwBin)

/* With the passage at index @top at the top. */
void zary_article_view_show (ZaryArticleView *self, const ZaryArticle *article, int top);
