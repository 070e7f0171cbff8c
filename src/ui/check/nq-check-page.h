/* Shows the check of a program's output. It is a page of the window, but has no tab: pasting,
 * opening or dropping a text leads to it. */

#pragma once

#include "text/read/nq-reader.h"
#include "ui/nq-page.h"

#define NQ_TYPE_CHECK_PAGE (nq_check_page_get_type ())
G_DECLARE_FINAL_TYPE (NqCheckPage, nq_check_page, NQ, CHECK_PAGE, NqPage)

/* These read in the background, and then show the result, or Practice for a puzzle.
 * @size may be 0. The first takes @text. */
void nq_check_page_read_text (NqCheckPage *self, char *text);
void nq_check_page_read_file (NqCheckPage *self, const char *path, NqPurpose purpose, int size);
void nq_check_page_read_stdin (NqCheckPage *self, GInputStream *stream, int size);

/* In nq-check-intake.c: the window's ways to take in a text. */
void nq_check_page_add_intake (NqCheckPage *self, GtkApplicationWindow *window);
