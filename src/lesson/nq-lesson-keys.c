#include "lesson/nq-lesson-keys.h"

#include "core/nq-refuse.h"
#include "teach/nq-listing.h"
#include "teach/nq-teachings.h"
#include "text/nq-choice.h"
#include "text/nq-number.h"
#include "trace/nq-bug.h"

#include <glib/gi18n.h>

/* By bit. */
static const char *const mark_names[] = {
  "step",           "lines",           "numbers",     "clashes",    "attacked", "rays",
  "frame",          "rows-below",      "column",      "rising",     "falling",  "column-indexes",
  "rising-indexes", "falling-indexes", "differences", "lowest-bit", NULL
};
static const char *const grid_names[] = { "columns", "rising", "falling", "rest", NULL };

char *
nq_key_unescape (const char *value)
{
  GString *text = g_string_new (NULL);

  for (; *value != '\0'; value++)
    if (*value == '\\' && value[1] != '\0' && strchr ("ns;\\", value[1]) != NULL)
      g_string_append_c (text, *++value == 'n' ? '\n' : *value == 's' ? ' ' : *value);
    else
      g_string_append_c (text, *value);
  return g_string_free (text, FALSE);
}

char *
nq_key_escape (const char *text, gboolean is_item)
{
  GString *value = g_string_new (NULL);

  for (const char *next = text; *next != '\0'; next++)
    if (*next == '\n' || *next == '\r')
      g_string_append (value, "\\n");
    else if (g_ascii_isspace (*next) && (next == text || next[1] == '\0'))
      g_string_append (value, "\\s");
    else
      g_string_append_printf (value, *next == '\\' || (*next == ';' && is_item) ? "\\%c" : "%c",
                              *next);
  return g_string_free (value, FALSE);
}

typedef struct
{
  NqKeyLookup lookup;
  gpointer data;
  const char **key; /* the last that was looked up */
  GError **error;
} Reader;

static const char *
get (Reader *self, const char *key)
{
  *self->key = key;
  return self->lookup (key, self->data);
}

/* The items of a list, with no empty ones. */
static GStrv
get_items (Reader *self, const char *key, const char *separators)
{
  g_autoptr (GStrvBuilder) items = g_strv_builder_new ();

  for (const char *next = get (self, key), *start = next; next != NULL; next++)
    if (*next == '\\' && next[1] != '\0')
      next++;
    else if (*next == '\0' || strchr (separators, *next) != NULL)
      {
        g_autofree char *typed = g_strstrip (g_strndup (start, next - start));
        g_autofree char *item = nq_key_unescape (typed);

        if (*item != '\0')
          g_strv_builder_add (items, item);
        if (*next == '\0')
          break;
        start = next + 1;
      }
  return g_strv_builder_end (items);
}

/* Each of these leaves its value alone if the key is not there. */
static gboolean
read_whole (Reader *self, const char *key, guint64 min, guint64 max, guint64 *value)
{
  const char *text = get (self, key);

  return text == NULL || nq_number_parse (text, _ ("It"), min, max, value, self->error);
}

static gboolean
find_choice (Reader *self, const char *text, const char *const *names, int *choice)
{
  g_autofree char *all = g_strjoinv (", ", (char **) names);

  *choice = nq_choice_find (names, text);
  return *choice >= 0 || nq_refuse (self->error, _ ("“%s” is none of %s"), text, all);
}

static gboolean
read_choice (Reader *self, const char *key, const char *const *names, int *choice)
{
  const char *text = get (self, key);

  return text == NULL || find_choice (self, text, names, choice);
}

static gboolean
read_flags (Reader *self, const char *key, const char *const *names, guint *flags)
{
  g_auto (GStrv) items = get_items (self, key, ";,");
  int bit;

  *flags = get (self, key) != NULL ? 0 : *flags;
  for (char **item = items; *item != NULL; item++)
    if (find_choice (self, *item, names, &bit))
      *flags |= 1U << bit;
    else
      return FALSE;
  return TRUE;
}

static gboolean
read_squares (Reader *self, const char *key, int size, guint32 *masks)
{
  g_auto (GStrv) items = get_items (self, key, ";");

  for (char **item = items; *item != NULL; item++)
    {
      NqSquare square;

      if (!nq_square_parse (&square, *item, size, self->error))
        return FALSE;
      masks[square.row] |= nq_bit (square.column);
    }
  return TRUE;
}

