#include "text/read/nq-tokens.h"

#include "text/read/nq-source.h"

#define LETTERS 26

enum
{
  ENDS_WORD = 1,
  IS_SQUARE = 2, /* is commonly printed for a square */
};

static guint8 classes[256];

/* This runs before main(), so that no token has to ask whether the table is ready. */
__attribute__ ((constructor)) static void
fill_classes (void)
{
  for (int c = 0; c < 256; c++)
    if (strchr (" \t\n\"'`\\()[]{}<>,;|&:=", c) != NULL)
      classes[c] = ENDS_WORD;
    else if (strchr ("._-*#+~@^?oOxXqQ01", c) != NULL || (c >= NQ_ELLIPSIS && c < NQ_FIRST_LETTER))
      classes[c] = IS_SQUARE;
}

static const guint8 *
take_digits (const guint8 *next, int *value)
{
  for (*value = 0; g_ascii_isdigit (*next); next++)
    *value = MIN (*value * 10 + *next - '0', NQ_MAX_NUMBER);
  return next;
}

/* Whole numbers count however they are printed: “1”, “1.”, “1.000000e+00”. */
static gboolean
read_number (NqToken *word)
{
  const guint8 *end = word->start + word->length;
  const guint8 *digits = word->start + (*word->start == '-');
  const guint8 *next = take_digits (digits, &word->value);
  char *real_end;
  double real;

  if (next == digits)
    return FALSE;
  word->kind = next == end && digits == word->start && word->length >= NQ_CONVINCING
                   ? NQ_TOKEN_DIGITS
                   : NQ_TOKEN_NUMBER;
  word->value *= digits > word->start ? -1 : 1;
  if (next == end)
    return TRUE;
  if (*next != '.' && g_ascii_tolower (*next) != 'e')
    return FALSE;

  real = g_ascii_strtod ((const char *) word->start, &real_end);
  word->value = (int) CLAMP (real, -NQ_MAX_NUMBER, NQ_MAX_NUMBER);
  return real_end == (const char *) end && real == word->value;
}

static gboolean
read_constant (NqToken *word)
{
  static const struct
  {
    const char *name;
    NqTokenKind kind;
    int value;
  } constants[] = {
    { "true", NQ_TOKEN_NUMBER, 1 },   { "false", NQ_TOKEN_NUMBER, 0 },
    { "none", NQ_TOKEN_SYMBOL, '.' }, { "null", NQ_TOKEN_SYMBOL, '.' },
    { "nil", NQ_TOKEN_SYMBOL, '.' },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (constants); i++)
    if ((int) strlen (constants[i].name) == word->length &&
        g_ascii_strncasecmp ((const char *) word->start, constants[i].name, word->length) == 0)
      {
        word->kind = constants[i].kind;
        word->value = constants[i].value;
        return TRUE;
      }
  return FALSE;
}

/* “b4”, “Qb4”, or “af32”. */
static gboolean
read_square (NqToken *word)
{
  const guint8 *next = word->start;

  next += *next == 'Q' && g_ascii_islower (next[1]);
  if (!g_ascii_isalpha (*next))
    return FALSE;
  word->file = g_ascii_tolower (*next++) - 'a';
  if (word->file == 0 && g_ascii_isalpha (*next))
    word->file = LETTERS + g_ascii_tolower (*next++) - 'a';
  if (!g_ascii_isdigit (*next) || take_digits (next, &word->value) != word->start + word->length ||
      word->value > 99 || (word->length > 2 && *next == '0'))
    return FALSE;

  word->kind = NQ_TOKEN_SQUARE;
  return TRUE;
}

/* Its parts are ranks if there is a queen, or if they are all the same: a date is neither. */
static gboolean
is_fen (const NqToken *word)
{
  const char *text = (const char *) word->start;
  const char *slash = memchr (text, '/', word->length);
  int period = slash != NULL ? (int) (slash - text) + 1 : 0;

  return period > 1 && !g_str_has_prefix (text, "./") &&
         (int) strspn (text, "0123456789Qq./") >= word->length &&
         (memchr (text, 'Q', word->length) != NULL || memchr (text, 'q', word->length) != NULL ||
          (word->length > 2 * period && memcmp (text, text + period, word->length - period) == 0));
}

/* “0.01” or “10×10”. */
static gboolean
is_measure (const NqToken *word)
{
  int first;
  int second;
  const guint8 *sign = take_digits (word->start, &first);

  return sign > word->start && sign < word->start + word->length &&
         take_digits (sign + 1, &second) == word->start + word->length &&
         (*sign == '.' || (first == second && *word->start != '0' && !nq_is_queen (*sign)));
}

/* “1-2”, “1/2” or “2-4-1-3”. */
static gboolean
is_chain (const NqToken *word)
{
  const guint8 *next = word->start;
  int value;

  for (const guint8 *end; (end = take_digits (next, &value)) > next && end - next <= 2;
       next = end + 1)
    if (end == word->start + word->length || (*end != '-' && *end != '/'))
      return end == word->start + word->length && next > word->start;
  return FALSE;
}

