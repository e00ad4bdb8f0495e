/* The manual as the window reads it. */
#include "app/manual/article.h"
#include "tests/support/support.h"

static void test_links_lead_somewhere (gconstpointer index_path)
{
  g_autoptr (ZaryArticle) index = zary_article_read (index_path);
  g_assert_cmpuint (index->links->len, >=, 8);
  for (guint i = 0; i < index->links->len; i++) {
    g_test_message ("%s", (const char *) g_ptr_array_index (index->links, i));
    g_autoptr (ZaryArticle) article = zary_article_read (g_ptr_array_index (index->links, i));
    g_assert_nonnull (article);
    g_assert_cmpint (g_array_index (article->passages, ZaryPassage, 0).kind, ==,
                     ZARY_PASSAGE_TITLE);

    for (guint j = 0; j < article->links->len; j++) {
      const char *address = g_ptr_array_index (article->links, j);
      g_autoptr (ZaryArticle) target = zary_article_read (address);
      if (target == NULL || zary_article_find (target, address) < 0)
        g_test_fail_printf ("%s links to %s, which is not there", article->path, address);
    }
  }
}

static void test_table_and_picture (void)
{
  g_autoptr (ZaryArticle) article = zary_article_read ("dice-page.md");
  g_assert_cmpstr (zary_article_get_title (article), ==, "The dice page");
  g_autoptr (GString) header = g_string_new (NULL);
  for (guint i = 0; i < article->passages->len; i++) {
    const ZaryPassage *passage = &g_array_index (article->passages, ZaryPassage, i);
    g_assert_null (strstr (passage->markup, ".png"));
    if (passage->kind == ZARY_PASSAGE_CELL && passage->row == 0)
      g_string_append_printf (header, "%d:%s ", passage->column, passage->text);
  }
  test_assert_contains (header->str, "0:Key 1:Values 2:Default");
  g_assert_cmpint (zary_article_find (article, "dice-page.md#view-settings"), >, 0);
  g_assert_cmpint (zary_article_find (article, "dice-page.md#no-such-heading"), ==, -1);
}

static void test_options_read_as_typed (void)
{
  g_autoptr (ZaryArticle) article = zary_article_read ("cli.md");
  g_autoptr (GString) cells = g_string_new (NULL);
  for (guint i = 0; i < article->passages->len; i++) {
    const ZaryPassage *passage = &g_array_index (article->passages, ZaryPassage, i);
    if (passage->kind == ZARY_PASSAGE_CELL)
      g_string_append (cells, passage->markup);
  }
  test_assert_contains (cells->str, "<span allow_breaks=\"false\">--block-rule</span> end|move");
}

int main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_data_func ("/articles/links/en", "README.md", test_links_lead_somewhere);
  g_test_add_data_func ("/articles/links/ru", "ru/README.md", test_links_lead_somewhere);
  g_test_add_func ("/articles/table-and-picture", test_table_and_picture);
  g_test_add_func ("/articles/options", test_options_read_as_typed);
  return g_test_run ();
}
