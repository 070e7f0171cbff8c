#include "teach/nq-listing.h"

#include "nq-listings.h"
#include "teach/nq-teachings.h"

#include <glib/gi18n.h>

#define MIN_EXCERPT 6 /* lines */

const char *const nq_language_names[] = { "java", "python", "c", "cpp", NULL };

static const struct
{
  const char *ending;
  const char *comment;
} languages[] = {
  [NQ_LANGUAGE_JAVA] = { "java", "// " },
  [NQ_LANGUAGE_PYTHON] = { "py", "# " },
  [NQ_LANGUAGE_C] = { "c", "// " },
  [NQ_LANGUAGE_CPP] = { "cpp", "// " },
};

/* A line is labelled by the first of these that it has. */
static const struct
{
  NqParts part;
  const char *tag;
  const char *label;
} parts[] = {
  { NQ_PART_START, "@start", NC_ ("code", "first call") },
  { NQ_PART_START, "@flags", NC_ ("code", "flags") },
  { NQ_PART_BASE, "@base", NC_ ("code", "base case") },
  { NQ_PART_LOOP, "@loop", NC_ ("code", "loop") },
  { NQ_PART_TEST, "@test", NC_ ("code", "test") },
  { NQ_PART_CHOOSE, "@choose", NC_ ("code", "choose") },
  { NQ_PART_RECURSE, "@recurse", NC_ ("code", "recurse") },
  { NQ_PART_UNDO, "@undo", NC_ ("code", "undo") },
  { NQ_PART_PRUNE, "@prune", NC_ ("code", "cross out") },
  { NQ_PART_WIPEOUT, "@wipeout", NC_ ("code", "wiped out") },
  { NQ_PART_PICK, "@pick", NC_ ("code", "pick") },
  { NQ_PART_SET_OUT, "@set-out", NC_ ("code", "set out") },
  { NQ_PART_MOVE, "@move", NC_ ("code", "move") },
  { NQ_PART_STUCK, "@stuck", NC_ ("code", "stuck") },
  { NQ_PART_DONE, "@done", NC_ ("code", "solved") },
  { NQ_PART_COLUMN, "@column", NC_ ("code", "above") },
  { NQ_PART_RISING, "@rising", NC_ ("code", "up, right") },
  { NQ_PART_FALLING, "@falling", NC_ ("code", "up, left") },
};

/* A bug turns the lines that have all of some parts into comments, or replaces some code. */
static const struct
{
  NqBug bug;
  NqParts dropped;
  const char *right;
  const char *wrong[NQ_N_LANGUAGES]; /* by language, where they differ from the first */
} changes[] = {
  { NQ_BUG_NO_COLUMN_TEST, NQ_PART_TEST | NQ_PART_COLUMN },
  { NQ_BUG_NO_RISING_TEST, NQ_PART_TEST | NQ_PART_RISING },
  { NQ_BUG_NO_FALLING_TEST, NQ_PART_TEST | NQ_PART_FALLING },
  { NQ_BUG_NO_DIAGONAL_TEST, NQ_PART_TEST | NQ_PART_RISING },
  { NQ_BUG_NO_DIAGONAL_TEST, NQ_PART_TEST | NQ_PART_FALLING },
  { NQ_BUG_FLAG_NEVER_CLEARED, NQ_PART_UNDO },
  { NQ_BUG_ABSOLUTE_INDEX,
    0,
    "n - 1 + r - c",
    { "Math.abs(r - c)", "abs(r - c)", "abs(r - c)", "abs(r - c)" } },
  { NQ_BUG_NEGATIVE_INDEX, 0, "n - 1 + r - c", { "r - c" } },
  { NQ_BUG_NOT_COPIED, 0, "copy(board)", { "board" } },
  /* C++ copies whatever it stores, unless it is told to store a reference. */
  { NQ_BUG_NOT_COPIED, 0, "vector<string>> found", { "reference_wrapper<vector<string>>> found" } },
  { NQ_BUG_NEVER_REMOVED, NQ_PART_UNDO },
  { NQ_BUG_NEIGHBOURS_ONLY, 0, "has(r - d", { "d == 1 && has(r - d", "d == 1 and has(r - d" } },
};

static void
line_clear (gpointer data)
{
  NqListingLine *line = data;

  g_free (line->code);
  g_free (line->label);
}

/* Returns whether the bug changes this line. */
static gboolean
apply_bug (GString *code, NqParts line_parts, NqBug bug, NqLanguage language)
{
  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    {
      const char *const *wrong = changes[i].wrong;

      if (changes[i].bug != bug)
        continue;
      if (changes[i].dropped != 0 && (line_parts & changes[i].dropped) == changes[i].dropped)
        {
          g_string_insert (code, (gssize) strspn (code->str, " "), languages[language].comment);
          return TRUE;
        }
      if (changes[i].right != NULL &&
          g_string_replace (code, changes[i].right,
                            wrong[language] != NULL ? wrong[language] : wrong[0], 0) > 0)
        return TRUE;
    }
  return FALSE;
}

