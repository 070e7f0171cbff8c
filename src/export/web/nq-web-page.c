#include "config.h"

#include "export/web/nq-web-page.h"

#include "export/web/nq-web-card.h"
#include "nq-web-files.h"
#include "teach/nq-formula.h"

#include <glib/gi18n.h>

/* The script unpacks an album when it is needed. A large board's pictures are far longer. */
#define CARDS_PER_ALBUM 64
#define LARGE_CARDS_PER_ALBUM 16
#define LARGE_SIZE 12

static const char *const form_names[] = { [NQ_WEB_LESSON] = "lesson",
                                          [NQ_WEB_STEPS] = "steps",
                                          [NQ_WEB_SOLUTIONS] = "solutions",
                                          [NQ_WEB_PUZZLES] = "puzzles" };

/* page.html has them in double braces, and the script by name. */
static const char *const words[][2] = {
  { "previous", N_ ("Previous") },
  { "next", N_ ("Next") },
  { "play", N_ ("Play") },
  { "pause", N_ ("Pause") },
  { "position", N_ ("Position") },
  { "nextSolution", N_ ("Next Solution") },
  { "showAll", N_ ("Show All") },
  { "copy", N_ ("Copy for LeetCode") },
  { "copied", N_ ("Copied") },
  { "copyByKeys", N_ ("The text is selected. Copy it with your browser.") },
  { "startOver", N_ ("Start Over") },
  { "codeName", N_ ("Code") },
  { "memoryName", N_ ("The method’s memory") },
  { "treeName", N_ ("Search tree") },
  { "squaresName", N_ ("Squares") },
  { "noScript",
    N_ ("Scripts are off here, so this is only the start. Save the file and open it in a browser to see the rest.") },
  { "oldBrowser", N_ ("This browser is too old to show more than the start.") },
  /* Translators: a place in a list, as in “3 of 15”. */
  { "place", N_ ("{number} of {total}") },
  { "step", N_ ("Step {number}") },
  { "asked", N_ ("Click the board, or go on to see the answer.") },
  { "right", N_ ("Right!") },
  { "wrong", N_ ("Try again. {why}") },
  { "queen", N_ ("queen") },
  { "block", N_ ("blocked") },
  { "clashing", N_ ("in a clash") },
  { "toPlace",
    N_ ("Click squares to place queens, so that none attacks another. Still to place: {number}") },
  { "clash", N_ ("The queens on {one} and {other} attack each other.") },
  { "fixed", N_ ("That square belongs to the puzzle, and cannot be changed.") },
  { "solved", N_ ("Solved! No queen attacks another.") },
};

typedef struct
{
  const NqDocument *document;
  GHashTable *blanks; /* of page.html: a name → its HTML */
  JsonArray *cards;
  JsonArray *albums;
  GPtrArray *listings;
} Page;

static void
fill (Page *self, const char *blank, char *html)
{
  g_hash_table_insert (self->blanks, (char *) blank, html);
}

/* It lasts for good. */
static const char *
get_file (const char *name)
{
  g_autofree char *path = g_strconcat ("/nqueens/web/", name, NULL);
  g_autoptr (GBytes) bytes = g_resource_lookup_data (nq_web_files_get_resource (), path, 0, NULL);

  return g_bytes_get_data (bytes, NULL);
}

static NqLook
get_look (const Page *self, gboolean dark)
{
  NqLook look = self->document->options.look;

  look.dark = dark;
  return look;
}

/* Each different line once, and then a line with the numbers of all the lines, in order. A picture
 * is much like the one before it, but a tree's is longer than gzip can look back. */
static char *
share_lines (char *text)
{
  g_autoptr (GHashTable) numbers = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GString) order = g_string_new (NULL);
  GString *lines = g_string_new (NULL);

  while (text != NULL)
    {
      char *line = strsep (&text, "\n");
      gpointer number;

      if (!g_hash_table_lookup_extended (numbers, line, NULL, &number))
        {
          number = GUINT_TO_POINTER (g_hash_table_size (numbers));
          g_hash_table_insert (numbers, line, number);
          g_string_append_c (g_string_append (lines, line), '\n');
        }
      g_string_append_printf (order, " %u", GPOINTER_TO_UINT (number));
    }
  return g_string_free (g_string_append (lines, order->str + 1), FALSE);
}

