#include "config.h"

#include "ui/lesson/nq-lesson-actions.h"

#include "lesson/nq-lesson-file.h"
#include "ui/nq-actions.h"
#include "ui/nq-files.h"
#include "ui/nq-toast.h"

#include <glib/gi18n.h>

static NqDraft *
get_draft (GObject *window)
{
  return g_object_get_data (window, "nq-draft");
}

static void
new_lesson (GObject *window)
{
  g_autoptr (NqLesson) lesson = nq_lesson_new ("");

  nq_draft_open (get_draft (window), lesson, TRUE);
}

static void
edit_lesson (GObject *window)
{
  NqLessonPlayer *player = nq_learn_get_lesson_player (g_object_get_data (window, "nq-learn"));
  const NqLesson *shown = nq_lesson_player_get_lesson (player);
  guint index = nq_lesson_player_get_index (player);

  if (shown != NULL && shown->tour != NULL)
    {
      g_autoptr (NqLesson) copy = nq_lesson_copy (shown);

      nq_draft_open (get_draft (window), copy, TRUE);
      nq_lesson_player_show (player, copy, index);
    }
  else
    g_object_set (get_draft (window), "editing", TRUE, NULL);
}

static void
save_to (gpointer window, const char *path)
{
  g_autoptr (GError) error = NULL;
  char *text = nq_lesson_write (nq_draft_get_lesson (get_draft (window)), &error);

  if (text != NULL)
    nq_files_save_text (window, text, path);
  else
    nq_toast (window, "%s", error->message);
}

static void
save_lesson_as (GObject *window)
{
  nq_files_choose_save_path (window, _ ("Save Lesson"), "lesson" NQ_LESSON_ENDING, save_to);
}

static void
close_lesson (GObject *window)
{
  nq_draft_open (get_draft (window), NULL, FALSE);
}

void
nq_lesson_actions_add (GtkApplicationWindow *window, NqDraft *draft, NqLearn *learn)
{
  static const NqAction actions[] = {
    NQ_ACTION ("new-lesson", new_lesson, NULL),
    NQ_ACTION ("edit-lesson", edit_lesson, NULL),
    NQ_ACTION ("save-lesson", save_lesson_as, NULL),
    NQ_ACTION ("save-lesson-as", save_lesson_as, NULL),
    NQ_ACTION ("close-lesson", close_lesson, NULL),
    { NULL },
  };
  static const char *const with_draft[] = { "save-lesson", "save-lesson-as", "close-lesson" };

  g_object_set_data (G_OBJECT (window), "nq-draft", draft);
  g_object_set_data (G_OBJECT (window), "nq-learn", learn);
  nq_actions_add (G_ACTION_MAP (window), window, actions);
  for (gsize i = 0; i < G_N_ELEMENTS (with_draft); i++)
    nq_actions_enable_by (G_ACTION_MAP (window), with_draft[i], draft, "open");
}
