#include "config.h"

#include "cli/nq-cli-job.h"
#include "cli/nq-cli-log.h"
#include "cli/nq-cli-picture.h"
#include "cli/nq-cli-program.h"
#include "export/nq-subjects.h"
#include "lesson/nq-lesson-file.h"
#include "lesson/nq-tours.h"
#include "text/nq-choice.h"

#include <glib/gi18n.h>

/* The options that choose other pictures in place of solutions. */
typedef struct
{
  gboolean steps;
  gboolean tree;
  gboolean blank;
  gboolean unsolved;
  gboolean by_queen;
  char *under;
  char *depth;
  char *compare;
  char *lesson;
  char *log;
  char *size;
  char *show;
  char *language;
  char *lines;
  GStrv annotations;
  NqCliProgram program;
} Figures;

static void
figures_clear (Figures *figures)
{
  g_free (figures->under);
  g_free (figures->depth);
  g_free (figures->compare);
  g_free (figures->lesson);
  g_free (figures->log);
  g_free (figures->size);
  g_free (figures->show);
  g_free (figures->language);
  g_free (figures->lines);
  g_strfreev (figures->annotations);
  nq_cli_program_clear (&figures->program);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Figures, figures_clear)

static NqSubject *
choose_comparison (const char *goal, int size, GError **error)
{
  static const char *const goals[] = { "all", "first", NULL };
  int to_first = 0;

  if (!nq_cli_parse_choice (goal, "--compare", goals, &to_first, error) ||
      !nq_cli_check_needs (TRUE, size > NQ_FIRST_COMPARED, "--compare", "N > 4", error))
    return NULL;
  return nq_comparison_subject_new (&(NqComparison){ to_first, size });
}

static NqSubject *
choose_tree (const Figures *figures, NqProgram program, GError **error)
{
  NqTreePart part = { program };
  guint64 depth = 0;
  int count = 0;

  if (!nq_cli_parse_number (figures->depth, "--depth", 1, NQ_MAX_SIZE, &depth, error) ||
      (figures->under != NULL &&
       !nq_cli_parse_columns (figures->under, "--under", program.size, &part.under, &count, error)))
    return NULL;
  if (count > program.size)
    {
      nq_refuse (error, _ ("--under gives %d columns, but the board has only %d rows"), count,
                 program.size);
      return NULL;
    }
  part.depth = (int) depth;
  part.fits_page =
      count == 0 && depth == 0 && !program.stops_at_first && program.size <= NQ_MAX_TREE_SIZE;
  return nq_tree_subject_new (part, figures->blank);
}

/* A lesson says for itself what is on each screen. */
static NqSubject *
choose_lesson (const Figures *figures, const NqCliOptions *options, GError **error)
{
  int tour = nq_choice_find (nq_tour_names, figures->lesson);
  g_autoptr (NqLesson) lesson = NULL;
  g_auto (NqCliJob) job = { 0 };

  if (options->position.size > 0 || options->query.unique || options->query.symmetric ||
      figures->steps || figures->tree || figures->blank || figures->unsolved || figures->by_queen ||
      figures->compare != NULL || figures->show != NULL || figures->language != NULL ||
      figures->lines != NULL || figures->annotations != NULL || figures->depth != NULL ||
      figures->under != NULL || nq_cli_program_is_given (&figures->program))
    {
      nq_refuse (
          error,
          _ ("A lesson says what each screen shows: give --lesson no size, and no option that chooses what to draw"));
      return NULL;
    }
  nq_cli_job_start (&job, options->threads, FALSE);
  lesson = tour >= 0 ? nq_tour_read (nq_tour_names[tour], &job.job, error)
                     : nq_lesson_read_file (figures->lesson, &job.job, error);
  return lesson != NULL ? nq_lesson_subject_new (lesson) : NULL;
}

/* Gives @options the log's size. Steps start out at the one that first goes wrong. */
static NqSubject *
choose_log (const Figures *figures, NqCliOptions *options, GError **error)
{
  g_autoptr (NqTimeline) timeline = NULL;
  NqProgram program;

  if (!nq_position_is_empty (&options->position) || options->query.unique ||
      options->query.symmetric || figures->blank || figures->unsolved || figures->under != NULL ||
      figures->compare != NULL || figures->lesson != NULL || figures->language != NULL ||
      nq_cli_program_is_given (&figures->program))
    {
      nq_refuse (
          error,
          _ ("A log says what is searched, and how: give --log no puzzle, no method and no other subject"));
      return NULL;
    }
  if (!nq_cli_check_needs (figures->depth != NULL, figures->tree, "--depth", "--tree", error) ||
      !nq_cli_check_exclusive (
          figures->tree + (figures->steps || figures->show != NULL || options->only != NULL),
          "--tree, --steps/--show/--only", error))
    return NULL;
  timeline = nq_cli_log_read (figures->log, figures->size, options, error);
  if (timeline == NULL)
    return NULL;
  program = nq_timeline_get_step (timeline)->program;
  options->query.puzzle = nq_puzzle_new (program.size);
  return figures->tree ? choose_tree (figures, program, error)
                       : nq_steps_subject_new (timeline, NQ_SUMS_NONE);
}

