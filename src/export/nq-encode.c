#include "config.h"

#include "export/nq-encode.h"

#include "export/nq-gif.h"
#include "export/nq-svg.h"
#include "export/web/nq-web-page.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>
#include <math.h>

/* Cairo rounds coordinates to 1/256 unit, so an SVG is drawn with this many units to a
 * picture, whatever its width. */
#define SVG_PICTURE_UNITS 400

/* The signature and the IHDR chunk. */
#define PNG_HEAD_BYTES 33

#define BUFFER_BYTES 65536
#define SVG_PART_BYTES (16 << 20)

typedef struct _Sink Sink;

struct _Sink
{
  const NqDocument *document;
  guint page;
  NqBytesFunc func;
  gpointer data;
  const NqJob *job;
  GString *buffer;
  void (*edit_head) (Sink *sink); /* adds to the first bytes what Cairo cannot write */
  GError *error;
};

static gboolean
flush (Sink *sink)
{
  if (sink->error != NULL ||
      g_cancellable_set_error_if_cancelled (sink->job->cancellable, &sink->error))
    return FALSE;

  if (sink->edit_head != NULL)
    sink->edit_head (sink);
  sink->edit_head = NULL;
  sink->func (sink->data, sink->buffer->str, sink->buffer->len, &sink->error);
  g_string_truncate (sink->buffer, 0);
  return sink->error == NULL;
}

static cairo_status_t
take_bytes (void *data, const unsigned char *bytes, unsigned int length)
{
  Sink *sink = data;

  g_string_append_len (sink->buffer, (const char *) bytes, length);
  return sink->buffer->len < BUFFER_BYTES || flush (sink) ? CAIRO_STATUS_SUCCESS
                                                          : CAIRO_STATUS_WRITE_ERROR;
}

static void
note_status (Sink *sink, cairo_status_t status)
{
  if (sink->error == NULL && status != CAIRO_STATUS_SUCCESS)
    g_set_error (&sink->error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("Cannot draw the picture: %s"),
                 cairo_status_to_string (status));
}

static guint32
png_checksum (const guint8 *bytes, gsize length)
{
  guint32 crc = G_MAXUINT32;

  for (gsize i = 0; i < length; i++)
    {
      crc ^= bytes[i];
      for (int bit = 0; bit < 8; bit++)
        crc = crc >> 1 ^ (crc & 1 ? 0xedb88320 : 0);
    }
  return ~crc;
}

/* A pHYs chunk makes a word processor place the image at its width in millimetres. */
static void
add_png_resolution (Sink *sink)
{
  guint32 per_meter = GUINT32_TO_BE ((guint32) round (NQ_PRINT_DPI / 0.0254));
  guint8 chunk[21] = { 0, 0, 0, 9, 'p', 'H', 'Y', 's', [16] = 1 };
  guint32 checksum;

  memcpy (chunk + 8, &per_meter, 4);
  memcpy (chunk + 12, &per_meter, 4);
  checksum = GUINT32_TO_BE (png_checksum (chunk + 4, 13));
  memcpy (chunk + 17, &checksum, 4);
  g_string_insert_len (sink->buffer, PNG_HEAD_BYTES, (const char *) chunk, sizeof chunk);
}

static void
encode_png (Sink *sink)
{
  cairo_surface_t *image;
  int width;
  int height;

  nq_document_get_pixels (sink->document, &width, &height);
  image = nq_document_render (sink->document, sink->page, width, sink->job, &sink->error);
  if (image == NULL)
    return;

  sink->edit_head = sink->document->unit == NQ_UNIT_MILLIMETERS ? add_png_resolution : NULL;
  note_status (sink, cairo_surface_write_to_png_stream (image, take_bytes, sink));
  cairo_surface_destroy (image);
}

static NqCanvas
begin_vector (const Sink *sink, cairo_surface_t *surface)
{
  return nq_canvas_begin (cairo_create (surface), &sink->document->options.look, 0);
}

/* Has Cairo write all that it still holds, and frees the canvas's surface. */
static void
end_vector (Sink *sink, NqCanvas *canvas)
{
  cairo_surface_t *surface = cairo_get_target (canvas->cr);

  /* Clearing a page that was given up saves the time that writing it would take. */
  if (sink->error != NULL)
    {
      cairo_set_operator (canvas->cr, CAIRO_OPERATOR_CLEAR);
      cairo_paint (canvas->cr);
    }
  note_status (sink, cairo_status (canvas->cr));
  cairo_destroy (canvas->cr);

  /* Write errors show only now. */
  cairo_surface_finish (surface);
  note_status (sink, cairo_surface_status (surface));
  cairo_surface_destroy (surface);
  nq_canvas_end (canvas);
}

static NqRect
get_svg_box (const NqDocument *document)
{
  double width = SVG_PICTURE_UNITS * document->columns;

  return (NqRect){ 0, 0, width, width * document->height / document->width };
}

