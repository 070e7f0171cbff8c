#include "support/toolkit-leaks.h"

#include "support/wait.h"

#include <gtk/gtk.h>

#ifdef __SANITIZE_ADDRESS__

#include <execinfo.h>
#include <sanitizer/lsan_interface.h>

#define MAX_FRAMES 24

extern char __executable_start, etext;
void __sanitizer_malloc_hook (const void *block, size_t size);

static gboolean is_excusing;

/* GLib makes its table of quarks before main(), and lets go of it on purpose once it is full. */
static void (*const ignore_early_leaks) (void)
    __attribute__ ((section (".preinit_array"), used)) = __lsan_disable;

/* The sanitizer calls this after each allocation. */
__attribute__ ((visibility ("default"))) void
__sanitizer_malloc_hook (const void *block, size_t size)
{
  void *frames[MAX_FRAMES];
  int n_frames = g_atomic_int_get (&is_excusing) ? backtrace (frames, MAX_FRAMES) : 0;
  int i = 2; /* past the sanitizer's backtrace() and this function */

  while (i < n_frames && ((char *) frames[i] < &__executable_start || (char *) frames[i] >= &etext))
    i++;
  if (n_frames > 0 && (i + 1 >= n_frames || frames[i + 1] == wait_get_loop_caller ()))
    __lsan_ignore_object (block);
}

static void
stop_excusing (gpointer data)
{
  g_atomic_int_set (&is_excusing, FALSE);
}

/* The chooser leaks tree paths, a file's details, and parts of its sidebar. It starts on that while
 * it is constructed, before any signal could tell of it. */
static GObject *
construct_chooser (GType type, guint n_properties, GObjectConstructParam *properties)
{
  GObjectClass *parent = g_type_class_peek (g_type_parent (type));

  toolkit_leaks_excuse ();
  return parent->constructor (type, n_properties, properties);
}

#endif

void
toolkit_leaks_excuse (void)
{
#ifdef __SANITIZE_ADDRESS__
  g_atomic_int_set (&is_excusing, TRUE);
  g_test_queue_destroy (stop_excusing, NULL);
#endif
}

void
toolkit_leaks_init (void)
{
#ifdef __SANITIZE_ADDRESS__
  /* The first backtrace() allocates, so it must not be the one in the hook. */
  backtrace ((void *[1]){ 0 }, 1);
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  G_OBJECT_CLASS (g_type_class_ref (GTK_TYPE_FILE_CHOOSER_DIALOG))->constructor = construct_chooser;
  G_GNUC_END_IGNORE_DEPRECATIONS
  __lsan_enable ();
#endif

  /* Each update of the recent files leaks a date. */
  g_object_set (gtk_settings_get_default (), "gtk-recent-files-enabled", FALSE, NULL);
}
