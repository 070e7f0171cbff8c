#include "lesson/nq-tours.h"

#include "lesson/nq-lesson-file.h"
#include "nq-tour-files.h"
#include "text/nq-choice.h"

#include <glib/gi18n.h>

const char *const nq_tour_names[] = { "backtracking",  "arrays",       "bits",
                                      "looking-ahead", "local-search", NULL };

static GBytes *
get_bytes (const char *name)
{
  g_autofree char *path = g_strconcat ("/nqueens/tours/", name, NQ_LESSON_ENDING, NULL);

  return g_resource_lookup_data (nq_tour_files_get_resource (), path, 0, NULL);
}

char *
nq_tour_get_title (const char *name)
{
  g_autoptr (GBytes) bytes = get_bytes (name);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *title = NULL;

  g_key_file_load_from_bytes (file, bytes, 0, NULL);
  title = g_key_file_get_value (file, "Lesson", "Title", NULL);
  return g_strdup (_ (title));
}

NqLesson *
nq_tour_read (const char *name, const NqJob *job, GError **error)
{
  g_autoptr (GBytes) bytes = get_bytes (name);
  NqLesson *lesson = nq_lesson_read (bytes, name, TRUE, job, error);

  if (lesson != NULL)
    lesson->tour = nq_tour_names[nq_choice_find (nq_tour_names, name)];
  return lesson;
}

const char *
nq_tour_get_neighbour (const char *name, int direction)
{
  int place = nq_choice_find (nq_tour_names, name) + direction;

  return place >= 0 ? nq_tour_names[place] : NULL;
}
