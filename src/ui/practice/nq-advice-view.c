#include "config.h"

#include "ui/practice/nq-advice-view.h"

#include "text/nq-describe.h"
#include "text/nq-number.h"
#include "ui/nq-settings.h"

#include <glib/gi18n.h>

#define MAX_NAMED_CLASHES 3

struct _NqAdviceView
{
  AdwBin parent_instance;

  GtkWidget *tick;
  GtkLabel *standing;
  GtkLabel *message;
  GtkLabel *hint;
  GtkLabel *ways;
  GtkWidget *busy;
  GtkProgressBar *progress;
};

G_DEFINE_FINAL_TYPE (NqAdviceView, nq_advice_view, ADW_TYPE_BIN)

/* Takes @text. A label with nothing to say takes no room. */
static void
say (GtkLabel *label, char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
  g_free (text);
}

static char *
name_clashes (const NqPosition *position)
{
  NqClash clashes[MAX_NAMED_CLASHES + 1];
  int count = nq_clashes_find (position, clashes, G_N_ELEMENTS (clashes));
  GString *text = g_string_new (NULL);

  for (int i = 0; i < MIN (count, MAX_NAMED_CLASHES); i++)
    {
      g_autofree char *sentence =
          nq_describe_clash (&clashes[i], nq_settings_get_look ().coordinates, position->size);

      g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", sentence);
    }
  if (count > MAX_NAMED_CLASHES)
    g_string_append_printf (text, "\n%s", _ ("Others attack each other too."));
  return g_string_free (text, FALSE);
}

static char *
name_solution (const NqAdvice *advice)
{
  if (advice->number == 0)
    return g_strdup (_ ("No queen attacks another."));
  if (advice->total == 0)
    return g_strdup_printf (_ ("Solution %s"), nq_number (advice->number).text);
  return g_strdup_printf (_ ("Solution %s of %s"), nq_number (advice->number).text,
                          nq_number (advice->total).text);
}

static char *
describe_task (const NqExercise *exercise, gboolean is_blocking)
{
  NqPosition start = nq_exercise_get_start (exercise);

  if (is_blocking)
    return g_strdup (
        _ ("Click a square to block it. A blocked square takes no queen, and stops no attack."));
  if (nq_position_count_queens (&start) > 0)
    return g_strdup (
        _ ("The ringed queens are given. Place the rest so that none attacks another."));
  return g_strdup (
      _ ("Click a square to place a queen. No two may share a row, a column or a diagonal."));
}

static char *
describe_hint (NqHint hint, int size)
{
  NqLabel square =
      nq_coordinates_name_square (nq_settings_get_look ().coordinates, size, hint.square);

  switch (hint.kind)
    {
    case NQ_HINT_PLACE:
      return g_strdup_printf (_ ("Try %s: it leads to a solution."), square.text);
    case NQ_HINT_TAKE_BACK:
      return g_strdup_printf (_ ("This is a dead end. Take back the queen on %s."), square.text);
    case NQ_HINT_HOPELESS:
      return g_strdup (_ ("This board has no solution, wherever the queens go."));
    default:
      return NULL;
    }
}

void
nq_advice_view_update (NqAdviceView *self,
                       const NqExercise *exercise,
                       NqAdviser *adviser,
                       gboolean is_blocking)
{
  const NqAdvice *advice = nq_adviser_get_advice (adviser);
  const NqPosition *position = &exercise->position;
  gboolean solved = nq_exercise_is_solved (exercise);
  gboolean clashing = nq_clashes_get_kinds (position) != 0;
  double fraction;
  gboolean is_slow = nq_adviser_is_slow (adviser, &fraction);

  gtk_widget_set_visible (self->tick, solved);
  say (self->standing, solved
                           ? g_strdup (_ ("Solved"))
                           : g_strdup_printf (_ ("%d of %d placed"),
                                              nq_position_count_queens (position), position->size));
  say (self->message, solved     ? name_solution (advice)
                      : clashing ? name_clashes (position)
                                 : describe_task (exercise, is_blocking));
  gtk_widget_set_css_classes (GTK_WIDGET (self->message),
                              (const char *[]){ solved     ? "success"
                                                : clashing ? "error"
                                                           : "dim-label",
                                                NULL });
  say (self->hint, describe_hint (advice->hint, position->size));

  /* An answer that comes at once replaces the last one without a flicker between. */
  if (advice->outlook == NULL || advice->outlook->finished || is_slow)
    say (self->ways, advice->outlook != NULL ? nq_outlook_describe (advice->outlook) : NULL);

  gtk_widget_set_visible (self->busy, is_slow);
  if (fraction > 0)
    gtk_progress_bar_set_fraction (self->progress, fraction);
  else if (is_slow)
    gtk_progress_bar_pulse (self->progress);
}

static void
nq_advice_view_class_init (NqAdviceViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/nqueens/practice/nq-advice-view.ui");
  gtk_widget_class_bind_template_child (widget_class, NqAdviceView, tick);
  gtk_widget_class_bind_template_child (widget_class, NqAdviceView, standing);
  gtk_widget_class_bind_template_child (widget_class, NqAdviceView, message);
  gtk_widget_class_bind_template_child (widget_class, NqAdviceView, hint);
  gtk_widget_class_bind_template_child (widget_class, NqAdviceView, ways);
  gtk_widget_class_bind_template_child (widget_class, NqAdviceView, busy);
  gtk_widget_class_bind_template_child (widget_class, NqAdviceView, progress);
}

static void
nq_advice_view_init (NqAdviceView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