static NqSubject *
choose_subject (const Figures *figures, const NqCliOptions *options, GError **error)
{
  g_autoptr (NqTimeline) timeline = NULL;
  g_autoptr (NqCatalog) catalog = NULL;
  int size = options->query.puzzle.size;
  gboolean tree = figures->tree || figures->blank;
  gboolean steps = figures->steps || figures->by_queen || figures->show != NULL ||
                   (!tree && nq_cli_program_is_given (&figures->program));
  NqProgram program;

  if (!nq_cli_check_needs (figures->under != NULL, tree, "--under", "--tree", error) ||
      !nq_cli_check_needs (figures->depth != NULL, tree, "--depth", "--tree", error) ||
      !nq_cli_check_needs (figures->show != NULL, !tree, "--show", "--steps", error) ||
      !nq_cli_check_needs (figures->by_queen, !tree, "--by-queen", "--steps", error) ||
      !nq_cli_check_exclusive (steps + tree + figures->unsolved + (figures->compare != NULL),
                               "--steps, --tree, --unsolved, --compare", error) ||
      !nq_cli_check_exclusive ((steps || tree) + (options->query.unique ||
                                                  options->query.symmetric ||
                                                  !nq_position_is_empty (&options->position)),
                               steps ? "--steps, --pin/--block/--board/--unique/--symmetric"
                                     : "--tree, --pin/--block/--board/--unique/--symmetric",
                               error) ||
      !nq_cli_check_exclusive ((tree || figures->unsolved) + (options->only != NULL),
                               "--only, --tree/--unsolved", error) ||
      !nq_cli_program_read (&figures->program, size, &program, error))
    return NULL;

  if (figures->compare != NULL)
    return choose_comparison (figures->compare, size, error);
  if (tree)
    return choose_tree (figures, program, error);
  if (figures->unsolved)
    return nq_board_subject_new (&(NqScene){ options->position });
  if (steps)
    {
      timeline = nq_timeline_new (program);
      return nq_steps_subject_new (timeline, NQ_SUMS_NONE);
    }
  catalog = nq_catalog_new (&options->query);
  return nq_solutions_subject_new (catalog, &options->position, 1);
}

static gboolean
apply_figures (const Figures *figures, int size, NqExportOptions *export, GError **error)
{
  const char *usual = figures->log != NULL ? "board" : "board,memory";
  g_auto (GStrv) names = g_strsplit (figures->show != NULL ? figures->show : usual, ",", -1);
  int language = export->language;
  guint64 row = 0;

  export->panes = 0;
  for (char **name = names; *name != NULL; name++)
    {
      int pane = 0;

      if (!nq_cli_parse_choice (g_strstrip (*name), "--show", nq_pane_names, &pane, error))
        return FALSE;
      export->panes |= 1 << pane;
    }
  if (figures->log != NULL && export->panes & (NQ_PANE_MEMORY | NQ_PANE_CODE))
    return nq_refuse (error, _ ("A log has no memory or code: --show takes board and tree"));
  if (!nq_cli_parse_number (figures->lines, "--lines", 0, size - 1, &row, error) ||
      !nq_cli_check_exclusive ((figures->lines != NULL) + export->attacks, "--lines, --attacks",
                               error) ||
      !nq_cli_check_needs (figures->language != NULL, export->panes & NQ_PANE_CODE, "--language",
                           "--show code", error) ||
      !nq_cli_parse_choice (figures->language, "--language", nq_language_names, &language, error))
    return FALSE;
  export->lines = figures->lines != NULL ? nq_bit ((int) row) : 0;
  export->language = language;
  export->by_queen = figures->by_queen;
  return TRUE;
}

static gboolean
annotate (const Figures *figures, int size, NqSubject *subject, GError **error)
{
  g_autofree NqAnnotations *all = g_new0 (NqAnnotations, 1);

  if (!nq_cli_check_exclusive ((figures->annotations != NULL) + (figures->compare != NULL),
                               "--annotate, --compare", error))
    return FALSE;
  for (char **text = figures->annotations; text != NULL && *text != NULL; text++)
    {
      NqAnnotation annotation;

      if (!nq_annotation_parse (&annotation, *text, size, error) ||
          !nq_annotations_add (all, annotation, error))
        {
          g_prefix_error (error, "--annotate: ");
          return FALSE;
        }
    }
  subject->annotations = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (NqAnnotation)),
                                              all->items, all->length);
  return TRUE;
}

/* With no limit, a film ends at the first solution, and a lone picture is of the first step. Both
 * go by where a log first goes wrong instead. */
