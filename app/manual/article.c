#include "app/manual/article.h"

#include <gio/gio.h>
#include <md4c.h>

#define FOLDER "/org/zary/Zary/docs/"

typedef struct {
  ZaryArticle *article;
  ZaryPassage passage; /* the one being read; its strings are the next two */
  GString *markup;
  GString *text;
  const GRegex *option; /* of the command line, which must not break at its hyphens */
  int next_number;
  gboolean in_link;
  gboolean in_picture;
} Reader;

static void clear_passage (gpointer passage)
{
  g_free (((ZaryPassage *) passage)->markup);
  g_free (((ZaryPassage *) passage)->text);
}

static void end_passage (Reader *self)
{
  if (self->text->len > 0 || self->passage.kind == ZARY_PASSAGE_CELL) {
    self->passage.markup = g_strchomp (g_strdup (self->markup->str));
    self->passage.text = g_strdup (self->text->str);
    g_array_append_val (self->article->passages, self->passage);
  }
  g_string_truncate (self->markup, 0);
  g_string_truncate (self->text, 0);
  self->passage.kind = ZARY_PASSAGE_PARAGRAPH;
}

static int enter_block (MD_BLOCKTYPE type, void *detail, void *reader)
{
  Reader *self = reader;
  ZaryPassage *passage = &self->passage;
  if (type == MD_BLOCK_H) {
    const gboolean is_title = ((const MD_BLOCK_H_DETAIL *) detail)->level == 1;
    passage->kind = is_title ? ZARY_PASSAGE_TITLE : ZARY_PASSAGE_HEADING;
  } else if (type == MD_BLOCK_UL || type == MD_BLOCK_OL) {
    end_passage (self); /* A list may begin inside an item. */
    self->next_number = type == MD_BLOCK_OL;
  } else if (type == MD_BLOCK_LI) {
    passage->kind = ZARY_PASSAGE_ITEM;
    passage->number = self->next_number > 0 ? self->next_number++ : 0;
  } else if (type == MD_BLOCK_CODE) {
    end_passage (self);
    passage->kind = ZARY_PASSAGE_CODE;
  } else if (type == MD_BLOCK_TABLE) {
    passage->row = -1;
  } else if (type == MD_BLOCK_TR) {
    passage->row++;
    passage->column = -1;
  } else if (type == MD_BLOCK_TH || type == MD_BLOCK_TD) {
    passage->kind = ZARY_PASSAGE_CELL;
    passage->column++;
  }
  return 0;
}

static int leave_block (MD_BLOCKTYPE type, void *detail, void *reader)
{
  end_passage (reader);
  return 0;
}

/* NULL if the link leads out of docs/. */
static char *resolve (const char *from, const MD_ATTRIBUTE *link)
{
  g_autofree char *base = g_strconcat ("resource://" FOLDER, from, NULL);
  g_autofree char *relative = g_strndup (link->text, link->size);
  g_autoptr (GUri) base_uri = g_uri_parse (base, G_URI_FLAGS_NONE, NULL);
  g_autoptr (GUri) uri = g_uri_parse_relative (base_uri, relative, G_URI_FLAGS_NONE, NULL);
  if (uri == NULL || !g_str_has_prefix (g_uri_get_path (uri), FOLDER))
    return NULL;
  return g_strjoin ("#", g_uri_get_path (uri) + strlen (FOLDER), g_uri_get_fragment (uri), NULL);
}

static void begin_link (Reader *self, const MD_SPAN_A_DETAIL *link)
{
  char *address = resolve (self->article->path, &link->href);
  if (address == NULL)
    return;
  g_autofree char *tag = g_markup_printf_escaped ("<a href=\"%s\">", address);
  g_string_append (self->markup, tag);
  g_ptr_array_add (self->article->links, address);
  self->in_link = TRUE;
}

static const char *get_tag (MD_SPANTYPE type)
{
  return type == MD_SPAN_CODE ? "tt" : type == MD_SPAN_STRONG ? "b" : "i";
}

static int enter_span (MD_SPANTYPE type, void *detail, void *reader)
{
  Reader *self = reader;
  if (type == MD_SPAN_A)
    begin_link (self, detail);
  else if (type == MD_SPAN_IMG)
    self->in_picture = TRUE;
  else
    g_string_append_printf (self->markup, "<%s>", get_tag (type));
  return 0;
}

