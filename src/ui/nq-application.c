#include "config.h"

#include "ui/nq-application.h"

#include "core/nq-kernel.h"
#include "io/nq-cache.h"
#include "model/nq-task.h"
#include "nq-resources.h"
#include "text/nq-number.h"
#include "ui/lesson/nq-lesson-actions.h"
#include "ui/nq-compat.h"
#include "ui/nq-settings.h"
#include "ui/nq-window.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <unistd.h>

#define EXIT_TROUBLE 2
#define WAITING_REQUEST "nq-waiting-request"

struct _NqApplication
{
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (NqApplication, nq_application, ADW_TYPE_APPLICATION)

/* What `nqueens [N] [FILE…]` asks for. */
typedef struct
{
  int size;
  GPtrArray *files; /* their names, which are in the options */
} Request;

static void
request_clear (Request *request)
{
  g_clear_pointer (&request->files, g_ptr_array_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Request, request_clear)

/* The name of the one file, or "" if there are none or several. */
static const char *
get_only_file (const Request *request)
{
  return request->files->len == 1 ? request->files->pdata[0] : "";
}

/* A file whose name is a number can be given as ./8. */
static gboolean
looks_like_size (const char *argument)
{
  return *argument != '\0' && strspn (argument, "+-0123456789") == strlen (argument) &&
         !g_str_equal (argument, "-");
}

static gboolean
parse_request (GVariantDict *options, Request *request, GError **error)
{
  g_autofree const char **arguments = NULL;
  const char *size = NULL;

  *request = (Request){ .files = g_ptr_array_new () };
  if (!g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &arguments))
    return TRUE;

  for (const char **argument = arguments; *argument != NULL; argument++)
    if (looks_like_size (*argument) && size == NULL)
      size = *argument;
    else
      g_ptr_array_add (request->files, (gpointer) *argument);
  return size == NULL || nq_size_parse (size, &request->size, error);
}

/* A shell turns <(program) into such a name. It is valid only in this process, and the window may
 * belong to an earlier one. */
static gboolean
names_a_descriptor (const char *file)
{
  return g_str_has_prefix (file, "/dev/fd/") || g_str_has_prefix (file, "/proc/self/fd/");
}

static gboolean
comes_by_stdin (const char *file)
{
  return g_str_equal (file, "-") || g_str_equal (file, "/dev/stdin") || names_a_descriptor (file);
}

/* Standard input is the one descriptor that GApplication hands over. */
static gboolean
move_to_stdin (const char *file, GError **error)
{
  int fd = open (file, O_RDONLY | O_NONBLOCK);

  if (fd < 0 || dup2 (fd, STDIN_FILENO) < 0)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, "%s: %s", file, g_strerror (errno));
      return FALSE;
    }
  if (fd != STDIN_FILENO)
    close (fd);
  return TRUE;
}

static int
nq_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  g_autoptr (GError) error = NULL;
  g_auto (Request) request = { 0 };

  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("nqueens %s\n", NQ_VERSION);
      return EXIT_SUCCESS;
    }

  if (!parse_request (options, &request, &error) ||
      (names_a_descriptor (get_only_file (&request)) &&
       !move_to_stdin (get_only_file (&request), &error)) ||
      !nq_kernel_select (g_getenv ("NQUEENS_KERNEL"), &error) || !nq_settings_load (&error))
    {
      g_printerr ("nqueens: %s\n", error->message);
      return EXIT_TROUBLE;
    }

  if (!gtk_init_check ())
    {
      g_printerr ("nqueens: %s\n",
                  _ ("There is no display to open a window on. nqueens-cli works without one."));
      return EXIT_TROUBLE;
    }
  return -1;
}

static gboolean
nq_application_local_command_line (GApplication *application, char ***arguments, int *status)
{
  gboolean handled = G_APPLICATION_CLASS (nq_application_parent_class)
                         ->local_command_line (application, arguments, status);

  /* GApplication answers an unknown option with 1. */
  if (*status == EXIT_FAILURE)
    *status = EXIT_TROUBLE;
  return handled;
}

/* A second launch has its own working folder, and the names are relative to that. */
static void
open_files (NqWindow *window, const Request *request, GApplicationCommandLine *command_line)
{
  g_auto (GStrv) paths = g_new0 (char *, request->files->len + 1);

  for (guint i = 0; i < request->files->len; i++)
    {
      const char *name = request->files->pdata[i];
      g_autoptr (GFile) file = g_application_command_line_create_file_for_arg (command_line, name);

      paths[i] = g_strdup (g_file_peek_path (file) != NULL ? g_file_peek_path (file) : name);
    }
  nq_window_open_files (window, (const char *const *) paths, request->size);
}

