#include "config.h"

#include "ui/solutions/nq-copy-menu.h"

#include <glib/gi18n.h>

void
nq_copy_menu_prepend (GMenu *section, const char *action)
{
  static const struct
  {
    const char *format;
    const char *label;
  } items[] = {
    { "columns", N_ ("_Columns") },     { "grid", N_ ("_Grid") }, { "fen", N_ ("_FEN") },
    { "algebraic", N_ ("_Algebraic") }, { "tikz", N_ ("_TikZ") },
  };
  g_autoptr (GMenu) formats = g_menu_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (items); i++)
    {
      g_autofree char *detailed = g_strconcat (action, "::", items[i].format, NULL);

      g_menu_append (formats, _ (items[i].label), detailed);
    }
  g_menu_prepend_submenu (section, _ ("C_opy As"), G_MENU_MODEL (formats));
}