static int leave_span (MD_SPANTYPE type, void *detail, void *reader)
{
  Reader *self = reader;
  if (type == MD_SPAN_A) {
    g_string_append (self->markup, self->in_link ? "</a>" : "");
    self->in_link = FALSE;
  } else if (type == MD_SPAN_IMG) {
    self->in_picture = FALSE;
  } else {
    g_string_append_printf (self->markup, "</%s>", get_tag (type));
  }
  return 0;
}

static int add_text (MD_TEXTTYPE type, const MD_CHAR *text, MD_SIZE size, void *reader)
{
  Reader *self = reader;
  if (self->in_picture)
    return 0;
  g_autoptr (GString) plain =
      type == MD_TEXT_SOFTBR ? g_string_new (" ") : g_string_new_len (text, size);
  /* MD4C leaves in the backslash that keeps a bar in code from ending its cell. */
  if (self->passage.kind == ZARY_PASSAGE_CELL)
    g_string_replace (plain, "\\|", "|", 0);
  g_autofree char *escaped = g_markup_escape_text (plain->str, -1);
  g_autofree char *markup = g_regex_replace (self->option, escaped, -1, 0,
                                             "<span allow_breaks=\"false\">\\0</span>", 0, NULL);
  g_string_append (self->text, plain->str);
  g_string_append (self->markup, markup);
  return 0;
}

ZaryArticle *zary_article_read (const char *address)
{
  static const MD_PARSER parser = { .flags = MD_FLAG_TABLES | MD_FLAG_NOHTML,
                                    .enter_block = enter_block,
                                    .leave_block = leave_block,
                                    .enter_span = enter_span,
                                    .leave_span = leave_span,
                                    .text = add_text };
  g_autofree char *path = g_strndup (address, strcspn (address, "#"));
  g_autofree char *resource = g_strconcat (FOLDER, path, NULL);
  g_autoptr (GBytes) source =
      g_resources_lookup_data (resource, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  if (source == NULL)
    return NULL;

  ZaryArticle *self = g_new (ZaryArticle, 1);
  *self = (ZaryArticle){ g_steal_pointer (&path), g_array_new (FALSE, FALSE, sizeof (ZaryPassage)),
                         g_ptr_array_new_with_free_func (g_free) };
  g_array_set_clear_func (self->passages, clear_passage);
  g_autoptr (GString) markup = g_string_new (NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GRegex) option = g_regex_new ("--[a-z][a-z-]*", 0, 0, NULL);
  md_parse (g_bytes_get_data (source, NULL), (MD_SIZE) g_bytes_get_size (source), &parser,
            &(Reader){ .article = self, .markup = markup, .text = text, .option = option });
  return self;
}

void zary_article_free (ZaryArticle *self)
{
  if (self == NULL)
    return;
  g_free (self->path);
  g_array_unref (self->passages);
  g_ptr_array_unref (self->links);
  g_free (self);
}

const char *zary_article_get_title (const ZaryArticle *self)
{
  return g_array_index (self->passages, ZaryPassage, 0).text;
}

/* As the sites that show Markdown make it, so that the same links work there. */
static char *make_anchor (const char *heading)
{
  GString *anchor = g_string_new (NULL);
  for (const char *at = heading; *at != '\0'; at = g_utf8_next_char (at)) {
    const gunichar character = *at == ' ' ? '-' : g_utf8_get_char (at);
    if (character == '-' || g_unichar_isalnum (character))
      g_string_append_unichar (anchor, g_unichar_tolower (character));
  }
  return g_string_free (anchor, FALSE);
}

int zary_article_find (const ZaryArticle *self, const char *address)
{
  const char *wanted = strchr (address, '#');
  if (wanted == NULL)
    return 0;
  for (guint i = 0; i < self->passages->len; i++) {
    const ZaryPassage *passage = &g_array_index (self->passages, ZaryPassage, i);
    g_autofree char *anchor =
        passage->kind == ZARY_PASSAGE_HEADING ? make_anchor (passage->text) : NULL;
    if (g_strcmp0 (anchor, wanted + 1) == 0)
      return (int) i;
  }
  return -1;
}
