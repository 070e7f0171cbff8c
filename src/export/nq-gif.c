#include "config.h"

#include "export/nq-gif.h"

#include "export/nq-color-table.h"

#include <gif_lib.h>
#include <glib/gi18n.h>

#define N_COLORS 256

/* A pixel that lets the frame before show through has this index, and this in place of a colour. */
#define UNCHANGED (N_COLORS - 1)
#define NO_COLOR G_MAXUINT32

/* The last frame stays this many milliseconds longer. */
#define FINAL_PAUSE 2000

#define N_SAMPLES 6

typedef struct
{
  const NqDocument *document;
  NqBytesFunc func;
  gpointer data;
  const NqJob *job;
  GError *error;

  GifFileType *file;
  int width;
  int height;
  cairo_surface_t *before; /* NULL at the first frame */
  cairo_surface_t *frame;
} Encoder;

guint
nq_gif_get_delay (const NqDocument *document, guint page)
{
  return (MAX (document->options.delay, NQ_MIN_DELAY) + 5) / 10 * 10 +
         (page + 1 == document->n_pages ? FINAL_PAUSE : 0);
}

guint64
nq_gif_get_duration (const NqDocument *document)
{
  return (guint64) (document->n_pages - 1) * nq_gif_get_delay (document, 0) +
         nq_gif_get_delay (document, document->n_pages - 1);
}

static int
take_bytes (GifFileType *file, const GifByteType *bytes, int length)
{
  Encoder *self = file->UserData;

  return self->error == NULL && self->func (self->data, bytes, length, &self->error) ? length : 0;
}

static gboolean
check (Encoder *self, gboolean succeeded)
{
  if (!succeeded && self->error == NULL)
    g_set_error (
        &self->error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("Cannot draw the picture: %s"),
        GifErrorString (self->file != NULL ? self->file->Error : E_GIF_ERR_NOT_ENOUGH_MEM));
  return self->error == NULL;
}

static const guint32 *
get_row (cairo_surface_t *image, int y)
{
  return (const guint32 *) (cairo_image_surface_get_data (image) +
                            (gsize) y * cairo_image_surface_get_stride (image));
}

/* Sets @color to that of the pixel at (@x, @y), or to NO_COLOR if it has not changed, and returns
 * where the run of such pixels ends, or @end. */
static int
find_run (const Encoder *self, int x, int y, int end, guint32 *color)
{
  const guint32 *row = get_row (self->frame, y);
  const guint32 *before = self->before != NULL ? get_row (self->before, y) : NULL;
  guint32 first = row[x];

  *color = before != NULL && before[x] == first ? NO_COLOR : first & 0xffffff;
  while (x < end && (*color == NO_COLOR ? row[x] == before[x] : row[x] == first))
    x++;
  return x;
}

/* Counts the colours of what has changed, and returns the box round it, which is never empty. */
static GifImageDesc
find_change (const Encoder *self, NqColorTable *table)
{
  int left = self->width;
  int top = self->height;
  int right = 0;
  int bottom = 0;
  guint32 color;

  for (int y = 0; y < self->height; y++)
    for (int x = 0, end; x < self->width; x = end)
      {
        end = find_run (self, x, y, self->width, &color);
        if (color == NO_COLOR)
          continue;
        nq_color_table_count (table, color, end - x);
        left = MIN (left, x);
        right = MAX (right, end);
        top = MIN (top, y);
        bottom = y + 1;
      }
  return right > 0 ? (GifImageDesc){ left, top, right - left, bottom - top }
                   : (GifImageDesc){ 0, 0, 1, 1 };
}

static gboolean
write_pixels (Encoder *self, const GifImageDesc *box, const NqColorTable *table)
{
  g_autofree GifPixelType *line = g_malloc (box->Width);
  int right = box->Left + box->Width;
  guint32 color;

  for (int y = box->Top; y < box->Top + box->Height; y++)
    {
      for (int x = box->Left, end; x < right; x = end)
        {
          /* The same runs as were counted, so a colour is always in the table. */
          end = find_run (self, x, y, right, &color);
          memset (line + x - box->Left,
                  color == NO_COLOR ? UNCHANGED : nq_color_table_find (table, color), end - x);
        }
      if (!check (self, EGifPutLine (self->file, line, box->Width)))
        return FALSE;
    }
  return TRUE;
}