/* @label is that of the line before, and becomes this one's. */
static NqListingLine
read_line (const char *text, NqBug bug, NqLanguage language, const char **label)
{
  g_autofree char *marker = g_strconcat ("  ", languages[language].comment, "@", NULL);
  const char *tags = strstr (text, marker);
  GString *code = g_string_new_len (text, tags != NULL ? tags - text : (gssize) strlen (text));
  const char *previous = g_steal_pointer (label);
  NqListingLine line = { 0 };

  for (gsize i = G_N_ELEMENTS (parts); tags != NULL && i-- > 0;)
    if (strstr (tags, parts[i].tag) != NULL)
      {
        line.parts |= parts[i].part;
        *label = parts[i].label;
      }

  line.is_changed = apply_bug (code, line.parts, bug, language);
  line.code = g_string_free (code, FALSE);
  line.label = *label == NULL || *label == previous
                   ? g_strdup ("")
                   : g_strconcat ("  ", languages[language].comment,
                                  g_dpgettext2 (NULL, "code", *label), NULL);
  return line;
}

GArray *
nq_listing_load (const NqProgram *program, NqLanguage wanted)
{
  NqLanguage language =
      nq_program_get_teaching (program)->is_only_python ? NQ_LANGUAGE_PYTHON : wanted;
  g_autofree char *path = g_strdup_printf ("/nqueens/listings/%s.%s", program->method->name,
                                           languages[language].ending);
  g_autoptr (GBytes) source = g_resource_lookup_data (nq_listings_get_resource (), path, 0, NULL);
  g_auto (GStrv) texts = g_strsplit (g_bytes_get_data (source, NULL), "\n", -1);
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (NqListingLine));
  const char *label = NULL;

  g_array_set_clear_func (lines, line_clear);
  for (char **text = texts; text[1] != NULL; text++)
    {
      NqListingLine line = read_line (*text, program->bug, language, &label);

      g_array_append_val (lines, line);
    }
  return lines;
}

/* Blank lines part a listing's functions. Returns the lines of those that take part in @step, or
 * with none in any step. */
static GPtrArray *
choose_lines (GArray *listing, const NqStep *step)
{
  GPtrArray *chosen = g_ptr_array_new ();
  guint n_kept = 0;
  gboolean is_wanted = FALSE;

  for (guint i = 0; i < listing->len; i++)
    {
      NqListingLine *line = &g_array_index (listing, NqListingLine, i);
      gboolean is_blank = line->code[0] == '\0';

      if (!is_blank)
        g_ptr_array_add (chosen, line);
      is_wanted = !is_blank && (is_wanted || line->is_changed ||
                                (step != NULL ? nq_listing_line_runs (line, step)
                                              : (line->parts & ~NQ_PART_START) != 0));
      if (is_wanted)
        n_kept = chosen->len;
      if (is_blank)
        g_ptr_array_set_size (chosen, (int) n_kept);
    }
  g_ptr_array_set_size (chosen, (int) n_kept);
  if (step == NULL || n_kept >= MIN_EXCERPT)
    return chosen;
  g_ptr_array_unref (chosen);
  return choose_lines (listing, NULL);
}

GArray *
nq_listing_load_for_figure (const NqStep *step, NqLanguage wanted, gboolean is_excerpt)
{
  GArray *listing = nq_listing_load (&step->program, wanted);
  g_autoptr (GPtrArray) chosen = choose_lines (listing, is_excerpt ? step : NULL);
  gsize margin = G_MAXSIZE;

  for (guint i = 0; i < chosen->len; i++)
    margin = MIN (margin, strspn (((NqListingLine *) chosen->pdata[i])->code, " "));
  for (guint i = listing->len; i-- > 0;)
    {
      NqListingLine *line = &g_array_index (listing, NqListingLine, i);
      char *code = line->code;

      if (!g_ptr_array_find (chosen, line, NULL))
        {
          g_array_remove_index (listing, i);
          continue;
        }
      line->code =
          g_strconcat (code + (strspn (code, " ") + margin) / 2,
                       is_excerpt && nq_listing_line_runs (line, step) ? line->label : "", NULL);
      g_free (code);
    }
  return listing;
}

char *
nq_listing_get_text (const NqProgram *program, NqLanguage language)
{
  g_autoptr (GArray) lines = nq_listing_load (program, language);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < lines->len; i++)
    g_string_append_printf (text, "%s%s\n", g_array_index (lines, NqListingLine, i).code,
                            g_array_index (lines, NqListingLine, i).label);
  return g_string_free (text, FALSE);
}

gboolean
nq_listing_line_runs (const NqListingLine *line, const NqStep *step)
{
  return line->parts != 0 && (line->parts & ~step->parts) == 0;
}
