#include "config.h"

#include "ui/lesson/nq-lesson-actions.h"

#include "model/lesson/nq-recovery.h"
#include "ui/lesson/nq-recent-lessons.h"
#include "ui/nq-actions.h"
#include "ui/nq-compat.h"
#include "ui/nq-files.h"
#include "ui/nq-job-bar.h"
#include "ui/nq-toast.h"

#include <glib/gi18n.h>

#define STATE_KEY "nq-lesson-actions"

typedef struct _State State;

/* What is to take the draft's place, once its changes are saved or discarded. */
typedef struct
{
  void (*func) (State *self); /* NULL if nothing waits */
  NqStoredLesson *stored;
} Next;

struct _State
{
  GtkWidget *window;
  NqDraft *draft;
  NqLessonPlayer *player;
  NqDraftFile *file;
  NqRecovery *recovery;

  Next next;
  GtkWidget *question;  /* while one is open */
  gboolean is_saving;   /* the job bar is writing the draft */
  gboolean saves_again; /* after that */
  gboolean is_choosing; /* the chooser is about this draft, which a second launch may replace */
  NqRecoveredFunc after_recovery;
};

static State *
get_state (gpointer window)
{
  return g_object_get_data (window, STATE_KEY);
}

static void
set_next (State *self, Next next)
{
  g_clear_pointer (&self->next.stored, nq_stored_lesson_free);
  self->next = next;
}

static void
state_free (State *self)
{
  set_next (self, (Next){ 0 });
  g_clear_weak_pointer (&self->question);
  g_object_unref (self->recovery);
  g_object_unref (self->file);
  g_free (self);
}

static void
forget_question (GtkWidget *window, const char *response, GtkWidget *dialog)
{
  if (get_state (window)->question == dialog)
    g_clear_weak_pointer (&get_state (window)->question);
}

/* A second launch can bring a new question while the last is still open. */
static void
ask (State *self, NqQuestion question, NqConfirmedFunc func, NqStoredLesson *stored)
{
  if (self->question != NULL)
    nq_compat_dismiss (self->question);
  g_set_weak_pointer (
      &self->question,
      nq_compat_confirm (self->window, question, func, stored,
                         stored != NULL ? (GDestroyNotify) nq_stored_lesson_free : NULL));
  g_signal_connect_object (self->question, "response", G_CALLBACK (forget_question), self->window,
                           G_CONNECT_SWAPPED);
}

static void
report (State *self, const char *heading, const GError *error)
{
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    nq_job_report_failure (self->window, error);
  else
    nq_compat_confirm (self->window, (NqQuestion){ heading, error->message }, NULL, NULL, NULL);
}

static void go_on (State *self);
static void save (gpointer window, gpointer data);
static void write_file (State *self, NqStoredLesson *stored);

static void
save_to (gpointer window, const char *path)
{
  State *self = get_state (window);
  NqStoredLesson *stored;

  if (!self->is_choosing)
    return;
  stored = nq_stored_lesson_new (path, NULL, nq_draft_get_lesson (self->draft));
  stored->may_replace = TRUE;
  stored->is_new_name = TRUE;
  write_file (self, stored);
}

static void
choose_name (gpointer window, gpointer data)
{
  g_autofree char *name = nq_draft_file_propose_name (get_state (window)->file);

  get_state (window)->is_choosing = TRUE;
  nq_files_choose_save_path (window, _ ("Save Lesson"), name, save_to);
}

static void
replace_file (gpointer window, gpointer refused)
{
  NqStoredLesson *stored = nq_stored_lesson_new (((NqStoredLesson *) refused)->path, NULL,
                                                 nq_draft_get_lesson (get_state (window)->draft));

  stored->may_replace = TRUE;
  write_file (get_state (window), stored);
}

static void
on_written (gpointer window, gpointer data, const GError *error)
{
  State *self = get_state (window);
  const NqStoredLesson *stored = data;
  gboolean saves_again = self->saves_again;

  self->is_saving = self->saves_again = FALSE;
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    ask (self,
         (NqQuestion){ _ ("Replace the File?"), error->message, _ ("Save _As…"),
                       ADW_RESPONSE_DEFAULT, _ ("_Replace"), replace_file },
         choose_name, nq_stored_lesson_new (stored->path, NULL, NULL));
  else if (error != NULL)
    report (self, _ ("The Lesson Is Not Saved"), error);
  else
    {
      nq_draft_file_set_saved (self->file, stored);
      nq_recent_lessons_add (stored->path);
      nq_job_report_saved (window, stored->path, NULL);
      if (saves_again && nq_draft_is_modified (self->draft))
        save (window, NULL);
      go_on (self);
    }
}

static void
write_file (State *self, NqStoredLesson *stored)
{
  static const NqTaskKind kind = { "save lesson", (NqWorkFunc) nq_stored_lesson_write, on_written,
                                   (GDestroyNotify) nq_stored_lesson_free, .is_saving = TRUE };

  self->is_saving |= nq_job_bar_run (self->window, _ ("Saving"), &kind, stored);
}