/* As in “Some(1)” and “np.int64(1)”. Returns the end of the wrapping, or NULL. */
static const guint8 *
unwrap_number (const guint8 *after_word, NqToken *token)
{
  int value = 0;
  const guint8 *end = *after_word == '(' ? take_digits (after_word + 1, &value) : after_word;

  if (end <= after_word + 1 || *end != ')')
    return NULL;
  token->kind = NQ_TOKEN_NUMBER;
  token->value = value;
  return end + 1;
}

/* A row is made of the usual symbols, with one slip at most, or else of just two characters. */
static gboolean
is_row (const NqToken *word, int n_unusual)
{
  guint8 other = 0;

  /* “#12” is a serial number. */
  if (g_ascii_isdigit (word->start[word->length - 1]) && (*word->start == '#' || is_measure (word)))
    return FALSE;
  if (n_unusual == 0 || word->length < NQ_CONVINCING)
    return n_unusual == 0;
  if (n_unusual == 1 && !g_ascii_isdigit (*word->start))
    return TRUE;

  for (int i = 1; i < word->length; i++)
    if (word->start[i] != *word->start && word->start[i] != other)
      {
        if (other != 0)
          return FALSE;
        other = word->start[i];
      }
  return TRUE;
}

static void
classify (NqToken *word, int n_unusual)
{
  const guint8 *last = word->start + word->length - 1;

  if (read_number (word) ||
      (g_ascii_isalpha (*word->start) && (read_constant (word) || read_square (word))))
    return;

  word->value = *word->start;
  if (word->length == 1 && *word->start != NQ_ELLIPSIS)
    word->kind = NQ_TOKEN_SYMBOL;
  else if (n_unusual > 0 && is_fen (word))
    word->kind = NQ_TOKEN_FEN;
  else if (*word->start == '+' && *last == '+' && word->start[1] == '-') /* a frame */
    word->kind = NQ_TOKEN_COLON;
  else
    word->kind = is_row (word, n_unusual) ? NQ_TOKEN_ROW : NQ_TOKEN_PROSE;
}

static void
take_link (NqLexer *self, NqToken *token)
{
  gboolean is_number = g_ascii_isdigit (*token->start);

  token->kind = is_number ? NQ_TOKEN_NUMBER : NQ_TOKEN_SEPARATOR;
  self->next = is_number ? take_digits (token->start, &token->value) : token->start + 1;
  token->length = (int) (self->next - token->start);
  if (self->next == self->chain_end)
    self->chain_end = NULL;
}

static void
take_word (NqLexer *self, NqToken *token)
{
  const guint8 *next = token->start;
  int n_unusual = 0;
  guint differs = 0;

  /* Most of a long text is rows, and this loop is the quicker one for them. */
  for (; classes[*next] == IS_SQUARE; next++)
    differs |= *next ^ *token->start;
  for (; classes[*next] != ENDS_WORD && !(next[0] == '/' && next[1] == '/'); next++)
    {
      n_unusual += classes[*next] != IS_SQUARE;
      differs |= *next ^ *token->start;
    }
  self->next = next;
  token->length = (int) (next - token->start);
  token->is_uniform = differs == 0;
  classify (token, n_unusual);

  if (token->kind == NQ_TOKEN_FEN && next[0] == ' ' && (next[1] == 'w' || next[1] == 'b') &&
      classes[next[2]] == ENDS_WORD)
    self->next += 2 + strspn ((const char *) next + 2, " -KQkq0123456789");
  else if (token->kind != NQ_TOKEN_FEN && token->kind != NQ_TOKEN_NUMBER &&
           g_ascii_isdigit (*token->start) && is_chain (token))
    {
      self->chain_end = next;
      take_link (self, token);
    }
  else if (token->kind == NQ_TOKEN_PROSE && unwrap_number (next, token) != NULL)
    self->next = unwrap_number (next, token);
  else if (g_ascii_isalpha (*token->start))
    {
      next += strspn ((const char *) next, "\"' ");
      if (*next == ':' || (*next == '=' && next[1] != '='))
        {
          token->kind = NQ_TOKEN_KEY;
          self->in_quotes = FALSE;
          self->next = next + 1;
        }
    }
}

