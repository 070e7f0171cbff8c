#include "config.h"

#include "ui/practice/nq-practice-page.h"

#include "text/nq-describe.h"
#include "ui/nq-board-squares.h"
#include "ui/nq-settings.h"
#include "ui/nq-toast.h"
#include "ui/practice/nq-advice-view.h"

#include <glib/gi18n.h>

struct _NqPracticePage
{
  NqPage parent_instance;

  NqBoardView *board;
  NqBoardSquares *squares;
  NqAdviceView *advice;

  NqGame *game;
  NqAdviser *adviser;
  GActionGroup *aids; /* the menu's switches, which start off so as to spoil nothing */
};

G_DEFINE_FINAL_TYPE (NqPracticePage, nq_practice_page, NQ_TYPE_PAGE)

NqGame *
nq_practice_page_get_game (NqPracticePage *self)
{
  return self->game;
}

static gboolean
is_on (NqPracticePage *self, const char *aid)
{
  g_autoptr (GVariant) state = g_action_group_get_action_state (self->aids, aid);

  return g_variant_get_boolean (state);
}

static void
write_ways (NqScene *scene, const NqOutlook *outlook)
{
  NQ_FOR_EACH_SQUARE (square, outlook->puzzle.allowed, scene->position.size)
    if (!nq_position_has_queen (&scene->position, square))
      nq_outlook_label_square (outlook, square, scene->labels[square.row][square.column],
                               sizeof scene->labels[0][0]);
}

static void
fill_scene (NqPracticePage *self, NqScene *scene)
{
  const NqExercise *exercise = nq_game_get (self->game);
  const NqAdvice *advice = nq_adviser_get_advice (self->adviser);
  NqPosition start = nq_exercise_get_start (exercise);

  *scene = (NqScene){ .position = exercise->position };
  nq_scene_show_puzzle (scene, &start);
  nq_scene_show_clashes (scene);
  if (nq_exercise_is_solved (exercise))
    memcpy (scene->marks[NQ_MARK_LIT], scene->position.queens, sizeof scene->position.queens);
  else if (is_on (self, "shade"))
    nq_scene_show_attacked (scene);

  if (advice->outlook != NULL && advice->outlook->wants_map &&
      advice->outlook->stage >= NQ_OUTLOOK_SAMPLED)
    write_ways (scene, advice->outlook);
  if (advice->hint.kind == NQ_HINT_PLACE || advice->hint.kind == NQ_HINT_TAKE_BACK)
    nq_scene_mark (scene, NQ_MARK_FRAME, advice->hint.square);
  if (advice->hint.kind == NQ_HINT_PLACE)
    nq_scene_mark (scene, NQ_MARK_GHOST, advice->hint.square);
}

static void
update (NqPracticePage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const NqExercise *exercise = nq_game_get (self->game);
  NqPosition start = nq_exercise_get_start (exercise);
  g_autofree char *description = nq_describe_position (&exercise->position);
  NqScene scene;

  nq_page_set_size (self, exercise->position.size);
  if (!gtk_widget_get_mapped (widget))
    return;

  fill_scene (self, &scene);
  nq_board_view_set_scene (self->board, &scene, description);
  nq_board_squares_follow (self->squares, self->board);
  nq_advice_view_update (self->advice, exercise, self->adviser, is_on (self, "block"));

  gtk_widget_action_set_enabled (widget, "practice.undo", nq_game_can_travel (self->game, -1));
  gtk_widget_action_set_enabled (widget, "practice.redo", nq_game_can_travel (self->game, 1));
  gtk_widget_action_set_enabled (widget, "practice.clear",
                                 !nq_position_is_empty (&exercise->position));
  gtk_widget_action_set_enabled (widget, "practice.hint", !nq_exercise_is_solved (exercise));
  gtk_widget_action_set_enabled (widget, "practice.unpin", nq_position_count_queens (&start) > 0);
}

static void
on_aids_changed (NqPracticePage *self)
{
  nq_adviser_want_outlook (self->adviser, is_on (self, "count"), is_on (self, "map"));
}