static gboolean
check_absent (Reader *self, const char *const *keys, const char *why)
{
  for (; *keys != NULL; keys++)
    if (get (self, *keys) != NULL)
      return nq_refuse (self->error, "%s", why);
  return TRUE;
}

static gboolean
read_board (Reader *self, NqScreen *screen)
{
  static const char *const of_step[] = { "Step", "Seed", "Start", "Hide", "Language", NULL };
  NqPosition *board = &screen->board;

  if (!check_absent (self, of_step, _ ("It needs a Method")) ||
      !read_squares (self, "Queens", board->size, board->queens) ||
      !read_squares (self, "Blocks", board->size, board->blocks))
    return FALSE;
  NQ_FOR_EACH_SQUARE (block, board->blocks, board->size)
    if (nq_position_has_queen (board, block))
      return nq_refuse (self->error, _ ("%d,%d has a queen"), block.row, block.column);
  if (!read_squares (self, "Given", board->size, screen->given))
    return FALSE;
  NQ_FOR_EACH_SQUARE (given, screen->given, board->size)
    if (!nq_position_has_queen (board, given))
      return nq_refuse (self->error, _ ("%d,%d has no queen"), given.row, given.column);
  return TRUE;
}

/* As Sideways is for --sideways. It lasts for good, as the other keys' names do. */
static const char *
name_key (const NqParameter *parameter)
{
  g_autofree char *key = g_strdup (parameter->name);

  *key = g_ascii_toupper (*key);
  return g_intern_string (key);
}

static gboolean
read_parameters (Reader *self, NqProgram *program)
{
  NQ_FOR_EACH_TEACHING (teaching)
    for (int i = 0; i < NQ_MAX_PARAMETERS && teaching->parameters[i].name != NULL; i++)
      {
        const NqParameter *parameter = &teaching->parameters[i];
        const char *text = get (self, name_key (parameter));
        char *end;

        if (text == NULL)
          continue;
        if (teaching->method != program->method)
          return nq_refuse (self->error, _ ("It needs Method=%s"), teaching->method->name);
        program->parameters[i] = g_ascii_strtod (text, &end);
        if (end == text || *end != '\0' || !nq_parameter_allows (parameter, program->parameters[i]))
          return nq_refuse (self->error, _ ("It must be a number from %.0f to %.0f, not “%s”"),
                            parameter->min, parameter->max, text);
      }
  return TRUE;
}

static gboolean
read_run (Reader *self, NqProgram *program)
{
  g_auto (GStrv) columns = get_items (self, "Start", ";,");
  guint64 number = NQ_FIRST_SEED;

  if (get (self, "Start") != NULL && (int) g_strv_length (columns) != program->size)
    return nq_refuse (self->error, _ ("It must give a column for each of the %d rows"),
                      program->size);
  for (char **column = columns; *column != NULL; column++)
    if (nq_number_parse (*column, _ ("It"), 0, program->size - 1, &number, self->error))
      program->start.columns[program->start.rows++] = number;
    else
      return FALSE;

  number = NQ_FIRST_SEED;
  if (!read_whole (self, "Seed", 0, G_MAXUINT32, &number))
    return FALSE;
  program->seed = number;
  return TRUE;
}

static gboolean
read_step (Reader *self, NqScreen *screen)
{
  static const char *const of_board[] = { "Queens", "Blocks", "Given", NULL };
  static const char *const of_run[] = { "Seed", "Start", NULL };
  g_auto (GStrv) names = nq_teachings_list_names ();
  NqProgram *program = &screen->program;
  int language = screen->language;
  int method = -1;
  int bug = NQ_BUG_NONE;

  if (!check_absent (self, of_board,
                     _ ("A screen has either a board or a step, and this one has a Method")) ||
      !read_choice (self, "Method", (const char *const *) names, &method) ||
      !read_choice (self, "Bug", nq_bug_names, &bug) ||
      !nq_teachings_choose (method, bug, program->size, program, self->error))
    return FALSE;
  if (get (self, "Step") == NULL)
    return nq_refuse (self->error, _ ("It is missing"));

  screen->panes |= NQ_PANE_MEMORY;
  if (!read_whole (self, "Step", 0, NQ_MAX_LESSON_STEP, &screen->step_number) ||
      !(nq_program_get_teaching (program)->is_random
            ? read_run (self, program)
            : check_absent (self, of_run, _ ("Only a local search has one"))) ||
      !read_flags (self, "Hide", grid_names, &screen->hidden) ||
      !read_choice (self, "Language", nq_language_names, &language))
    return FALSE;
  screen->language = language;
  return TRUE;
}

