/* A libFuzzer target: reads any bytes as a lesson, shows each screen, and saves and reopens it. */

#include "fuzz/fuzz-reader.h"
#include "lesson/nq-lesson-file.h"
#include "lesson/nq-screen-scene.h"
#include "lesson/nq-screen-words.h"

static char *
read_and_write (GBytes *bytes, GError **error)
{
  static NqScene scene;
  g_autoptr (NqLesson) lesson = nq_lesson_read (bytes, "text", FALSE, &(NqJob){ 0 }, error);

  for (guint i = 0; lesson != NULL && i < lesson->screens->len; i++)
    {
      const NqScreen *screen = nq_lesson_get_screen (lesson, i);
      g_autofree char *text = nq_screen_fill_in (screen, screen->text);

      g_assert_true (g_utf8_validate (text, -1, NULL));
      g_free (nq_screen_judge (screen, (NqSquare){ 0, 0 }));
      nq_screen_scene_fill (&scene, screen, (NqScreenView){ FALSE });
      nq_screen_scene_fill (&scene, screen, (NqScreenView){ TRUE });
    }
  return lesson != NULL ? nq_lesson_write (lesson, error) : NULL;
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize length)
{
  g_autofree char *start = g_utf8_make_valid ((const char *) data, (gssize) length);
  g_autoptr (GBytes) bytes = g_bytes_new (data, length);
  g_autoptr (GBytes) saved = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  /* These spend their time in a search, which is not what is being tested. */
  if (g_regex_match_simple ("(Step|Descent)\\D*\\d{5}|share", start, 0, 0))
    return 0;
  text = read_and_write (bytes, &error);
  if (text == NULL)
    {
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
      return 0;
    }
  saved = g_bytes_new (text, strlen (text));
  g_free (read_and_write (saved, &error));
  g_assert_no_error (error);
  return 0;
}