static void
save (gpointer window, gpointer data)
{
  g_autoptr (NqStoredLesson) stored = nq_draft_file_dup_stored (get_state (window)->file);

  if (get_state (window)->is_saving)
    get_state (window)->saves_again = TRUE;
  else if (stored->path != NULL)
    write_file (get_state (window), g_steal_pointer (&stored));
  else
    choose_name (window, NULL);
}

static void
save_lesson (GtkWidget *window)
{
  set_next (get_state (window), (Next){ 0 });
  save (window, NULL);
}

static void
save_lesson_as (GtkWidget *window)
{
  set_next (get_state (window), (Next){ 0 });
  choose_name (window, NULL);
}

static void
close_draft (State *self)
{
  nq_draft_file_open (self->file, &(NqStoredLesson){ 0 }, FALSE);
}

static void
discard (gpointer window, gpointer data)
{
  g_clear_weak_pointer (&get_state (window)->question); /* it is closing by itself */
  close_draft (get_state (window));
  go_on (get_state (window));
}

/* Does what waits, unless the draft must be saved first. Then this is called again. */
static void
go_on (State *self)
{
  g_autofree char *name = NULL;
  g_autofree char *body = NULL;

  if (self->next.func == NULL || self->is_saving)
    return;
  if (!nq_draft_is_modified (self->draft))
    {
      if (self->question != NULL)
        nq_compat_dismiss (self->question);
      self->is_choosing = FALSE;
      ((void (*) (State *)) g_steal_pointer (&self->next.func)) (self);
      return;
    }
  name = nq_draft_file_describe (self->file);
  body = g_strdup_printf (_ ("“%s” has changes that are not saved."), name);
  ask (self,
       (NqQuestion){ _ ("Save the Lesson?"), body, _ ("_Save"), ADW_RESPONSE_SUGGESTED,
                     _ ("_Discard"), discard },
       save, NULL);
}

static void
leave_for (State *self, Next next)
{
  set_next (self, next);
  go_on (self);
}

static void
start_empty (State *self)
{
  g_autoptr (NqLesson) lesson = nq_lesson_new ("");

  nq_draft_file_open (self->file, &(NqStoredLesson){ .lesson = lesson }, TRUE);
}

static void
new_lesson (GtkWidget *window)
{
  leave_for (get_state (window), (Next){ start_empty });
}

static void
start_copy (State *self)
{
  nq_draft_file_open (self->file, self->next.stored, TRUE);
}

static void
edit_lesson (GtkWidget *window)
{
  State *self = get_state (window);
  const NqLesson *shown = nq_lesson_player_get_lesson (self->player);

  if (shown != NULL && shown->tour != NULL)
    {
      g_autoptr (NqLesson) copy = nq_lesson_copy (shown);

      leave_for (self, (Next){ start_copy, nq_stored_lesson_new (NULL, NULL, copy) });
    }
  else
    g_object_set (self->draft, "editing", TRUE, NULL);
}

static void
close_lesson (GtkWidget *window)
{
  leave_for (get_state (window), (Next){ close_draft });
}

static void
show_draft (State *self)
{
  gtk_widget_activate_action (self->window, "win.page", "s", "learn");
  nq_lesson_player_show (self->player, nq_draft_get_lesson (self->draft), 0);
}

/* A lesson with no screen has nothing to show but its strip. */
static void
start_file (State *self)
{
  nq_draft_file_open (self->file, self->next.stored, self->next.stored->lesson->screens->len == 0);
}

static void
on_read (gpointer window, gpointer data, const GError *error)
{
  State *self = get_state (window);
  const NqStoredLesson *stored = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    {
      g_autofree char *name = g_filename_display_name (stored->path);
      g_autoptr (GError) missing =
          g_error_new (error->domain, error->code,
                       _ ("“%s” is not there. It may have been moved or deleted."), name);

      nq_recent_lessons_remove (stored->path);
      report (self, _ ("Cannot Open the Lesson"), missing);
    }
  else if (error != NULL)
    report (self, _ ("Cannot Open the Lesson"), error);
  else
    {
      nq_recent_lessons_add (stored->path);
      if (nq_draft_file_has_open (self->file, stored))
        show_draft (self);
      else
        leave_for (self, (Next){ start_file, nq_stored_lesson_new (stored->path, stored->checksum,
                                                                   stored->lesson) });
    }
}

static void
read_file (gpointer window, const char *path)
{
  static const NqTaskKind kind = { "open lesson", (NqWorkFunc) nq_stored_lesson_read, on_read,
                                   (GDestroyNotify) nq_stored_lesson_free };

  nq_job_bar_run (window, _ ("Opening the lesson"), &kind, nq_stored_lesson_new (path, NULL, NULL));
}

static void
open_lesson (GtkWidget *window)
{
  nq_files_choose_open_path (window, _ ("Open Lesson"), read_file);
}