static gboolean
read_annotations (Reader *self, NqScreen *screen)
{
  g_auto (GStrv) items = get_items (self, "Annotations", ";");
  g_autofree NqAnnotations *all = g_new0 (NqAnnotations, 1);
  NqAnnotation annotation;

  for (char **item = items; *item != NULL; item++)
    if (!nq_annotation_parse (&annotation, *item, screen->program.size, self->error) ||
        !nq_annotations_add (all, annotation, self->error))
      return FALSE;
  nq_screen_set_annotations (screen, all);
  return TRUE;
}

static gboolean
read_picture (Reader *self, NqScreen *screen)
{
  const char *square = get (self, "Square");
  guint panes = screen->panes;
  guint shows = screen->shows;

  if ((square != NULL &&
       !nq_square_parse (&screen->square, square, screen->program.size, self->error)) ||
      !read_flags (self, "Marks", mark_names, &shows) ||
      !read_flags (self, "Show", nq_pane_names, &panes))
    return FALSE;
  if (panes == 0)
    return nq_refuse (self->error, _ ("It is empty"));
  if (screen->program.method == NULL && panes != NQ_PANE_BOARD)
    return nq_refuse (self->error, _ ("It needs a Method"));
  screen->panes = panes;
  screen->shows = shows;
  return read_annotations (self, screen);
}

static gboolean
read_chart (Reader *self, NqScreen *screen)
{
  guint64 size = 0;

  if (!read_whole (self, "Descent", 4, NQ_MAX_DESCENT_SIZE, &size))
    return FALSE;
  screen->descent_size = (int) size;
  if (get (self, "Bars") != NULL)
    {
      screen->bars = get_items (self, "Bars", ";");
      if (size > 0 || *screen->bars == NULL || g_strv_length (screen->bars) > NQ_MAX_BARS)
        return nq_refuse (self->error, _ ("A screen has one chart, of 1 to %d bars"), NQ_MAX_BARS);
    }
  return (size == 0 && screen->bars == NULL) ||
         check_absent (self, (const char *const[]){ "Answers", "Annotations", NULL },
                       _ ("A chart has no squares"));
}

static gboolean
read_words (Reader *self, NqScreen *screen)
{
  const char *text = get (self, "Text");
  const char *hint = get (self, "Hint");

  g_free (screen->text);
  screen->text = nq_key_unescape (text != NULL ? text : "");
  screen->hint = hint != NULL && *hint != '\0' ? nq_key_unescape (hint) : NULL;
  if (!read_squares (self, "Answers", screen->program.size, screen->answers))
    return FALSE;
  return !nq_screen_is_question (screen) || (screen->panes & NQ_PANE_BOARD) != 0 ||
         nq_refuse (self->error, _ ("A question must show its board"));
}

NqScreen *
nq_screen_read_keys (NqKeyLookup lookup, gpointer data, const char **bad_key, GError **error)
{
  Reader self = { lookup, data, bad_key, error };
  g_autoptr (NqScreen) screen = NULL;
  gboolean has_step = get (&self, "Method") != NULL || get (&self, "Bug") != NULL;
  guint64 size = 0;

  if (!read_whole (&self, "Size", 1, NQ_MAX_SIZE, &size) ||
      (size == 0 && !nq_refuse (error, _ ("It is missing"))))
    return NULL;
  screen = nq_screen_new ((int) size);
  return (has_step ? read_step : read_board) (&self, screen) &&
                 read_parameters (&self, &screen->program) && read_picture (&self, screen) &&
                 read_chart (&self, screen) && read_words (&self, screen)
             ? g_steal_pointer (&screen)
             : NULL;
}

