/* Turns bytes into plain text. */

#include "text/read/nq-source.h"

#include <glib/gi18n.h>

#define SNIFF_BYTES 2048

#define ESCAPE 0x1b

/* What each of the characters on the left stands for. No text grows by this. */
static const char *const likenesses[][2] = {
  { "“”„‟″«»「」『』", "\"" },
  { "‘’‚‛′´", "'" },
  { "【〔〖", "[" },
  { "】〕〗", "]" },
  { "、", "," },
  { "。", "." },
  { "‥", ".." },
  { "…⋯", "\x80" },
  { "‐‑‒–—―−", "-" },
  { "│┃║┆┊¦", "|" },
  { "→", ":" },
  { "♕♛♔♚👑👸", "Q" },
  { "\xc2\x85\u2028\u2029", "\n" },
};

/* The headings of LeetCode's Chinese pages. */
static const char *const headings[][2] = {
  { "输入", "input" },        { "输出", "output" },       { "标准输出", "stdout" },
  { "预期结果", "expected" }, { "预期输出", "expected" },
};

static gboolean
is_binary (guint8 byte)
{
  /* Old DOS files end with Ctrl+Z. */
  return byte < ' ' && !g_ascii_isspace (byte) && byte != '\v' && byte != ESCAPE && byte != 0x1a;
}

/* Without a byte order mark, UTF-16 shows in the zero that every ASCII character has. */
static const char *
find_wide_encoding (const guint8 *bytes, gsize length)
{
  gsize zeros[2] = { 0 };

  if (length >= 4 &&
      (memcmp (bytes, "\xff\xfe\0\0", 4) == 0 || memcmp (bytes, "\0\0\xfe\xff", 4) == 0))
    return "UTF-32";
  if (length >= 2 && (memcmp (bytes, "\xff\xfe", 2) == 0 || memcmp (bytes, "\xfe\xff", 2) == 0))
    return "UTF-16";

  for (gsize i = 0; i < MIN (length, SNIFF_BYTES); i++)
    zeros[i % 2] += bytes[i] == 0;
  if (zeros[1] > 8 * zeros[0])
    return "UTF-16LE";
  return zeros[0] > 8 * zeros[1] ? "UTF-16BE" : NULL;
}

static GBytes *
convert (GBytes *bytes, const char *encoding)
{
  gsize length;
  const char *data = g_bytes_get_data (bytes, &length);
  gsize n_read; /* asking for it lets a text end in the middle of a character */
  char *utf8 = g_convert (data, (gssize) length, "UTF-8", encoding, &n_read, &length, NULL);

  return utf8 != NULL ? g_bytes_new_take (utf8, length) : NULL;
}

/* NULL if the bytes are no text. */
static GBytes *
to_utf8 (GBytes *bytes)
{
  static const char *const legacy[] = { "GB18030", "WINDOWS-1252", "ISO-8859-1" };
  gsize length;
  const char *data = g_bytes_get_data (bytes, &length);
  const char *wide = find_wide_encoding ((const guint8 *) data, length);
  GBytes *utf8 = NULL;
  const char *end;

  if (wide != NULL)
    return convert (bytes, wide);
  for (gsize i = 0; i < MIN (length, SNIFF_BYTES); i++)
    if (is_binary (data[i]))
      return NULL;

  if (length == 0 || g_utf8_validate_len (data, length, &end))
    return g_bytes_ref (bytes);
  if (*end != '\0' && g_utf8_get_char_validated (end, data + length - end) == (gunichar) -2)
    return g_bytes_new_from_bytes (bytes, 0, end - data);
  for (gsize i = 0; i < G_N_ELEMENTS (legacy) && utf8 == NULL; i++)
    utf8 = convert (bytes, legacy[i]);
  return utf8;
}

typedef struct
{
  GHashTable *folded; /* character → its plain text */
  int n_signs;
} Folder;