/* Says why not, if the student may not change @square. */
static gboolean
may_change (NqPracticePage *self, NqSquare square)
{
  const NqExercise *exercise = nq_game_get (self->game);
  NqHint hint = nq_adviser_get_advice (self->adviser)->hint;

  if (nq_exercise_is_given (exercise, square) &&
      !(hint.kind == NQ_HINT_TAKE_BACK && nq_square_equal (hint.square, square)))
    nq_toast (self, _ ("This queen is given. The menu can unpin her."));
  else if (nq_position_has_block (&exercise->position, square) && !is_on (self, "block"))
    nq_toast (self, _ ("This square is blocked"));
  else
    return TRUE;
  return FALSE;
}

static void
on_square_pressed (NqPracticePage *self, int row, int column)
{
  NqExercise exercise = *nq_game_get (self->game);
  NqSquare square = { row, column };

  nq_page_focus_home (self);
  if (!may_change (self, square))
    return;
  if (nq_position_has_queen (&exercise.position, square) ||
      nq_position_has_block (&exercise.position, square))
    nq_exercise_clear_square (&exercise, square);
  else
    (is_on (self, "block") ? nq_exercise_put_block : nq_exercise_put_queen) (&exercise, square);
  nq_game_set (self->game, &exercise);
}

static void
on_queen_moved (NqPracticePage *self, int row, int column)
{
  NqExercise exercise = *nq_game_get (self->game);
  NqSquare from = nq_board_squares_get_cursor (self->squares);
  NqSquare to = { row, column };
  gboolean stays_on_board = nq_square_on_board (to, exercise.position.size);

  if (!may_change (self, from) || nq_position_has_queen (&exercise.position, to) ||
      (stays_on_board && !may_change (self, to)))
    return;
  nq_exercise_clear_square (&exercise, from);
  if (stays_on_board)
    {
      nq_exercise_put_queen (&exercise, to);
      nq_board_squares_set_cursor (self->squares, to);
    }
  nq_game_set (self->game, &exercise);
}

static void
travel (GtkWidget *widget, const char *action, GVariant *parameter)
{
  nq_game_travel (NQ_PRACTICE_PAGE (widget)->game, g_str_equal (action, "practice.undo") ? -1 : 1);
}

/* First the student's own queens go, and at a second press the puzzle too. */
static void
clear (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NqGame *game = NQ_PRACTICE_PAGE (widget)->game;
  NqExercise exercise = *nq_game_get (game);

  if (memcmp (exercise.position.queens, exercise.given, sizeof exercise.given) != 0)
    exercise.position = nq_exercise_get_start (&exercise);
  else
    exercise = (NqExercise){ { exercise.position.size } };
  nq_game_set (game, &exercise);
}

static void
unpin (GtkWidget *widget, const char *action, GVariant *parameter)
{
  NqGame *game = NQ_PRACTICE_PAGE (widget)->game;

  nq_game_set (game, &(NqExercise){ nq_game_get (game)->position });
}

static void
ask_adviser (GtkWidget *widget, const char *action, GVariant *parameter)
{
  (g_str_equal (action, "practice.hint") ? nq_adviser_find_hint : nq_adviser_set_new_puzzle) (
      NQ_PRACTICE_PAGE (widget)->adviser);
}

static void
nq_practice_page_resize (NqPage *page)
{
  NqPracticePage *self = NQ_PRACTICE_PAGE (page);
  const NqPosition *position = &nq_game_get (self->game)->position;

  if (position->size == nq_page_get_size (self))
    return;
  if (!nq_position_is_empty (position))
    nq_toast_with_button (self, _ ("Practice has a new board"), _ ("_Undo"), "win.undo-practice");
  nq_game_resize (self->game, nq_page_get_size (self));
}

static gboolean
nq_practice_page_stop (NqPage *page)
{
  return nq_adviser_stop (NQ_PRACTICE_PAGE (page)->adviser);
}

static NqSubject *
nq_practice_page_dup_subject (NqPage *page)
{
  NqScene scene;

  fill_scene (NQ_PRACTICE_PAGE (page), &scene);
  return nq_board_subject_new (&scene);
}