static char *
pack (char **pictures)
{
  g_autofree char *joined = g_strjoinv ("\f", pictures);
  g_autofree char *text = share_lines (joined);
  g_autoptr (GZlibCompressor) gzip = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, -1);
  g_autoptr (GOutputStream) packed = g_memory_output_stream_new_resizable ();
  g_autoptr (GOutputStream) stream = g_converter_output_stream_new (packed, G_CONVERTER (gzip));

  g_output_stream_write_all (stream, text, strlen (text), NULL, NULL, NULL);
  g_output_stream_close (stream, NULL, NULL);
  return g_base64_encode (g_memory_output_stream_get_data (G_MEMORY_OUTPUT_STREAM (packed)),
                          g_memory_output_stream_get_data_size (G_MEMORY_OUTPUT_STREAM (packed)));
}

static void
add_card (Page *self, const NqWebCard *card)
{
  JsonObject *json = nq_web_card_describe (card, self->document);
  g_autofree char *code = nq_web_card_write_code (card, FALSE);
  guint listing = self->listings->len;

  if (code != NULL)
    {
      if (!g_ptr_array_find_with_equal_func (self->listings, code, g_str_equal, &listing))
        g_ptr_array_add (self->listings, g_steal_pointer (&code));
      json_object_set_int_member (json, "listing", listing);
    }
  json_array_add_object_element (self->cards, json);
}

static gboolean
add_album (Page *self, const GArray *cards, const NqJob *job, GError **error)
{
  for (gboolean dark = FALSE; dark <= TRUE; dark++)
    {
      g_autofree char *prefix = g_strdup_printf ("a%u-", json_array_get_length (self->albums));
      NqLook look = get_look (self, dark);
      g_auto (GStrv) pictures =
          nq_web_cards_draw ((NqWebCard *) cards->data, cards->len, &look, prefix, job, error);
      g_autofree char *packed = pictures != NULL ? pack (pictures) : NULL;

      if (packed == NULL)
        return FALSE;
      json_array_add_string_element (self->albums, packed);
    }
  for (guint i = 0; i < cards->len; i++)
    add_card (self, &g_array_index (cards, NqWebCard, i));
  return TRUE;
}

/* What shows where scripts are off. */
static gboolean
fill_first_card (Page *self, const NqWebCard *card, const NqJob *job, GError **error)
{
  static const char *const blanks[] = { "definitions", "board", "memory", "tree" };
  NqLook looks[] = { get_look (self, FALSE), get_look (self, TRUE) };
  g_auto (GStrv) light = nq_web_cards_draw (card, 1, &looks[0], "light-", job, error);
  g_auto (GStrv) dark =
      light != NULL ? nq_web_cards_draw (card, 1, &looks[1], "dark-", job, error) : NULL;
  char *code;

  if (dark == NULL)
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (blanks); i++)
    fill (self, blanks[i],
          i == 0 || *light[i] == '\0'
              ? g_strconcat (light[i], dark[i], NULL)
              : g_strdup_printf ("<div class=\"light\">%s</div><div class=\"dark\">%s</div>",
                                 light[i], dark[i]));
  code = nq_web_card_write_code (card, TRUE);
  fill (self, "code", code != NULL ? code : g_strdup (""));
  fill (self, "description", g_markup_escape_text (card->card.description, -1));
  fill (self, "words", nq_web_card_write_words (card, self->document));
  return TRUE;
}

static void
fill_heading (Page *self, guint first)
{
  const NqDocument *document = self->document;
  g_auto (NqHeading) heading = nq_subject_get_heading (document->subject, first);
  g_autofree char *usual = document->subject->kind->describe != NULL
                               ? document->subject->kind->describe (document->subject)
                               : g_strdup (_ ("A queens puzzle"));

  fill (self, "title",
        g_markup_escape_text (document->options.title[0] != '\0' ? document->options.title
                              : heading.title != NULL            ? heading.title
                              : *usual != '\0'                   ? usual
                                                                 : _ ("N-Queens"),
                              -1));
  fill (self, "form", g_strdup (form_names[document->subject->kind->web_form]));
  /* Translators: the tag of your language for a web page, such as “de” or “zh-CN”. */
  fill (self, "language", g_markup_escape_text (C_ ("language tag", "en"), -1));
}

