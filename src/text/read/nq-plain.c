/* Reduces a text to one byte for each character, so that the later stages need no Unicode. */

#include "io/nq-encoding.h"
#include "text/read/nq-source.h"

#include <glib/gi18n.h>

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

/* The Chinese words that the later stages look for, which know them by their English. */
static const char *const glossary[][2] = {
  { "输入", "input" },
  { "输出", "output" },
  { "标准输出", "stdout" },
  { "预期结果|预期输出|期望结果|期望输出|正确答案|标准答案", "expected" },
  { "实际结果|你的答案|我的答案", "actual" },
  { "实验|作业", "lab" },
  { "障碍|禁止", "blocked" },
  { "皇后", "queens" },
  { "棋盘", "board" },
  { "大小|规模|尺寸|边长", "size" },
  { "个数|数量|数目|数", "number" },
  { "总数|总共|共", "total" },
  { "无解|没有解|解不存在|不存在|没有找到|没找到|未找到|找不到|无法放置|没有可行|无可行",
    "no solution" },
  { "解法|解决方案|方案|摆法|解", "solutions" },
  { "段错误", "segmentation fault" },
  { "已放弃|已中止", "aborted" },
  { "核心已转储", "core dumped" },
  { "执行出错", "runtime error" },
  { "超出时间限制", "time limit exceeded" },
  { "编译出错", "compile error" },
  { "错误", "error" },
};

/* Stands between a word of the glossary and any letter. To the tokens it is one more letter, so
 * that the words stay one, but a pattern takes it for ÷, and sees the word's edge. */
#define JOINER ((char) 0xf7)
#define LONGEST_ENTRY 24

typedef struct
{
  GHashTable *folded; /* character → its plain text */
  int n_signs;
} Alphabet;

static char *
fold (Alphabet *alphabet, gunichar character)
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
      1, (char) (NQ_FIRST_SIGN + alphabet->n_signs++ % (NQ_FIRST_LETTER - NQ_FIRST_SIGN)));
}

static gboolean
starts_han (const char *utf8)
{
  return (guint8) *utf8 >= 0xe4 && (guint8) *utf8 <= 0xe9;
}

/* Returns the English for the word at @next, and moves past it; or NULL. */
static const char *
take_word (const char **next, const char *end)
{
  for (gsize i = 0; i < G_N_ELEMENTS (glossary); i++)
    for (const char *word = glossary[i][0]; *word != '\0'; word += *word == '|')
      {
        gsize length = strcspn (word, "|");

        if (length <= (gsize) (end - *next) && memcmp (*next, word, length) == 0)
          {
            *next += length;
            return glossary[i][1];
          }
        word += length;
      }
  return NULL;
}

/* Returns the plain text for what starts at @next, which is not ASCII, and moves past it. */
static const char *
take_character (Alphabet *alphabet, const char **next)
{
  gunichar character = g_utf8_get_char (*next);
  char *plain = g_hash_table_lookup (alphabet->folded, GUINT_TO_POINTER (character));

  if (plain == NULL)
    g_hash_table_insert (alphabet->folded, GUINT_TO_POINTER (character),
                         plain = fold (alphabet, character));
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
      for (++*next; *next < end && (g_ascii_isdigit (**next) || **next == ';' || **next == '?');)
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
  if (control == '\a' || control == '\b')
    return "";
  return nq_encoding_is_binary (control) ? NULL : " ";
}

static gboolean
refuse (NqSource *self, GError **error)
{
  return nq_source_fail (
      self, 0, NQ_READ_ERROR_NOT_TEXT, error,
      _ ("This is not plain text. Use the text that the program printed, not a picture or a document."));
}

gboolean
nq_source_decode (NqSource *self, GBytes *bytes, GError **error)
{
  static const char *const documents[] = { "%PDF", "<?xml", "<svg", "{\\rtf" };
  g_autoptr (GBytes) utf8 = nq_encoding_to_utf8 (bytes);
  g_autoptr (GHashTable) folded = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  Alphabet alphabet = { folded };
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
      plain = starts_han (next) ? take_word (&next, end) : NULL;
      if (plain != NULL)
        {
          gsize used = out - self->text->str;

          out = g_string_set_size (self->text, used + LONGEST_ENTRY + (end - next))->str + used;
          if (used > 0 && out[-1] != JOINER &&
              (g_ascii_isalpha (out[-1]) || (guint8) out[-1] >= NQ_FIRST_LETTER))
            *out++ = JOINER;
          out = g_stpcpy (out, plain);
          if (next < end && (g_ascii_isalpha (*next) || starts_han (next)))
            *out++ = JOINER;
          continue;
        }

      out -= *next == '\b' && out > self->text->str && out[-1] != '\n';
      plain = (guint8) *next > 0x7f ? take_character (&alphabet, &next) : take_control (&next, end);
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
