/* Takes the transport's place in a lesson: it turns the screens, and answers a click.
 *
 * Properties: "player", an NqLessonPlayer, and "can-edit". */
#pragma once

#include <adwaita.h>

#define NQ_TYPE_LESSON_BAR (nq_lesson_bar_get_type ())
G_DECLARE_FINAL_TYPE (NqLessonBar, nq_lesson_bar, NQ, LESSON_BAR, AdwBin)
