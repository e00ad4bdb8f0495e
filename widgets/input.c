#include "widgets/input.h"

#include "core/base/error.h"
#include "core/base/str.h"
#include "core/number/exact.h"
#include "core/number/parse.h"
#include "core/number/plain.h"
#include "widgets/helpers.h"

#define PAGE_STEP 10

struct _ZaryInput {
  GtkWidget parent_instance;

  GtkLabel *input_title;
  GtkEntry *input_entry;
  GtkWidget *input_less;
  GtkWidget *input_more;
  GtkLabel *input_message;

  char *key;
  gint64 min, max;
  gboolean setting_text;
  gboolean quiet;
};

G_DEFINE_FINAL_TYPE (ZaryInput, zary_input, GTK_TYPE_WIDGET)

enum {
  PROP_TITLE = 1,
  PROP_ACCESSIBLE_TITLE,
  PROP_KEY,
  PROP_PLACEHOLDER,
  PROP_WIDTH_CHARS,
  PROP_STEPPER,
  PROP_QUIET,
  PROP_MIN,
  PROP_MAX,
  PROP_COUNT,
};

static void text_changed_cb (ZaryInput *self)
{
  if (!self->setting_text)
    g_signal_emit_by_name (self, "edited");
}

static void step (ZaryInput *self, int amount)
{
  g_auto (ZaryInt) value;
  mpz_init (value);
  const char *typed = zary_input_get_text (self);
  if (*typed != '\0' && !zary_parse_whole (typed, value, NULL))
    return;

  g_auto (ZaryInt) change;
  mpz_init_set_si (change, amount);
  mpz_add (value, value, change);
  if (self->min != G_MININT64 && mpz_cmp_si (value, self->min) < 0)
    mpz_set_si (value, self->min);
  if (self->max != G_MAXINT64 && mpz_cmp_si (value, self->max) > 0)
    mpz_set_si (value, self->max);

  g_autofree char *text = zary_plain_count (value);
  zary_input_set_text (self, text);
  text_changed_cb (self);
}

static void step_clicked_cb (ZaryInput *self, const GtkWidget *button)
{
  step (self, button == self->input_more ? 1 : -1);
}

static gboolean key_pressed_cb (ZaryInput *self, guint key)
{
  static const struct {
    guint key;
    int amount;
  } steps[] = { { GDK_KEY_Up, 1 },
                { GDK_KEY_Down, -1 },
                { GDK_KEY_Page_Up, PAGE_STEP },
                { GDK_KEY_Page_Down, -PAGE_STEP } };
  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    if (key == steps[i].key && gtk_widget_get_visible (self->input_more)) {
      step (self, steps[i].amount);
      return GDK_EVENT_STOP;
    }
  return GDK_EVENT_PROPAGATE;
}

static void zary_input_set_property (GObject *object, guint id, const GValue *value,
                                     GParamSpec *spec)
{
  ZaryInput *self = ZARY_INPUT (object);
  switch (id) {
  case PROP_TITLE:
    gtk_label_set_label (self->input_title, g_value_get_string (value));
    gtk_widget_set_visible (GTK_WIDGET (self->input_title),
                            *gtk_label_get_text (self->input_title) != '\0');
    zary_widget_set_accessible_label (GTK_WIDGET (self->input_entry),
                                      gtk_label_get_text (self->input_title));
    break;
  case PROP_ACCESSIBLE_TITLE:
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (self->input_entry),
                                   GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    zary_widget_set_accessible_label (GTK_WIDGET (self->input_entry), g_value_get_string (value));
    break;
  case PROP_KEY:
    zary_str_take (&self->key, g_value_dup_string (value));
    break;
  case PROP_PLACEHOLDER:
    gtk_entry_set_placeholder_text (self->input_entry, g_value_get_string (value));
    break;
  case PROP_WIDTH_CHARS:
    gtk_editable_set_width_chars (GTK_EDITABLE (self->input_entry), g_value_get_int (value));
    gtk_editable_set_max_width_chars (GTK_EDITABLE (self->input_entry), g_value_get_int (value));
    break;
  case PROP_STEPPER:
    gtk_widget_set_visible (self->input_less, g_value_get_boolean (value));
    gtk_widget_set_visible (self->input_more, g_value_get_boolean (value));
    break;
  case PROP_QUIET:
    self->quiet = g_value_get_boolean (value);
    break;
  case PROP_MIN:
    self->min = g_value_get_int64 (value);
    break;
  case PROP_MAX:
    self->max = g_value_get_int64 (value);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
  }
}

static gboolean zary_input_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (ZARY_INPUT (widget)->input_entry));
}

static void zary_input_dispose (GObject *object)
{
  g_clear_pointer (&ZARY_INPUT (object)->key, g_free);
  zary_widget_remove_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (zary_input_parent_class)->dispose (object);
}