static int
open_request (NqWindow *window, GApplicationCommandLine *command_line)
{
  g_auto (Request) request = { 0 };

  parse_request (g_application_command_line_get_options_dict (command_line), &request, NULL);
  if (comes_by_stdin (get_only_file (&request)))
    {
      g_autoptr (GInputStream) stream = g_application_command_line_get_stdin (command_line);

      if (stream == NULL)
        {
          g_application_command_line_printerr (command_line, "nqueens: %s\n",
                                               _ ("There is no standard input to read"));
          return EXIT_TROUBLE;
        }
      /* A second launch exits when its command line is released, so the stream holds that until
       * it has been read. */
      g_object_set_data_full (G_OBJECT (stream), "command-line", g_object_ref (command_line),
                              g_object_unref);
      nq_window_open_stdin (window, stream, request.size);
    }
  else if (request.files->len > 0)
    open_files (window, &request, command_line);
  return EXIT_SUCCESS;
}

static void
open_waiting_request (GtkApplicationWindow *window)
{
  g_autoptr (GApplicationCommandLine) command_line =
      g_object_steal_data (G_OBJECT (window), WAITING_REQUEST);

  if (command_line != NULL)
    open_request (NQ_WINDOW (window), command_line);
}

static NqWindow *
find_window (GApplication *application)
{
  for (GList *link = gtk_application_get_windows (GTK_APPLICATION (application)); link != NULL;
       link = link->next)
    if (NQ_IS_WINDOW (link->data))
      return link->data;
  return NULL;
}

static NqWindow *
ensure_window (GApplication *application)
{
  NqWindow *window = find_window (application);

  if (window != NULL)
    return window;
  window = nq_window_new (GTK_APPLICATION (application));
  nq_lesson_actions_recover (GTK_APPLICATION_WINDOW (window), open_waiting_request);
  return window;
}

static void
nq_application_activate (GApplication *application)
{
  gtk_window_present (GTK_WINDOW (ensure_window (application)));
}

static int
nq_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  g_auto (Request) request = { 0 };
  gboolean is_first = find_window (application) == NULL;
  NqWindow *window;

  if (!parse_request (g_application_command_line_get_options_dict (command_line), &request, NULL))
    return EXIT_TROUBLE;

  window = ensure_window (application);
  if (request.size > 0 && request.files->len == 0)
    nq_window_start_afresh (window, request.size);
  gtk_window_present (GTK_WINDOW (window));
  if (!is_first)
    return open_request (window, command_line);
  g_object_set_data_full (G_OBJECT (window), WAITING_REQUEST, g_object_ref (command_line),
                          g_object_unref);
  return EXIT_SUCCESS;
}

static void
quit (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (application));

  for (GList *link = windows; link != NULL; link = link->next)
    gtk_window_close (link->data);
}

static void
nq_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = { { "quit", quit } };
  static const char *const setting_actions[] = { "board-style",    "color-scheme", "coordinates",
                                                 "learn-by-queen", "learn-code",   "learn-details",
                                                 "learn-sums" };

  G_APPLICATION_CLASS (nq_application_parent_class)->startup (application);

  nq_compat_add_style ();
  gtk_window_set_default_icon_name (NQ_APP_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
  for (gsize i = 0; i < G_N_ELEMENTS (setting_actions); i++)
    {
      g_autoptr (GAction) action =
          g_settings_create_action (nq_settings_get (), setting_actions[i]);

      g_action_map_add_action (G_ACTION_MAP (application), action);
    }
  gtk_application_set_accels_for_action (GTK_APPLICATION (application), "app.quit",
                                         (const char *[]){ "<Control>q", NULL });
  nq_settings_follow_color_scheme ();
}

static void
nq_application_shutdown (GApplication *application)
{
  /* The window has stopped its jobs. They still have temporary files to remove. */
  nq_task_wait_for_all ();
  nq_cache_clear ();
  G_APPLICATION_CLASS (nq_application_parent_class)->shutdown (application);
}

static void
nq_application_class_init (NqApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->local_command_line = nq_application_local_command_line;
  application_class->handle_local_options = nq_application_handle_local_options;
  application_class->command_line = nq_application_command_line;
  application_class->startup = nq_application_startup;
  application_class->activate = nq_application_activate;
  application_class->shutdown = nq_application_shutdown;

  nq_register_resource ();
}

static void
nq_application_init (NqApplication *self)
{
  static const GOptionEntry options[] = {
    { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Print the version") },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, "[N] [FILE…]" },
    G_OPTION_ENTRY_NULL,
  };

  g_set_application_name (_ ("N-Queens"));
  g_application_add_main_option_entries (G_APPLICATION (self), options);
}

NqApplication *
nq_application_new (GApplicationFlags extra_flags)
{
  NqApplication *self = g_object_new (NQ_TYPE_APPLICATION, "application-id", NQ_APP_ID, "flags",
                                      G_APPLICATION_HANDLES_COMMAND_LINE | extra_flags, NULL);

  g_application_set_resource_base_path (G_APPLICATION (self), "/nqueens");
  return self;
}