G_GNUC_PRINTF (3, 4)
static void
put (GPtrArray *keys, const char *key, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_ptr_array_add (keys, g_strdup (key));
  g_ptr_array_add (keys, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

static void
put_text (GPtrArray *keys, const char *key, const char *text)
{
  g_autofree char *value = nq_key_escape (text, FALSE);

  put (keys, key, "%s", value);
}

static void
add_item (GString *list, const char *item)
{
  g_autofree char *value = nq_key_escape (item, TRUE);

  g_string_append_printf (list, "%s%s", list->len > 0 ? ";" : "", value);
}

static void
put_squares (GPtrArray *keys, const char *key, const guint32 *masks)
{
  g_autoptr (GString) list = g_string_new (NULL);

  NQ_FOR_EACH_SQUARE (square, masks, NQ_MAX_SIZE)
    g_string_append_printf (list, "%s%d,%d", list->len > 0 ? ";" : "", square.row, square.column);
  if (list->len > 0)
    put (keys, key, "%s", list->str);
}

static void
put_flags (GPtrArray *keys, const char *key, const char *const *names, guint flags, guint usual)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (int bit = 0; names[bit] != NULL; bit++)
    if (flags >> bit & 1)
      add_item (list, names[bit]);
  if (flags != usual)
    put (keys, key, "%s", list->str);
}

static void
put_step (GPtrArray *keys, const NqScreen *screen)
{
  const NqProgram *program = &screen->program;
  const NqTeaching *teaching = nq_program_get_teaching (program);
  g_autoptr (GString) start = g_string_new (NULL);
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  put (keys, "Method", "%s", program->method->name);
  if (program->bug != NQ_BUG_NONE)
    put (keys, "Bug", "%s", nq_bug_names[program->bug]);
  if (teaching->is_random && program->seed != NQ_FIRST_SEED)
    put (keys, "Seed", "%u", program->seed);
  for (int row = 0; row < program->size && program->start.rows == program->size; row++)
    g_string_append_printf (start, "%s%d", row > 0 ? "," : "", program->start.columns[row]);
  if (teaching->is_random && start->len > 0)
    put (keys, "Start", "%s", start->str);
  for (int i = 0; i < NQ_MAX_PARAMETERS && teaching->parameters[i].name != NULL; i++)
    if (program->parameters[i] != teaching->parameters[i].usual)
      put (keys, name_key (&teaching->parameters[i]), "%s",
           g_ascii_formatd (digits, sizeof digits, "%.15g", program->parameters[i]));
  put (keys, "Step", "%" G_GUINT64_FORMAT, screen->step_number);
  put_flags (keys, "Show", nq_pane_names, screen->panes, NQ_PANE_BOARD | NQ_PANE_MEMORY);
  put_flags (keys, "Hide", grid_names, screen->hidden, 0);
  if (screen->language != NQ_LANGUAGE_JAVA)
    put (keys, "Language", "%s", nq_language_names[screen->language]);
}

GStrv
nq_screen_write_keys (const NqScreen *screen)
{
  GPtrArray *keys = g_ptr_array_new ();
  g_autoptr (GString) annotations = g_string_new (NULL);
  g_autoptr (GString) bars = g_string_new (NULL);

  put_text (keys, "Text", screen->text);
  put (keys, "Size", "%d", screen->program.size);
  if (screen->program.method != NULL)
    put_step (keys, screen);
  put_squares (keys, "Queens", screen->board.queens);
  put_squares (keys, "Blocks", screen->board.blocks);
  put_squares (keys, "Given", screen->given);
  if (nq_square_on_board (screen->square, screen->program.size))
    put (keys, "Square", "%d,%d", screen->square.row, screen->square.column);
  put_flags (keys, "Marks", mark_names, screen->shows, NQ_SHOWS_USUAL);

  for (guint i = 0; i < screen->annotations->len; i++)
    {
      g_autofree char *item =
          nq_annotation_format (&g_array_index (screen->annotations, NqAnnotation, i));

      add_item (annotations, item);
    }
  if (annotations->len > 0)
    put (keys, "Annotations", "%s", annotations->str);
  for (char **bar = screen->bars; bar != NULL && *bar != NULL; bar++)
    add_item (bars, *bar);
  if (bars->len > 0)
    put (keys, "Bars", "%s", bars->str);
  if (screen->descent_size > 0)
    put (keys, "Descent", "%d", screen->descent_size);

  put_squares (keys, "Answers", screen->answers);
  if (screen->hint != NULL)
    put_text (keys, "Hint", screen->hint);
  g_ptr_array_add (keys, NULL);
  return (GStrv) g_ptr_array_free (keys, FALSE);
}
