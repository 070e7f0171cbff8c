#include "lesson/nq-lesson.h"

#include "core/nq-refuse.h"
#include "text/nq-number.h"

#include <glib/gi18n.h>

NqLesson *
nq_lesson_new (const char *title)
{
  NqLesson self = { g_strdup (title),
                    g_ptr_array_new_with_free_func ((GDestroyNotify) nq_screen_unref) };

  return g_atomic_rc_box_dup (sizeof self, &self);
}

NqLesson *
nq_lesson_copy (const NqLesson *self)
{
  NqLesson *copy = nq_lesson_new (self->title);

  copy->comments = self->comments != NULL ? g_hash_table_ref (self->comments) : NULL;
  for (guint i = 0; i < self->screens->len; i++)
    g_ptr_array_add (copy->screens, nq_screen_ref (self->screens->pdata[i]));
  return copy;
}

NqLesson *
nq_lesson_ref (const NqLesson *self)
{
  return g_atomic_rc_box_acquire ((gpointer) self);
}

static void
clear (NqLesson *self)
{
  g_free (self->title);
  g_ptr_array_unref (self->screens);
  g_clear_pointer (&self->comments, g_hash_table_unref);
}

void
nq_lesson_unref (NqLesson *self)
{
  g_atomic_rc_box_release_full (self, (GDestroyNotify) clear);
}

const NqScreen *
nq_lesson_get_screen (const NqLesson *self, guint index)
{
  return g_ptr_array_index (self->screens, index);
}

static gboolean
is_name_taken (const NqLesson *self, const char *name)
{
  for (guint i = 0; i < self->screens->len; i++)
    if (g_str_equal (nq_lesson_get_screen (self, i)->name, name))
      return TRUE;
  return *name == '\0';
}

gboolean
nq_lesson_insert (NqLesson *self, guint index, NqScreen *screen, GError **error)
{
  if (self->screens->len >= NQ_MAX_SCREENS || screen->step_number > NQ_MAX_LESSON_STEP)
    {
      nq_screen_unref (screen);
      return nq_refuse (error, _ ("A lesson holds at most %s screens, and steps up to number %s"),
                        nq_number (NQ_MAX_SCREENS).text, nq_number (NQ_MAX_LESSON_STEP).text);
    }
  for (guint number = self->screens->len + 1; is_name_taken (self, screen->name); number++)
    {
      g_free (screen->name);
      screen->name = g_strdup_printf ("%u", number);
    }
  g_ptr_array_insert (self->screens, (int) index, screen);
  return TRUE;
}
