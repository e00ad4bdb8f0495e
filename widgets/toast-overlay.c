#include "widgets/toast-overlay.h"

#include "widgets/helpers.h"

#define WIDE_CHARS 70
#define SECONDS 5
#define SECONDS_WITH_BUTTON 8

struct _ZaryToastOverlay {
  AdwBin parent_instance;

  GtkOverlay *overlay;
  GtkWidget *toast;
  GtkLabel *toast_message;
  GtkButton *toast_button;
  GtkEventControllerMotion *toast_pointer;

  int corner_width;
  guint timeout;
};

G_DEFINE_FINAL_TYPE (ZaryToastOverlay, zary_toast_overlay, ADW_TYPE_BIN)

enum {
  PROP_CONTENT = 1
};

static void set_shown (ZaryToastOverlay *self, gboolean shown)
{
  gtk_widget_set_visible (self->toast, shown);
  /* If GTK 4.8 lays out the overlay but passes over its content, it loses any resize asked for in
   * there meanwhile, as by a sliding sidebar, and never draws the content again. */
  gtk_widget_queue_allocate (gtk_overlay_get_child (self->overlay));
}

static void dismiss (ZaryToastOverlay *self)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  set_shown (self, FALSE);
}

static gboolean time_out (gpointer overlay)
{
  ZaryToastOverlay *self = overlay;
  if (!gtk_event_controller_motion_contains_pointer (self->toast_pointer))
    dismiss (self);
  return G_SOURCE_CONTINUE;
}

static void zary_toast_overlay_set_property (GObject *object, guint id, const GValue *value,
                                             GParamSpec *spec)
{
  g_assert (id == PROP_CONTENT);
  gtk_overlay_set_child (ZARY_TOAST_OVERLAY (object)->overlay, g_value_get_object (value));
}

static void zary_toast_overlay_dispose (GObject *object)
{
  g_clear_handle_id (&ZARY_TOAST_OVERLAY (object)->timeout, g_source_remove);
  G_OBJECT_CLASS (zary_toast_overlay_parent_class)->dispose (object);
}

static void zary_toast_overlay_class_init (ZaryToastOverlayClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  object_class->set_property = zary_toast_overlay_set_property;
  object_class->dispose = zary_toast_overlay_dispose;
  g_object_class_install_property (object_class, PROP_CONTENT,
                                   g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  gtk_widget_class_set_template_from_resource (widget_class, ZARY_TEMPLATE ("toast-overlay"));
  gtk_widget_class_bind_template_child (widget_class, ZaryToastOverlay, overlay);
  gtk_widget_class_bind_template_child (widget_class, ZaryToastOverlay, toast);
  gtk_widget_class_bind_template_child (widget_class, ZaryToastOverlay, toast_message);
  gtk_widget_class_bind_template_child (widget_class, ZaryToastOverlay, toast_button);
  gtk_widget_class_bind_template_child (widget_class, ZaryToastOverlay, toast_pointer);
  gtk_widget_class_bind_template_callback (widget_class, dismiss);
}

static void zary_toast_overlay_init (ZaryToastOverlay *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void zary_toast_overlay_set_corner (ZaryToastOverlay *self, int width)
{
  g_return_if_fail (ZARY_IS_TOAST_OVERLAY (self));
  self->corner_width = width;
}

static void place (ZaryToastOverlay *self)
{
  const gboolean in_corner = self->corner_width > 0;
  g_object_set (self->toast, "halign", in_corner ? GTK_ALIGN_START : GTK_ALIGN_CENTER, "valign",
                in_corner ? GTK_ALIGN_END : GTK_ALIGN_START, "width-request",
                in_corner ? self->corner_width : -1, NULL);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->toast), in_corner
                                                                    ? GTK_ORIENTATION_VERTICAL
                                                                    : GTK_ORIENTATION_HORIZONTAL);
  gtk_label_set_max_width_chars (self->toast_message, in_corner ? 1 : WIDE_CHARS);
}

/* GTK 4.8's own setter tries the new name with the old target, and warns. */
static void set_action (GtkActionable *button, const char *detailed_name)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;
  if (detailed_name != NULL)
    g_action_parse_detailed_name (detailed_name, &name, &target, NULL);
  gtk_actionable_set_action_name (button, NULL);
  gtk_actionable_set_action_target_value (button, target);
  gtk_actionable_set_action_name (button, name);
}

void zary_toast_overlay_show (ZaryToastOverlay *self, const char *message, const char *button,
                              const char *action)
{
  g_return_if_fail (ZARY_IS_TOAST_OVERLAY (self));
  place (self);
  gtk_label_set_text (self->toast_message, message);
  gtk_widget_set_visible (GTK_WIDGET (self->toast_button), button != NULL);
  gtk_button_set_label (self->toast_button, button != NULL ? button : "");
  set_action (GTK_ACTIONABLE (self->toast_button), action);
  set_shown (self, TRUE);

  g_clear_handle_id (&self->timeout, g_source_remove);
  self->timeout =
      g_timeout_add_seconds (button != NULL ? SECONDS_WITH_BUTTON : SECONDS, time_out, self);
}

void zary_toast_overlay_withdraw (ZaryToastOverlay *self, const char *action)
{
  g_return_if_fail (ZARY_IS_TOAST_OVERLAY (self));
  if (g_strcmp0 (gtk_actionable_get_action_name (GTK_ACTIONABLE (self->toast_button)), action) == 0)
    dismiss (self);
}
