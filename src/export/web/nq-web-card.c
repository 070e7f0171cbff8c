#include "config.h"

#include "export/web/nq-web-card.h"

#include "draw/nq-memory-painter.h"
#include "draw/nq-painter.h"
#include "draw/nq-queen.h"
#include "draw/nq-tree-map.h"
#include "export/nq-step-figure.h"
#include "export/web/nq-album.h"
#include "lesson/nq-screen-words.h"
#include "teach/nq-bug-effect.h"
#include "teach/nq-formula.h"
#include "teach/nq-narration.h"
#include "text/nq-describe.h"
#include "text/nq-format.h"
#include "text/nq-number.h"

#include <glib/gi18n.h>

#define MARGIN 6
#define MEMORY_HEIGHT 340
#define TREE_HEIGHT 260

void
nq_web_card_deal (NqWebCard *self, const NqDocument *document, guint index)
{
  const NqSubject *subject = document->subject;
  const NqScene *scene = &self->card.scene;

  nq_subject_deal (subject, index, &self->card);
  self->screen =
      subject->kind->dup_screen != NULL ? subject->kind->dup_screen (subject, &self->card) : NULL;
  self->panes = self->screen != NULL && !scene->is_chart
                    ? nq_step_figure_choose_panes (self->screen->panes, self->screen->tree)
                    : NQ_PANE_BOARD;
  if (scene->memory.n_grids == 0)
    self->panes &= ~NQ_PANE_MEMORY;
  self->is_screen = subject->kind->web_form == NQ_WEB_LESSON;
  self->is_puzzle = subject->kind->web_form == NQ_WEB_PUZZLES &&
                    nq_position_count_queens (&scene->position) < scene->position.size;
  if (self->is_puzzle)
    nq_scene_show_puzzle (&self->card.scene, &scene->position);
}

void
nq_web_card_clear (NqWebCard *self)
{
  nq_card_clear (&self->card);
  g_clear_pointer (&self->screen, nq_screen_unref);
}

/* The page lays the parts out, so the board leaves no room for the memory. */
static NqScene *
dup_board (const NqWebCard *self)
{
  NqScene *board = g_memdup2 (&self->card.scene, sizeof *board);

  board->memory.n_grids = 0;
  return board;
}

static NqRect
get_board_box (const NqScene *board)
{
  return (NqRect){ 0, 0, NQ_ALBUM_WIDTH, (int) (NQ_ALBUM_WIDTH * nq_geometry_get_aspect (board)) };
}

static NqRect
inside_margin (int height)
{
  return (NqRect){ MARGIN, MARGIN, NQ_ALBUM_WIDTH - 2 * MARGIN, height - 2 * MARGIN };
}

static void
draw (const NqWebCard *self, NqWebPart part, NqAlbum *album)
{
  if (part == NQ_WEB_BOARD && self->panes & NQ_PANE_BOARD)
    {
      g_autofree NqScene *board = dup_board (self);

      nq_paint_scene (nq_album_add (album, (int) get_board_box (board).height), board,
                      get_board_box (board));
    }
  else if (part == NQ_WEB_MEMORY && self->panes & NQ_PANE_MEMORY)
    nq_memory_paint (nq_album_add (album, MEMORY_HEIGHT), &self->card.scene.memory,
                     inside_margin (MEMORY_HEIGHT), 0);
  else if (part == NQ_WEB_TREE && self->panes & NQ_PANE_TREE)
    nq_tree_map_paint_figure (nq_album_add (album, TREE_HEIGHT), self->screen->tree,
                              inside_margin (TREE_HEIGHT));
  else if (part == NQ_WEB_QUEEN && self->is_puzzle)
    nq_queen_draw (nq_album_add (album, NQ_ALBUM_WIDTH),
                   (NqRect){ 0, 0, NQ_ALBUM_WIDTH, NQ_ALBUM_WIDTH });
  else
    nq_album_add (album, 0);
}

GStrv
nq_web_cards_draw (const NqWebCard *cards,
                   guint count,
                   const NqLook *look,
                   const char *prefix,
                   const NqJob *job,
                   GError **error)
{
  NqAlbum *album = nq_album_new (look);
  g_auto (GStrv) pictures = NULL;

  for (guint i = 0; i < NQ_N_WEB_PARTS * count && !g_cancellable_is_cancelled (job->cancellable);
       i++)
    draw (&cards[i % count], i / count, album);
  pictures = nq_album_finish (album, prefix, error);
  return pictures == NULL || g_cancellable_set_error_if_cancelled (job->cancellable, error)
             ? NULL
             : g_steal_pointer (&pictures);
}

/* An array has its colour, as in the window. */
static char *
mark_up (const char *text, gboolean is_code)
{
  g_autofree char *pattern = g_strdup_printf ("\\b(%s|%s|%s)%s", nq_line_names[0], nq_line_names[1],
                                              nq_line_names[2], is_code ? "\\b" : "\\[-?\\d+\\]");
  g_autoptr (GRegex) arrays = g_regex_new (pattern, 0, 0, NULL);
  g_autofree char *escaped = g_markup_escape_text (text, -1);

  return g_regex_replace (arrays, escaped, -1, 0, "<b class=\"\\1\">\\0</b>", 0, NULL);
}