static void
open_lesson_file (GSimpleAction *action, GVariant *path, gpointer window)
{
  g_autofree char *whole = g_canonicalize_filename (g_variant_get_bytestring (path), NULL);

  read_file (window, whole);
}

static void
on_leftover_found (gpointer window, gpointer leftover, const GError *error)
{
  State *self = get_state (window);

  if (error != NULL)
    report (self, _ ("Cannot Bring Back the Unsaved Lesson"), error);
  else if (nq_recovery_restore (self->recovery, leftover))
    nq_toast (window, _ ("Your unsaved lesson is back"));
  self->after_recovery (window);
}

void
nq_lesson_actions_recover (GtkApplicationWindow *window, NqRecoveredFunc then)
{
  static const NqTaskKind kind = { "recover lesson", (NqWorkFunc) nq_leftover_find,
                                   on_leftover_found, (GDestroyNotify) nq_leftover_free };

  get_state (window)->after_recovery = then;
  nq_job_bar_run (window, _ ("Opening the lesson"), &kind, nq_leftover_new ());
}

static void
on_trouble (GtkWidget *window)
{
  g_autofree char *trouble = NULL;

  g_object_get (get_state (window)->recovery, "trouble", &trouble, NULL);
  if (trouble != NULL && gtk_widget_get_mapped (window))
    nq_toast (window, _ ("Save often: no spare copy of the lesson can be kept. %s"), trouble);
}

static void
close_window (State *self)
{
  gtk_window_close (GTK_WINDOW (self->window));
}

/* While the draft is being saved, a first request waits for that, and a second is the job bar's. */
static gboolean
on_close_request (GtkWidget *window)
{
  State *self = get_state (window);

  if (self->is_saving ? self->next.func == close_window : !nq_draft_is_modified (self->draft))
    return GDK_EVENT_PROPAGATE;
  leave_for (self, (Next){ close_window });
  return GDK_EVENT_STOP;
}

/* With the strip hidden, a page keeps its own meaning of the key. Learn has none. */
static gboolean
on_save_key (GtkWidget *window, GVariant *arguments, gpointer only_while_editing)
{
  gboolean is_wanted;

  g_object_get (get_state (window)->draft, only_while_editing ? "editing" : "open", &is_wanted,
                NULL);
  if (is_wanted)
    save_lesson (window);
  return is_wanted;
}

static void
bind_save_key (GtkWidget *window, GtkPropagationPhase phase, gboolean only_while_editing)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (controller),
      gtk_shortcut_new (
          gtk_keyval_trigger_new (GDK_KEY_s, GDK_CONTROL_MASK),
          gtk_callback_action_new (on_save_key, GINT_TO_POINTER (only_while_editing), NULL)));
  gtk_event_controller_set_propagation_phase (controller, phase);
  gtk_widget_add_controller (window, controller);
}

void
nq_lesson_actions_add (GtkApplicationWindow *window, NqDraft *draft, NqLearn *learn)
{
  static const GActionEntry with_path[] = { { "open-lesson-file", open_lesson_file, "ay" } };
  static const NqAction actions[] = {
    NQ_ACTION ("new-lesson", new_lesson, NULL),
    NQ_ACTION ("open-lesson", open_lesson, NULL),
    NQ_ACTION ("edit-lesson", edit_lesson, NULL),
    NQ_ACTION ("save-lesson", save_lesson, NULL),
    NQ_ACTION ("save-lesson-as", save_lesson_as, NULL),
    NQ_ACTION ("close-lesson", close_lesson, NULL),
    { NULL },
  };
  static const char *const with_draft[] = { "save-lesson", "save-lesson-as", "close-lesson" };
  State *self = g_new (State, 1);

  *self = (State){ GTK_WIDGET (window), draft, nq_learn_get_lesson_player (learn),
                   nq_draft_file_new (draft) };
  self->recovery = nq_recovery_new (self->file);
  g_object_set_data_full (G_OBJECT (window), STATE_KEY, self, (GDestroyNotify) state_free);

  g_action_map_add_action_entries (G_ACTION_MAP (window), with_path, G_N_ELEMENTS (with_path),
                                   window);
  nq_actions_add (G_ACTION_MAP (window), window, actions);
  for (gsize i = 0; i < G_N_ELEMENTS (with_draft); i++)
    nq_actions_enable_by (G_ACTION_MAP (window), with_draft[i], draft, "open");
  bind_save_key (self->window, GTK_PHASE_CAPTURE, TRUE);
  bind_save_key (self->window, GTK_PHASE_BUBBLE, FALSE);

  g_object_bind_property (self->file, "window-title", window, "title", G_BINDING_SYNC_CREATE);
  g_signal_connect (window, "close-request", G_CALLBACK (on_close_request), NULL);
  g_signal_connect_object (self->recovery, "notify::trouble", G_CALLBACK (on_trouble), window,
                           G_CONNECT_SWAPPED);
}
