/* Whatever opens as a saved question must save, and open again as the same question. */
#include "core/document/document.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) content = g_bytes_new (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (ZaryDocument) document = zary_document_parse (content, &error);
  if (document == NULL) {
    g_assert_true (g_utf8_validate (error->message, -1, NULL));
    return 0;
  }
  g_autoptr (GBytes) saved = zary_document_serialize (document, &error);
  g_assert_no_error (error);
  g_autoptr (ZaryDocument) again = zary_document_parse (saved, &error);
  g_assert_no_error (error);
  g_assert_true (zary_fields_equal (document->question, again->question));
  return 0;
}