static void
fill_style (Page *self)
{
  GString *style = g_string_new (NULL);

  for (gboolean dark = FALSE; dark <= TRUE; dark++)
    {
      NqLook look = get_look (self, dark);
      NqPalette palette = nq_look_get_palette (&look);

      g_string_append_printf (
          style,
          "@media %s{:root{--paper:#%06x;--ink:#%06x;--strong:#%06x;--accent:#%06x;--good:#%06x;--bad:#%06x;--link:#%06x;--fault-0:#%06x;--fault-1:#%06x;",
          dark ? "(prefers-color-scheme:dark)" : "all", palette.paper, palette.ink,
          palette.strong_ink, palette.highlight, palette.good_ink, palette.bad_ink, palette.bad,
          palette.fault[0], palette.fault[1]);
      for (NqLine line = 0; line < NQ_N_LINES; line++)
        g_string_append_printf (style, "--%s:#%06x;", nq_line_names[line], palette.line_inks[line]);
      g_string_append (style, "}}\n");
    }
  fill (self, "style", g_string_free (g_string_append (style, get_file ("page.css")), FALSE));
}

/* The policy lets just this script run, by its checksum. */
static void
fill_script (Page *self)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  guint8 digest[32];
  gsize length = sizeof digest;

  g_checksum_update (checksum, (const guchar *) get_file ("page.js"), -1);
  g_checksum_get_digest (checksum, digest, &length);
  fill (self, "checksum", g_base64_encode (digest, length));
  fill (self, "script", g_strdup (get_file ("page.js")));
}

static void
fill_data (Page *self, guint per_album)
{
  g_autoptr (JsonNode) root = json_node_new (JSON_NODE_OBJECT);
  JsonObject *data = json_object_new ();
  JsonObject *translated = json_object_new ();
  JsonArray *listings = json_array_new ();
  g_autofree char *json = NULL;
  g_auto (GStrv) pieces = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    {
      json_object_set_string_member (translated, words[i][0], _ (words[i][1]));
      fill (self, words[i][0], g_markup_escape_text (_ (words[i][1]), -1));
    }
  for (guint i = 0; i < self->listings->len; i++)
    json_array_add_string_element (listings, self->listings->pdata[i]);
  json_object_set_object_member (data, "words", translated);
  json_object_set_array_member (data, "listings", listings);
  json_object_set_array_member (data, "cards", json_array_ref (self->cards));
  json_object_set_array_member (data, "albums", json_array_ref (self->albums));
  json_object_set_int_member (data, "cardsPerAlbum", per_album);
  json_object_set_int_member (data, "delay", self->document->options.delay);
  json_node_take_object (root, data);

  /* With no < in it, nothing can end its element. */
  json = json_to_string (root, FALSE);
  pieces = g_strsplit (json, "<", -1);
  fill (self, "data", g_strjoinv ("\\u003c", pieces));
}

static gboolean
fill_blank (const GMatchInfo *match, GString *html, gpointer blanks)
{
  g_autofree char *name = g_match_info_fetch (match, 1);

  g_string_append (html, g_hash_table_lookup (blanks, name));
  return FALSE;
}

gboolean
nq_web_page_encode (const NqDocument *document,
                    NqBytesFunc func,
                    gpointer data,
                    const NqJob *job,
                    GError **error)
{
  g_autoptr (GHashTable) blanks = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  g_autoptr (JsonArray) all_cards = json_array_new ();
  g_autoptr (JsonArray) albums = json_array_new ();
  g_autoptr (GPtrArray) listings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GArray) cards = g_array_new (FALSE, TRUE, sizeof (NqWebCard));
  g_autoptr (GRegex) blank = g_regex_new ("{{(\\w+)}}", 0, 0, NULL);
  g_autofree char *html = NULL;
  Page self = { document, blanks, all_cards, albums, listings };
  guint per_album = CARDS_PER_ALBUM;
  guint end;
  guint first = nq_document_find_cards (document, 0, &end);

  g_array_set_clear_func (cards, (GDestroyNotify) nq_web_card_clear);
  for (guint page = 0; page < document->n_pages; page++)
    {
      NqWebCard *card =
          &g_array_index (g_array_set_size (cards, cards->len + 1), NqWebCard, cards->len - 1);

      nq_web_card_deal (card, document, first + page);
      if (page == 0 && card->card.scene.position.size > LARGE_SIZE)
        per_album = LARGE_CARDS_PER_ALBUM;
      if (!nq_job_advance (job, (double) page / document->n_pages, error) ||
          (page == 0 && !fill_first_card (&self, card, job, error)))
        return FALSE;
      if (cards->len < per_album && page + 1 < document->n_pages)
        continue;
      if (!add_album (&self, cards, job, error))
        return FALSE;
      g_array_set_size (cards, 0);
    }

  fill_heading (&self, first);
  fill_style (&self);
  fill_script (&self);
  fill_data (&self, per_album);
  html = g_regex_replace_eval (blank, get_file ("page.html"), -1, 0, 0, fill_blank, blanks, NULL);
  return func (data, html, strlen (html), error);
}