/* “#DIV/0!”, “#NAME?” or “#N/A”, which a spreadsheet prints in place of a cell. */
static gboolean
is_spreadsheet_error (const char *text)
{
  gsize length = strspn (text + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ/0");

  return length > 2 &&
         (text[length + 1] == '!' || text[length + 1] == '?' || g_str_has_prefix (text, "#N/A"));
}

/* A hash or a percent sign may be a square, so it starts a comment only before a word. */
static gboolean
starts_comment (const guint8 *text)
{
  const guint8 *word;

  if (text[0] == '/')
    return text[1] == '/' || text[1] == '*';
  if ((text[0] != '#' && text[0] != '%') || is_spreadsheet_error ((const char *) text))
    return FALSE;

  word = text + 1 + strspn ((const char *) text + 1, "#%");
  word += strspn ((const char *) word, " ");
  return classes[word[0]] == 0 && !g_ascii_isdigit (word[0]) &&
         (g_ascii_isalpha (word[1]) || word[1] >= NQ_FIRST_LETTER);
}

static void
skip_comment (NqLexer *self)
{
  gboolean is_block = self->next[0] == '/' && self->next[1] == '*';

  for (self->next++; *self->next != '\0' && (is_block || *self->next != '\n'); self->next++)
    {
      self->line += *self->next == '\n';
      if (is_block && self->next[0] == '*' && self->next[1] == '/')
        {
          self->next += 2;
          return;
        }
    }
}

static gboolean
is_boxed_cell (const guint8 *text)
{
  return text[0] == '[' && text[1] != '\0' && (text[1] == ' ' || classes[text[1]] != ENDS_WORD) &&
         text[2] == ']';
}

/* As in “[ ][Q][ ][ ]”, where the brackets are a frame. */
static gboolean
take_boxed_cell (NqLexer *self, NqToken *token, gboolean follows_one)
{
  const guint8 *text = token->start;

  if (!is_boxed_cell (text) || !(follows_one || is_boxed_cell (text + 3 + (text[3] == ' '))))
    return FALSE;

  token->start++;
  token->kind = g_ascii_isdigit (text[1]) ? NQ_TOKEN_NUMBER : NQ_TOKEN_SYMBOL;
  token->value = g_ascii_isdigit (text[1]) ? text[1] - '0' : text[1];
  self->next = text + 3;
  self->in_cells = TRUE;
  return TRUE;
}

/* As in " Q  " and '', where the spaces, or nothing at all, are squares. */
static gboolean
take_spaced_string (NqLexer *self, NqToken *token)
{
  const char *text = (const char *) self->next;
  int length = 0;

  while (text[length] == ' ' || text[length] == 'Q')
    length++;

  if (text[length] != (char) *token->start || (length > 0 && memchr (text, ' ', length) == NULL))
    return FALSE;

  *token = (NqToken){ length > 1 ? NQ_TOKEN_ROW : NQ_TOKEN_SYMBOL,
                      length > 0 ? self->next : (const guint8 *) " ",
                      MAX (length, 1),
                      length > 0 ? *text : ' ',
                      .line = self->line,
                      .quoted = TRUE };
  self->next += length;
  return TRUE;
}

static gboolean
is_type (const guint8 *text)
{
  return text[0] == '[' && text[1] == ']' &&
         (g_ascii_islower (text[2]) ||
          (text[2] == '[' && text[3] == ']' && g_ascii_islower (text[4])));
}

/* Returns FALSE if the character makes no token. */
static gboolean
take_punctuation (NqLexer *self, NqToken *token, gboolean follows_cell)
{
  switch (*self->next++)
    {
    case '\n':
      self->line++;
      self->in_quotes = FALSE;
      token->kind = NQ_TOKEN_LINE_END;
      return TRUE;
    case '(':
    case '[':
    case '{':
      /* Go writes a type before a list: [][]string{…}. */
      if (is_type (token->start))
        {
          self->next++;
          return FALSE;
        }
      if (!take_boxed_cell (self, token, follows_cell))
        token->kind = NQ_TOKEN_OPEN;
      return TRUE;
    case ')':
    case ']':
    case '}':
      token->kind = NQ_TOKEN_CLOSE;
      return TRUE;
    case ',':
    case ';':
    case '|':
    case '&':
    case '\t':
      token->kind = NQ_TOKEN_SEPARATOR;
      return TRUE;
    case ':':
    case '=':
      token->kind = NQ_TOKEN_COLON;
      return TRUE;
    case '\\':
      token->kind = NQ_TOKEN_SEPARATOR;
      self->next += *self->next == 'n';
      return self->next[-1] == 'n';
    case '"':
    case '\'':
      self->in_quotes = !self->in_quotes;
      return self->in_quotes && take_spaced_string (self, token);
    default:
      return FALSE;
    }
}

void
nq_lexer_next (NqLexer *self, NqToken *token)
{
  gboolean follows_cell = self->in_cells;

  for (self->in_cells = FALSE;;)
    {
      const guint8 *next = self->next;

      *token =
          (NqToken){ NQ_TOKEN_END, next, 1, *next, .line = self->line, .quoted = self->in_quotes };
      if (*next == '\0')
        return;
      if (self->chain_end != NULL)
        {
          take_link (self, token);
          return;
        }

      if (classes[*next] == ENDS_WORD)
        {
          if (take_punctuation (self, token, follows_cell))
            return;
        }
      else if (starts_comment (next))
        skip_comment (self);
      else
        {
          if (next[0] == '-' && next[1] == '>')
            {
              token->kind = NQ_TOKEN_COLON;
              self->next += 2;
            }
          else
            take_word (self, token);

          /* It stands for one cell, and must not pass for a title. */
          if (*next == '#' && is_spreadsheet_error ((const char *) next))
            {
              token->kind = NQ_TOKEN_SYMBOL;
              token->value = '!';
            }
          return;
        }
    }
}