static void install_properties (GObjectClass *object_class)
{
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GParamSpec *properties[PROP_COUNT] = {
    [PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, flags),
    [PROP_ACCESSIBLE_TITLE] = g_param_spec_string ("accessible-title", NULL, NULL, NULL, flags),
    [PROP_KEY] = g_param_spec_string ("key", NULL, NULL, NULL, flags),
    [PROP_PLACEHOLDER] = g_param_spec_string ("placeholder", NULL, NULL, NULL, flags),
    [PROP_WIDTH_CHARS] = g_param_spec_int ("width-chars", NULL, NULL, 1, G_MAXINT, 5, flags),
    [PROP_STEPPER] = g_param_spec_boolean ("stepper", NULL, NULL, FALSE, flags),
    [PROP_QUIET] = g_param_spec_boolean ("quiet", NULL, NULL, FALSE, flags),
    [PROP_MIN] = g_param_spec_int64 ("min", NULL, NULL, G_MININT64, G_MAXINT64, G_MININT64, flags),
    [PROP_MAX] = g_param_spec_int64 ("max", NULL, NULL, G_MININT64, G_MAXINT64, G_MAXINT64, flags),
  };
  g_object_class_install_properties (object_class, PROP_COUNT, properties);
}

static void zary_input_class_init (ZaryInputClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  object_class->set_property = zary_input_set_property;
  object_class->dispose = zary_input_dispose;
  install_properties (object_class);
  zary_class_add_signal (klass, "edited", 0);

  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  widget_class->grab_focus = zary_input_grab_focus;
  gtk_widget_class_set_css_name (widget_class, "field");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("input"));
  gtk_widget_class_bind_template_child (widget_class, ZaryInput, input_title);
  gtk_widget_class_bind_template_child (widget_class, ZaryInput, input_entry);
  gtk_widget_class_bind_template_child (widget_class, ZaryInput, input_less);
  gtk_widget_class_bind_template_child (widget_class, ZaryInput, input_more);
  gtk_widget_class_bind_template_child (widget_class, ZaryInput, input_message);
  gtk_widget_class_bind_template_callback (widget_class, text_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, step_clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);
}

static void zary_input_init (ZaryInput *self)
{
  self->min = G_MININT64;
  self->max = G_MAXINT64;
  gtk_widget_init_template (GTK_WIDGET (self));
}

const char *zary_input_get_key (ZaryInput *self)
{
  g_return_val_if_fail (ZARY_IS_INPUT (self), NULL);
  return self->key;
}

const char *zary_input_get_text (ZaryInput *self)
{
  g_return_val_if_fail (ZARY_IS_INPUT (self), "");
  return gtk_editable_get_text (GTK_EDITABLE (self->input_entry));
}

void zary_input_set_text (ZaryInput *self, const char *text)
{
  g_return_if_fail (ZARY_IS_INPUT (self) && text != NULL);
  if (g_str_equal (text, zary_input_get_text (self)))
    return;
  self->setting_text = TRUE;
  gtk_editable_set_text (GTK_EDITABLE (self->input_entry), text);
  self->setting_text = FALSE;
}

/* Past the end, as when something is missing there, the last character stands in. */
static PangoAttrList *mark_character (const char *text, int character)
{
  const glong length = g_utf8_strlen (text, -1);
  if (character < 0 || length == 0)
    return NULL;
  const char *start = g_utf8_offset_to_pointer (text, MIN (character, length - 1));
  PangoAttribute *marks[] = { pango_attr_underline_new (PANGO_UNDERLINE_DOUBLE),
                              pango_attr_weight_new (PANGO_WEIGHT_HEAVY) };
  PangoAttrList *list = pango_attr_list_new ();
  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++) {
    marks[i]->start_index = (guint) (start - text);
    marks[i]->end_index = (guint) (g_utf8_next_char (start) - text);
    pango_attr_list_insert (list, marks[i]);
  }
  return list;
}

void zary_input_show_error (ZaryInput *self, const GError *error)
{
  g_return_if_fail (ZARY_IS_INPUT (self));
  if (error == NULL && *gtk_label_get_text (self->input_message) == '\0')
    return;

  const char *message = error != NULL ? error->message : "";
  gtk_label_set_text (self->input_message, message);
  gtk_widget_set_visible (GTK_WIDGET (self->input_message), error != NULL && !self->quiet);
  zary_widget_set_css_class (GTK_WIDGET (self->input_entry), "error", error != NULL);
  g_autoptr (PangoAttrList) marks =
      mark_character (zary_input_get_text (self), zary_error_get_character (error));
  gtk_entry_set_attributes (self->input_entry, marks);

  GtkAccessible *entry = GTK_ACCESSIBLE (self->input_entry);
  gtk_accessible_update_property (entry, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, message, -1);
  gtk_accessible_update_state (
      entry, GTK_ACCESSIBLE_STATE_INVALID,
      error != NULL ? GTK_ACCESSIBLE_INVALID_TRUE : GTK_ACCESSIBLE_INVALID_FALSE, -1);
}

GtkEntry *zary_input_get_entry (ZaryInput *self)
{
  g_return_val_if_fail (ZARY_IS_INPUT (self), NULL);
  return self->input_entry;
}