static gboolean
render (Encoder *self, guint page)
{
  g_clear_pointer (&self->before, cairo_surface_destroy);
  self->before = self->frame;
  self->frame = nq_document_render (self->document, page, self->width, self->job, &self->error);
  if (self->frame != NULL)
    cairo_surface_flush (self->frame);
  return self->frame != NULL;
}

static gboolean
write_frame (Encoder *self, guint page)
{
  g_autoptr (NqColorTable) table = nq_color_table_new ();
  GraphicsControlBlock control = { DISPOSE_DO_NOT, FALSE,
                                   (int) nq_gif_get_delay (self->document, page) / 10,
                                   self->before != NULL ? UNCHANGED : NO_TRANSPARENT_COLOR };
  GifByteType extension[4];
  GifImageDesc box = find_change (self, table);
  guint32 colors[N_COLORS];
  GifColorType entries[N_COLORS] = { 0 };
  int n_colors = nq_color_table_choose (table, colors, UNCHANGED);

  for (int i = 0; i < n_colors; i++)
    entries[i] = (GifColorType){ colors[i] >> 16, colors[i] >> 8 & 0xff, colors[i] & 0xff };
  EGifGCBToExtension (&control, extension);
  return check (
             self,
             EGifPutExtension (self->file, GRAPHICS_EXT_FUNC_CODE, sizeof extension, extension) &&
                 EGifPutImageDesc (self->file, box.Left, box.Top, box.Width, box.Height, FALSE,
                                   &(ColorMapObject){ N_COLORS, 8, FALSE, entries })) &&
         write_pixels (self, &box, table);
}

static gboolean
begin (Encoder *self)
{
  static const char application[] = "NETSCAPE2.0";
  static const GifByteType loop_for_ever[] = { 1, 0, 0 };

  nq_document_get_pixels (self->document, &self->width, &self->height);
  self->file = EGifOpen (self, take_bytes, NULL);
  if (self->file == NULL)
    return check (self, FALSE);
  EGifSetGifVersion (self->file, TRUE);
  return check (self, EGifPutScreenDesc (self->file, self->width, self->height, 8, 0, NULL) &&
                          EGifPutExtensionLeader (self->file, APPLICATION_EXT_FUNC_CODE) &&
                          EGifPutExtensionBlock (self->file, sizeof application - 1, application) &&
                          EGifPutExtensionBlock (self->file, sizeof loop_for_ever, loop_for_ever) &&
                          EGifPutExtensionTrailer (self->file));
}

static gboolean
end (Encoder *self, GError **error)
{
  if (self->file != NULL)
    EGifCloseFile (self->file, NULL);
  g_clear_pointer (&self->before, cairo_surface_destroy);
  g_clear_pointer (&self->frame, cairo_surface_destroy);
  if (self->error == NULL)
    return TRUE;
  g_propagate_error (error, self->error);
  return FALSE;
}

gboolean
nq_gif_encode (const NqDocument *document,
               NqBytesFunc func,
               gpointer data,
               const NqJob *job,
               GError **error)
{
  Encoder self = { document, func, data, job };
  gboolean succeeded = begin (&self);

  for (guint page = 0; succeeded && page < document->n_pages; page++)
    succeeded = render (&self, page) && write_frame (&self, page);
  return end (&self, error);
}

static gboolean
count_bytes (gpointer total, gconstpointer bytes, gsize length, GError **error)
{
  *(guint64 *) total += length;
  return TRUE;
}

gboolean
nq_gif_estimate_size (const NqDocument *document, guint64 *size, const NqJob *job, GError **error)
{
  Encoder self = { document, count_bytes, size, job };
  guint n_changes = document->n_pages - 1;
  guint n_samples = MIN (n_changes, N_SAMPLES);
  gboolean succeeded;
  guint64 first;

  *size = 0;
  succeeded = begin (&self) && render (&self, 0) && write_frame (&self, 0);
  first = *size;
  for (guint i = 0; succeeded && i < n_samples; i++)
    {
      guint page = (2 * i + 1) * n_changes / (2 * n_samples);

      succeeded = render (&self, page) && render (&self, page + 1) && write_frame (&self, page + 1);
    }
  *size = first + (*size - first) * n_changes / MAX (n_samples, 1);
  return end (&self, error);
}
