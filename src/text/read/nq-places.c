#include "text/read/nq-places.h"

#include "text/read/nq-source.h"

#define OPENING_SIGNS "([{"

static void
add_place (NqSeries *series, NqPlace place)
{
  if (place.has_board)
    series->n_boards++;
  else if (place.line > 0 && series->n_others++ == 0)
    series->other_line = place.line;
}

static guint
find_odd_one (const NqSeries *series)
{
  return series->n_boards > series->n_others ? series->other_line : 0;
}

/* “Solution 3”, “#3” or “3)”, but not a time or a row's label. Returns a hash of it without its
 * number, or 0. */
static guint
read_heading (const char *line, guint64 *number)
{
  gsize length = strcspn (line, "0123456789\n([{");
  guint hash = 1;
  char *end;

  if (!g_ascii_isdigit (line[length]))
    return 0;
  *number = g_ascii_strtoull (line + length, &end, 10);
  if (*end == '\0' || (*end != ' ' && *end != '\n' && g_ascii_isdigit (end[1])) ||
      (length == 0 && strchr (".):", *end) == NULL))
    return 0;
  for (gsize i = 0; i < length; i++)
    hash = line[i] == ' ' ? hash : hash * 31 + (guint8) line[i];
  return hash * 31 + (guint8) *end;
}

static guint
start_heading (NqPlaces *self, guint words, guint64 number)
{
  guint stray = 0;

  add_place (&self->headings, self->heading);
  if (words != self->heading_words || number != self->heading_number + 1)
    {
      stray = find_odd_one (&self->headings);
      self->headings = (NqSeries){ 0 };
    }
  self->heading = (NqPlace){ self->line };
  self->heading_words = words;
  self->heading_number = number;
  return stray;
}

/* What has a key is no board's place: {"count": 2, "solutions": […]}. */
static void
end_item (NqList *list)
{
  if (!list->item_has_key)
    add_place (&list->items, list->item);
  list->item = (NqPlace){ 0 };
  list->item_has_key = FALSE;
}

static guint
close_list (NqPlaces *self)
{
  NqList *list = &self->lists[self->depth--];
  NqList *outer = list - 1;

  end_item (list);
  if (!outer->item_has_key)
    add_place (&outer->lists[strchr (OPENING_SIGNS, list->sign) - OPENING_SIGNS], list->whole);
  outer->item.has_board |= list->whole.has_board;
  outer->whole.has_board |= list->whole.has_board;

  /* One list of a board shows what its like are for. A tuple may have anything beside boards. */
  for (gsize i = 0; i < G_N_ELEMENTS (list->lists); i++)
    if (list->lists[i].n_boards > 0 && list->lists[i].n_others > 0)
      return list->lists[i].other_line;
  return list->sign != '(' ? find_odd_one (&list->items) : 0;
}

static gboolean
means_and_so_on (const NqToken *token)
{
  return !token->quoted && token->is_uniform &&
         (*token->start == NQ_ELLIPSIS || (*token->start == '.' && token->length == 3));
}

static guint
start_line (NqPlaces *self, const NqToken *token, gboolean is_in_board)
{
  guint64 number = 0;
  guint words =
      self->depth == 0 && !is_in_board ? read_heading ((const char *) token->start, &number) : 0;

  self->line = token->line;
  return words != 0 ? start_heading (self, words, number) : 0;
}

guint
nq_places_take (NqPlaces *self, const NqToken *token, gboolean is_in_board)
{
  guint stray = token->line > self->line ? start_line (self, token, is_in_board) : 0;
  NqList *list = &self->lists[self->depth];

  self->heading.has_board |= is_in_board && self->heading.line > 0;
  list->whole.has_board |= is_in_board;
  list->item.has_board |= is_in_board;

  switch (token->kind)
    {
    case NQ_TOKEN_END:
      return stray > 0 ? stray : start_heading (self, 0, 0);
    case NQ_TOKEN_LINE_END:
      /* A parenthesis in a sentence may never be closed. */
      self->depth -= list->sign == '(' && list->item.line > 0 && !list->whole.has_board;
      break;
    case NQ_TOKEN_OPEN:
      if (self->depth < NQ_MAX_BRACKETS)
        self->lists[++self->depth] = (NqList){ token->value, { token->line } };
      break;
    case NQ_TOKEN_CLOSE:
      return self->depth > 0 && stray == 0 ? close_list (self) : stray;
    case NQ_TOKEN_SEPARATOR:
      end_item (list);
      break;
    case NQ_TOKEN_COLON:
    case NQ_TOKEN_KEY:
      list->item_has_key = TRUE;
      break;
    default:
      if (list->item.line == 0 && !means_and_so_on (token))
        list->item.line = token->line;
    }
  return stray;
}