/* The root tag with the real size, and a title. */
static char *
write_svg_head (const NqDocument *document, guint page)
{
  const char *unit = document->unit == NQ_UNIT_MILLIMETERS ? "mm" : "px";
  NqRect box = get_svg_box (document);
  double values[] = { document->width, document->height, box.width, box.height };
  char numbers[G_N_ELEMENTS (values)][G_ASCII_DTOSTR_BUF_SIZE];
  g_autofree char *title = nq_document_describe (document, (int) page);

  for (gsize i = 0; i < G_N_ELEMENTS (values); i++)
    g_ascii_formatd (numbers[i], sizeof numbers[i], "%.7g", values[i]);
  return g_markup_printf_escaped (
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
      "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" "
      "width=\"%s%s\" height=\"%s%s\" viewBox=\"0 0 %s %s\" role=\"img\">\n<title>%s</title>",
      numbers[0], unit, numbers[1], unit, numbers[2], numbers[3], title);
}

/* Adds what is inside the root tag of @svg, with ids that no other part has. */
static void
append_svg_part (Sink *sink, const GString *svg, guint number)
{
  g_autofree char *prefix = g_strdup_printf ("p%u-", number);
  g_autofree char *body = nq_svg_cut_body (svg->str, prefix);

  g_string_append (sink->buffer, body);
}

/* Cairo holds a whole SVG in memory, so a large one is put together from smaller ones. */
static void
encode_svg (Sink *sink)
{
  NqRect box = get_svg_box (sink->document);
  NqPagePart part = { sink->page, SVG_PART_BYTES };
  g_autofree char *head = write_svg_head (sink->document, sink->page);

  g_string_append (sink->buffer, head);
  for (guint number = 1; !part.is_last && flush (sink); number++)
    {
      g_autoptr (GString) svg = g_string_new (NULL);
      NqCanvas canvas = begin_vector (sink, nq_svg_surface_new (svg, box.width, box.height));

      nq_document_paint_part (sink->document, &part, &canvas, box, sink->job, &sink->error);
      end_vector (sink, &canvas);
      if (sink->error == NULL)
        append_svg_part (sink, svg, number);
    }
  g_string_append (sink->buffer, "</svg>\n");
}

static void
encode_pdf (Sink *sink)
{
  const NqDocument *document = sink->document;
  double points = nq_document_get_points (document);
  NqRect box = { 0, 0, document->width * points, document->height * points };
  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream (take_bytes, sink, box.width, box.height);
  g_autofree char *title = nq_document_describe (document, -1);
  NqCanvas canvas;

  /* pdfTeX warns of figures newer than its own default version. */
  cairo_pdf_surface_restrict_to_version (surface, CAIRO_PDF_VERSION_1_5);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, title);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "N-Queens");
  /* Without a date, the same pictures make the same file. */
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATE_DATE, "");

  canvas = begin_vector (sink, surface);
  for (guint page = 0; page < document->n_pages && sink->error == NULL; page++)
    if (nq_document_paint (document, page, &canvas, box, sink->job, &sink->error))
      nq_canvas_show_page (&canvas);
  end_vector (sink, &canvas);
}

static gboolean
take_gif_bytes (gpointer data, gconstpointer bytes, gsize length, GError **error)
{
  Sink *sink = data;

  if (take_bytes (sink, bytes, length) == CAIRO_STATUS_SUCCESS)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&sink->error));
  return FALSE;
}

static void
encode_gif (Sink *sink)
{
  nq_gif_encode (sink->document, take_gif_bytes, sink, sink->job, &sink->error);
}

static void
encode_html (Sink *sink)
{
  nq_web_page_encode (sink->document, sink->func, sink->data, sink->job, &sink->error);
}

gboolean
nq_encode (const NqDocument *document,
           guint page,
           NqBytesFunc func,
           gpointer data,
           const NqJob *job,
           GError **error)
{
  static void (*const encoders[]) (Sink * sink) = { [NQ_FILE_PNG] = encode_png,
                                                    [NQ_FILE_SVG] = encode_svg,
                                                    [NQ_FILE_PDF] = encode_pdf,
                                                    [NQ_FILE_GIF] = encode_gif,
                                                    [NQ_FILE_HTML] = encode_html };
  g_autoptr (GString) buffer = g_string_new (NULL);
  Sink sink = { document, page, func, data, job, buffer };

  encoders[document->options.type](&sink);
  if (flush (&sink))
    return TRUE;
  g_propagate_error (error, sink.error);
  return FALSE;
}

static gboolean
append_bytes (gpointer array, gconstpointer bytes, gsize length, GError **error)
{
  g_byte_array_append (array, bytes, length);
  return TRUE;
}

GBytes *
nq_encode_to_bytes (const NqDocument *document, guint page, const NqJob *job, GError **error)
{
  g_autoptr (GByteArray) array = g_byte_array_new ();

  if (!nq_encode (document, page, append_bytes, array, job, error))
    return NULL;
  return g_byte_array_free_to_bytes (g_steal_pointer (&array));
}
