#include "config.h"

#include "io/nq-install.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <locale.h>

/* Where @installed is now, given that the programs' own folder has become @bindir. */
static char *
relocate (const char *installed, const char *bindir)
{
  g_autoptr (GFile) target = g_file_new_for_path (installed);
  g_autoptr (GFile) ancestor = g_file_new_for_path (NQ_BINDIR);
  g_autoptr (GString) path = g_string_new (bindir);
  g_autofree char *descent = NULL;

  while ((descent = g_file_get_relative_path (ancestor, target)) == NULL &&
         g_file_has_parent (ancestor, NULL))
    {
      g_autoptr (GFile) child = ancestor;

      ancestor = g_file_get_parent (child);
      g_string_append (path, "/..");
    }
  return g_build_filename (path->str, descent, NULL);
}

static char *
find_folder (const char *installed, const char *in_build_folder)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *bindir = NULL;
  g_autofree char *build_mark = NULL;

  if (program == NULL)
    return g_strdup (installed);

  bindir = g_path_get_dirname (program);
  build_mark = g_build_filename (bindir, "meson-info", NULL);
  if (g_file_test (build_mark, G_FILE_TEST_IS_DIR))
    return g_build_filename (bindir, in_build_folder, NULL);
  return relocate (installed, bindir);
}

char *
nq_install_find_data (void)
{
  return find_folder (NQ_PKGDATADIR, "data");
}

void
nq_install_set_up_locale (void)
{
  g_autofree char *translations = find_folder (NQ_LOCALEDIR, "po");

  /* In the plain C locale GLib would print every quotation mark as a question mark. */
  if (setlocale (LC_ALL, "") == NULL || g_str_equal (setlocale (LC_CTYPE, NULL), "C"))
    setlocale (LC_CTYPE, "C.UTF-8");
  bindtextdomain (GETTEXT_PACKAGE, translations);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