static void
choose_range (NqSubject *subject, const NqCliOptions *options, const NqExportOptions *export)
{
  guint64 departure = subject->is_foreign ? subject->range.first : 0;

  subject->range = options->range;
  if (options->only != NULL)
    nq_subject_choose (subject, options->only);
  if (options->only != NULL || options->has_limit)
    return;

  if (export->type == NQ_FILE_GIF || export->type == NQ_FILE_HTML)
    {
      subject->ends_at_solution = departure < options->range.first;
      if (!subject->ends_at_solution)
        subject->range.limit = departure - options->range.first + 1;
    }
  else if (export->type != NQ_FILE_PDF && export->layout == NQ_LAYOUT_SEPARATE)
    subject->range = (NqRange){ options->has_from ? options->range.first : MAX (departure, 1), 1 };
}

NqExit
nq_cli_export (GOptionContext *context, char **arguments, GError **error)
{
  g_auto (Figures) figures = { 0 };
  const GOptionEntry entries[] = {
    { "steps", 0, 0, G_OPTION_ARG_NONE, &figures.steps,
      N_ ("Draw steps of the search; --from and --limit then count steps") },
    { "show", 0, 0, G_OPTION_ARG_STRING, &figures.show,
      N_ ("Which of board, memory, code and tree a step shows (default: board,memory)"), "PARTS" },
    { "language", 0, 0, G_OPTION_ARG_STRING, &figures.language,
      N_ ("The code’s language: java (default), python, c or cpp"), "L" },
    { "by-queen", 0, 0, G_OPTION_ARG_NONE, &figures.by_queen,
      N_ ("Leave out the steps that only test a square") },
    { "lines", 0, 0, G_OPTION_ARG_STRING, &figures.lines,
      N_ ("Draw the lines of the queen in this row alone"), "ROW" },
    { "annotate", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &figures.annotations,
      N_ ("Draw this on every board, as in “arrow 0,0 3,3 red”; may be repeated"), "ANNOTATION" },
    { "tree", 0, 0, G_OPTION_ARG_NONE, &figures.tree, N_ ("Draw the method’s search tree") },
    { "under", 0, 0, G_OPTION_ARG_STRING, &figures.under,
      N_ ("Draw only the subtree below these first queens, as in 1,3"), "COLUMNS" },
    { "depth", 0, 0, G_OPTION_ARG_STRING, &figures.depth, N_ ("Stop D rows below the tree’s top"),
      "D" },
    { "blank", 0, 0, G_OPTION_ARG_NONE, &figures.blank,
      N_ ("Leave the tree’s boards empty, for homework") },
    { "lesson", 0, 0, G_OPTION_ARG_FILENAME, &figures.lesson,
      N_ ("Draw a lesson’s screens as slides: a file, or backtracking, arrays, bits, looking-ahead or local-search"),
      "FILE|NAME" },
    { "log", 0, 0, G_OPTION_ARG_FILENAME, &figures.log,
      N_ ("Draw the steps or the tree of a program’s log of placements"), "FILE" },
    { "size", 0, 0, G_OPTION_ARG_STRING, &figures.size,
      N_ ("The log’s board size (default: what the text shows)"), "N" },
    { "compare", 0, 0, G_OPTION_ARG_STRING, &figures.compare,
      N_ ("Chart each method’s work up to size N, to the first solution or to all"), "first|all" },
    { "unsolved", 0, 0, G_OPTION_ARG_NONE, &figures.unsolved,
      N_ ("Draw the puzzle itself, with only its pins and blocks") },
    G_OPTION_ENTRY_NULL,
  };
  g_auto (NqCliPicture) picture = { 0 };
  NqCliOptions options;
  g_autoptr (NqSubject) subject = NULL;
  g_autoptr (GArray) only = NULL;
  NqExportOptions export;

  nq_cli_picture_add_options (&picture, context, TRUE);
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  nq_cli_program_add_options (&figures.program, context);
  if (!nq_cli_parse (context, arguments, NQ_CLI_QUERY | NQ_CLI_RANGE | NQ_CLI_ONLY | NQ_CLI_NO_SIZE,
                     &options, error))
    return NQ_EXIT_TROUBLE;
  only = options.only;
  if (!nq_cli_check_needs (figures.size != NULL, figures.log != NULL, "--size", "--log", error))
    return NQ_EXIT_TROUBLE;
  if (figures.log != NULL)
    subject = choose_log (&figures, &options, error);
  else if (figures.lesson != NULL)
    subject = choose_lesson (&figures, &options, error);
  else if (options.position.size > 0 || nq_cli_refuse_no_size (error))
    subject = choose_subject (&figures, &options, error);
  if (subject == NULL || !nq_cli_picture_apply (&picture, subject, &export, error) ||
      !apply_figures (&figures, options.query.puzzle.size, &export, error) ||
      !annotate (&figures, options.query.puzzle.size, subject, error))
    return NQ_EXIT_TROUBLE;

  if (options.range.limit == 0)
    {
      nq_refuse (error, _ ("--limit must be 1 or more: there would be nothing to draw"));
      return NQ_EXIT_TROUBLE;
    }

  choose_range (subject, &options, &export);
  return nq_cli_picture_save (&picture, subject, &export, options.threads, error) ? NQ_EXIT_DONE
                                                                                  : NQ_EXIT_TROUBLE;
}