/* Without its number, which the page's header has. */
static char *
narrate (const NqStep *step)
{
  g_autofree char *sentence = nq_narrate_step (step);

  if (step->program.bug == NQ_BUG_NONE)
    return g_steal_pointer (&sentence);
  return g_strdup_printf (_ ("Bug: %s. %s"), nq_bug_get_title (step->program.bug), sentence);
}

char *
nq_web_card_write_words (const NqWebCard *self, const NqDocument *document)
{
  g_autofree char *caption =
      document->subject->kind->web_form == NQ_WEB_STEPS && document->options.caption[0] == '\0'
          ? narrate (self->screen->step)
          : nq_document_write_caption (document, &self->card);
  g_autofree char *html = mark_up (caption, FALSE);
  g_autoptr (GRegex) formulas =
      g_regex_new ("\\b[a-z\\d]{1,3}( [-+=] -?[a-z\\d]{1,3}\\b)+|\\(\\d+, \\d+\\)", 0, 0, NULL);

  /* No line should end inside “r - c” or “(1, 3)”. */
  return g_regex_replace (formulas, html, -1, 0, "<span class=\"formula\">\\0</span>", 0, NULL);
}

static GArray *
load_code (const NqWebCard *self)
{
  return self->panes & NQ_PANE_CODE
             ? nq_listing_load_for_figure (self->screen->step, self->screen->language,
                                           self->is_screen)
             : NULL;
}

char *
nq_web_card_write_code (const NqWebCard *self, gboolean marks_running)
{
  g_autoptr (GArray) lines = load_code (self);
  GString *html;

  if (lines == NULL)
    return NULL;
  html = g_string_new (NULL);
  for (guint i = 0; i < lines->len; i++)
    {
      const NqListingLine *line = &g_array_index (lines, NqListingLine, i);
      g_autofree char *code = mark_up (line->code, TRUE);

      g_string_append_printf (
          html, "<code class=\"%s%s\">%s\n</code>", line->is_changed ? "changed" : "",
          marks_running && nq_listing_line_runs (line, self->screen->step) ? " runs" : "", code);
    }
  return g_string_free (html, FALSE);
}

static JsonArray *
add_array (JsonObject *json, const char *name)
{
  JsonArray *array = json_array_new ();

  json_object_set_array_member (json, name, array);
  return array;
}

static void
add_string (JsonObject *json, const char *name, char *taken)
{
  json_object_set_string_member (json, name, taken);
  g_free (taken);
}

static void
describe_squares (const NqWebCard *self, const NqLook *look, JsonObject *json)
{
  g_autofree NqScene *board = dup_board (self);
  NqGeometry geometry = nq_geometry_fit (board, look, get_board_box (board));
  int size = geometry.size;
  JsonArray *squares = add_array (json, "squares");

  json_object_set_int_member (json, "size", size);
  json_object_set_double_member (json, "margin", geometry.board.x / NQ_ALBUM_WIDTH);
  for (int i = 0; i < size * size; i++)
    {
      NqSquare square = { i / size, i % size };
      JsonObject *entry = json_object_new ();
      char *objection = self->is_puzzle ? NULL : nq_screen_judge (self->screen, square);

      json_object_set_string_member (
          entry, "name", nq_coordinates_name_square (look->coordinates, size, square).text);
      if (nq_position_has_queen (&board->position, square))
        json_object_set_string_member (entry, "holds", "queen");
      else if (board->position.blocks[square.row] & nq_bit (square.column))
        json_object_set_string_member (entry, "holds", "block");
      if (objection != NULL)
        add_string (entry, "objection", objection);
      json_array_add_object_element (squares, entry);
    }
}

JsonObject *
nq_web_card_describe (const NqWebCard *self, const NqDocument *document)
{
  const NqCard *card = &self->card;
  NqWebForm form = document->subject->kind->web_form;
  JsonObject *json = json_object_new ();
  g_autofree char *position =
      card->scene.is_chart ? g_strdup (card->scene.memory.chart.title)
                           : nq_describe_position_from (&card->scene.position, card->scene.first);
  g_autofree char *annotations =
      nq_annotations_describe (&card->scene.annotations, card->scene.first);
  g_autoptr (GArray) code = load_code (self);
  JsonArray *running = add_array (json, "running");

  add_string (
      json, "address",
      g_strdup_printf ("%s%" G_GUINT64_FORMAT, card->is_answer ? "answer-" : "", card->number));
  add_string (json, "words", nq_web_card_write_words (self, document));
  add_string (json, "description", g_strchomp (g_strconcat (position, " ", annotations, NULL)));
  for (guint i = 0; code != NULL && i < code->len; i++)
    if (nq_listing_line_runs (&g_array_index (code, NqListingLine, i), self->screen->step))
      json_array_add_int_element (running, i);

  if (card->scene.is_chart)
    json_object_set_boolean_member (json, "isChart", TRUE);
  if (form == NQ_WEB_STEPS && self->screen->step->kind == NQ_STEP_SOLUTION)
    json_object_set_boolean_member (json, "isSolution", TRUE);
  if (form == NQ_WEB_SOLUTIONS)
    add_string (json, "strings", nq_format_position (NQ_FORMAT_LEETCODE, &card->scene.position));
  if (self->is_puzzle ||
      (self->is_screen && nq_screen_is_question (self->screen) && !card->is_answer))
    describe_squares (self, &document->options.look, json);
  return json;
}
