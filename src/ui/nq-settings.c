#include "config.h"

#include "ui/nq-settings.h"

#include "io/nq-install.h"
#include "text/nq-choice.h"

#include <adwaita.h>
#include <glib/gi18n.h>

static const char *const scheme_names[] = { "system", "light", "dark", NULL };

static GSettings *settings;
static GSettings *export_settings;

/* When the look on screen changes, the next export gets the same look. */
static void
carry_over_to_export (GSettings *source, const char *key)
{
  g_autoptr (GVariant) value = g_settings_get_value (source, key);

  g_settings_set_value (export_settings, key, value);
}

gboolean
nq_settings_load (GError **error)
{
  g_autofree char *folder = nq_install_find_data ();
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();
  GSettingsSchemaSource *own =
      g_settings_schema_source_new_from_directory (folder, system, FALSE, NULL);
  GSettingsSchemaSource *source = own != NULL ? own : system;
  g_autoptr (GSettingsSchema) schema =
      source != NULL ? g_settings_schema_source_lookup (source, NQ_APP_ID, TRUE) : NULL;

  g_clear_pointer (&own, g_settings_schema_source_unref);
  if (schema == NULL)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                   _ ("The settings schema is missing from “%s”. Install N-Queens again."), folder);
      return FALSE;
    }

  settings = g_settings_new_full (schema, NULL, NULL);
  export_settings = g_settings_get_child (settings, "export");
  g_signal_connect (settings, "changed::board-style", G_CALLBACK (carry_over_to_export), NULL);
  g_signal_connect (settings, "changed::coordinates", G_CALLBACK (carry_over_to_export), NULL);
  return TRUE;
}

GSettings *
nq_settings_get (void)
{
  return settings;
}

GSettings *
nq_settings_get_export (void)
{
  return export_settings;
}

static gboolean
name_to_index (GValue *index, GVariant *name, gpointer names)
{
  g_value_set_uint (index, MAX (nq_choice_find (names, g_variant_get_string (name, NULL)), 0));
  return TRUE;
}

static GVariant *
index_to_name (const GValue *index, const GVariantType *type, gpointer names)
{
  return g_value_get_uint (index) < g_strv_length (names)
             ? g_variant_new_string (((char **) names)[g_value_get_uint (index)])
             : NULL;
}

void
nq_settings_bind_choice (const char *key, const char *const *names, gpointer chooser)
{
  g_settings_bind_with_mapping (settings, key, chooser, "selected", G_SETTINGS_BIND_NO_SENSITIVITY,
                                name_to_index, index_to_name, (gpointer) names, NULL);
}

int
nq_settings_get_choice (const char *key, const char *const *names)
{
  g_autofree char *name = g_settings_get_string (settings, key);

  return MAX (nq_choice_find (names, name), 0);
}

/* @tried is the key that is to be taken as @value, or NULL. */
static int
try_choice (const char *key, const char *const *names, const char *tried, const char *value)
{
  return g_strcmp0 (key, tried) == 0 ? nq_choice_find (names, value)
                                     : nq_settings_get_choice (key, names);
}

NqLook
nq_settings_try_look (const char *key, const char *value, gboolean system_is_dark)
{
  AdwStyleManager *manager = adw_style_manager_get_default ();
  const gboolean darks[] = { system_is_dark, FALSE, TRUE };
  NqLook look = {
    .style = try_choice ("board-style", nq_style_names, key, value),
    .dark = g_strcmp0 (key, "color-scheme") == 0 ? darks[nq_choice_find (scheme_names, value)]
                                                 : adw_style_manager_get_dark (manager),
    .coordinates = try_choice ("coordinates", nq_coordinates_names, key, value),
  };

  if (look.style == NQ_STYLE_MODERN && adw_style_manager_get_high_contrast (manager))
    look.style = NQ_STYLE_CONTRAST;
  return look;
}

NqLook
nq_settings_get_look (void)
{
  return nq_settings_try_look (NULL, NULL, FALSE);
}

static void
apply_color_scheme (void)
{
  static const AdwColorScheme schemes[] = { ADW_COLOR_SCHEME_DEFAULT, ADW_COLOR_SCHEME_FORCE_LIGHT,
                                            ADW_COLOR_SCHEME_FORCE_DARK };

  adw_style_manager_set_color_scheme (
      adw_style_manager_get_default (),
      schemes[nq_settings_get_choice ("color-scheme", scheme_names)]);
}

void
nq_settings_follow_color_scheme (void)
{
  g_signal_connect (settings, "changed::color-scheme", apply_color_scheme, NULL);
  apply_color_scheme ();
}

void
nq_settings_watch_look (GCallback callback, gpointer object)
{
  AdwStyleManager *manager = adw_style_manager_get_default ();

  g_signal_connect_object (settings, "changed::board-style", callback, object, G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::coordinates", callback, object, G_CONNECT_SWAPPED);
  g_signal_connect_object (manager, "notify::dark", callback, object, G_CONNECT_SWAPPED);
  g_signal_connect_object (manager, "notify::high-contrast", callback, object, G_CONNECT_SWAPPED);
}