static char *
fold (Folder *folder, gunichar character)
{
  for (gsize i = 0; i < G_N_ELEMENTS (likenesses); i++)
    if (g_utf8_strchr (likenesses[i][0], -1, character) != NULL)
      return g_strdup (likenesses[i][1]);

  if (character >= 0xff01 && character <= 0xff5e) /* full-width ASCII */
    return g_strnfill (1, (char) (character - 0xfee0));
  if (character >= 0x2500 && character <= 0x257f) /* box drawing */
    return g_strdup ("=");
  if (g_unichar_iszerowidth (character) ||
      (character >= 0x1f3fb && character <= 0x1f3ff)) /* or a skin tone */
    return g_strdup ("");
  if (g_unichar_isspace (character))
    return g_strdup (" ");
  if (g_unichar_isalpha (character))
    return g_strnfill (1, (char) (NQ_FIRST_LETTER + character % 61));
  return g_strnfill (
      1, (char) (NQ_FIRST_SIGN + folder->n_signs++ % (NQ_FIRST_LETTER - NQ_FIRST_SIGN)));
}

/* Returns the plain text for what starts at @next, which is not ASCII, and moves past it. */
static const char *
take_character (Folder *folder, const char **next, const char *end)
{
  gunichar character = g_utf8_get_char (*next);
  char *plain = g_hash_table_lookup (folder->folded, GUINT_TO_POINTER (character));

  for (gsize i = 0; i < G_N_ELEMENTS (headings); i++)
    if (strlen (headings[i][0]) <= (gsize) (end - *next) &&
        memcmp (*next, headings[i][0], strlen (headings[i][0])) == 0)
      {
        *next += strlen (headings[i][0]);
        return headings[i][1];
      }

  if (plain == NULL)
    g_hash_table_insert (folder->folded, GUINT_TO_POINTER (character),
                         plain = fold (folder, character));
  *next = g_utf8_next_char (*next);
  return plain;
}

/* Returns the plain text for the control character at @next, and moves past it. */
static const char *
take_control (const char **next, const char *end)
{
  char control = *(*next)++;

  if (control == ESCAPE && *next < end && **next == '[')
    {
      /* A terminal's colour: parameters, then one letter. */
      for (++*next; *next < end && (g_ascii_isdigit (**next) || **next == ';');)
        ++*next;
      *next += *next < end && g_ascii_isalpha (**next);
      return "";
    }
  if (control == '\r')
    {
      gsize rest = end - *next;

      return (rest > 0 && **next == '\n') || (rest > 1 && memcmp (*next, "\r\n", 2) == 0) ? ""
                                                                                          : "\n";
    }
  return is_binary (control) ? NULL : " ";
}

static gboolean
refuse (NqSource *self, GError **error)
{
  return nq_source_fail (
      self, 0, NQ_READ_ERROR_FAILED, error,
      _ ("This is not plain text. Use the text that the program printed, not a picture or a document."));
}

gboolean
nq_source_decode (NqSource *self, GBytes *bytes, GError **error)
{
  static const char *const documents[] = { "%PDF", "<?xml", "<svg", "{\\rtf" };
  g_autoptr (GBytes) utf8 = to_utf8 (bytes);
  g_autoptr (GHashTable) folded = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  Folder folder = { folded };
  gsize length = 0;
  const char *next = utf8 != NULL ? g_bytes_get_data (utf8, &length) : NULL;
  char *out;

  if (utf8 == NULL)
    return refuse (self, error);
  self->text = g_string_sized_new (length);
  out = self->text->str;

  for (const char *end = length > 0 ? next + length : next; next < end;)
    {
      const char *plain;

      if ((guint8) *next < 0x7f && (*next >= ' ' || *next == '\n' || *next == '\t'))
        {
          *out++ = *next++;
          continue;
        }
      plain =
          (guint8) *next > 0x7f ? take_character (&folder, &next, end) : take_control (&next, end);
      if (plain == NULL)
        return refuse (self, error);
      if (g_cancellable_set_error_if_cancelled (self->job->cancellable, error))
        return FALSE;
      out = g_stpcpy (out, plain);
    }
  g_string_set_size (self->text, out - self->text->str);

  for (gsize i = 0; i < G_N_ELEMENTS (documents); i++)
    if (g_str_has_prefix (self->text->str, documents[i]))
      return refuse (self, error);
  return TRUE;
}