static void
nq_practice_page_focus_home (NqPage *page)
{
  gtk_widget_grab_focus (GTK_WIDGET (NQ_PRACTICE_PAGE (page)->squares));
}

static void
nq_practice_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (nq_practice_page_parent_class)->map (widget);
  on_aids_changed (NQ_PRACTICE_PAGE (widget));
}

static void
nq_practice_page_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (nq_practice_page_parent_class)->unmap (widget);
  nq_adviser_want_outlook (NQ_PRACTICE_PAGE (widget)->adviser, FALSE, FALSE);
}

static void
nq_practice_page_dispose (GObject *object)
{
  NqPracticePage *self = NQ_PRACTICE_PAGE (object);

  G_OBJECT_CLASS (nq_practice_page_parent_class)->dispose (object);
  g_clear_object (&self->adviser);
  g_clear_object (&self->game);
  g_clear_object (&self->aids);
}

static void
nq_practice_page_class_init (NqPracticePageClass *klass)
{
  static const NqKey keys[] = {
    { "<Control>z", "practice.undo" },
    { "<Control><Shift>z|<Control>y", "practice.redo" },
    { "<Control>n", "practice.new-puzzle" },
    { "<Control>s", "practice.save" },
    { "<Control>c", "practice.copy" },
    { "h", "practice.hint" },
    { "a", "aids.shade" },
    { "w", "aids.count" },
    { "e", "aids.map" },
    { "b", "aids.block" },
    { NULL },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  NqPageClass *page_class = NQ_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nq_practice_page_dispose;
  widget_class->map = nq_practice_page_map;
  widget_class->unmap = nq_practice_page_unmap;
  page_class->keys = keys;
  page_class->resize = nq_practice_page_resize;
  page_class->stop = nq_practice_page_stop;
  page_class->dup_subject = nq_practice_page_dup_subject;
  page_class->focus_home = nq_practice_page_focus_home;

  gtk_widget_class_install_action (widget_class, "practice.undo", NULL, travel);
  gtk_widget_class_install_action (widget_class, "practice.redo", NULL, travel);
  gtk_widget_class_install_action (widget_class, "practice.clear", NULL, clear);
  gtk_widget_class_install_action (widget_class, "practice.unpin", NULL, unpin);
  gtk_widget_class_install_action (widget_class, "practice.hint", NULL, ask_adviser);
  gtk_widget_class_install_action (widget_class, "practice.new-puzzle", NULL, ask_adviser);
  nq_practice_page_install_share_actions (widget_class);

  g_type_ensure (NQ_TYPE_ADVICE_VIEW);
  g_type_ensure (NQ_TYPE_BOARD_SQUARES);
  g_type_ensure (NQ_TYPE_BOARD_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/nqueens/practice/nq-practice-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NqPracticePage, board);
  gtk_widget_class_bind_template_child (widget_class, NqPracticePage, squares);
  gtk_widget_class_bind_template_child (widget_class, NqPracticePage, advice);
  gtk_widget_class_bind_template_callback (widget_class, on_square_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_queen_moved);
}

static void
nq_practice_page_init (NqPracticePage *self)
{
  static const GActionEntry aids[] = {
    { "shade", .state = "false" },
    { "count", .state = "false" },
    { "map", .state = "false" },
    { "block", .state = "false" },
  };

  self->game = nq_game_new ();
  self->adviser = nq_adviser_new (self->game);
  self->aids = G_ACTION_GROUP (g_simple_action_group_new ());
  g_action_map_add_action_entries (G_ACTION_MAP (self->aids), aids, G_N_ELEMENTS (aids), NULL);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "aids", self->aids);
  gtk_widget_init_template (GTK_WIDGET (self));

  g_signal_connect_object (self->adviser, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->aids, "action-state-changed", G_CALLBACK (on_aids_changed), self,
                           G_CONNECT_SWAPPED);
  nq_settings_watch_look (G_CALLBACK (update), self);
}
