#include "config.h"

#include "export/web/nq-album.h"

#include "export/nq-svg.h"

#include <cairo-svg.h>
#include <gio/gio.h>
#include <glib/gi18n.h>

/* Each picture is a page of one SVG 1.2 document, which is how Cairo shares their definitions. */
struct _NqAlbum
{
  NqCanvas canvas;
  GString *svg;
  GArray *heights;
};

NqAlbum *
nq_album_new (const NqLook *look)
{
  NqAlbum *self = g_new (NqAlbum, 1);
  cairo_surface_t *surface;

  self->svg = g_string_new (NULL);
  self->heights = g_array_new (FALSE, FALSE, sizeof (int));
  surface = nq_svg_surface_new (self->svg, NQ_ALBUM_WIDTH, NQ_ALBUM_WIDTH);
  cairo_svg_surface_restrict_to_version (surface, CAIRO_SVG_VERSION_1_2);
  self->canvas = nq_canvas_begin (cairo_create (surface), look, 0);
  return self;
}

NqCanvas *
nq_album_add (NqAlbum *self, int height)
{
  if (self->heights->len > 0)
    cairo_show_page (self->canvas.cr);
  g_array_append_val (self->heights, height);
  return &self->canvas;
}

static GStrv
cut_out_pictures (const char *drawn, const GArray *heights, const char *prefix)
{
  g_autofree char *svg = nq_svg_cut_body (drawn, prefix);
  GStrv pictures = g_new0 (char *, heights->len + 2);
  const char *start = svg;

  pictures[0] = g_strndup (start, strstr (start, "<pageSet>") - start);
  for (guint i = 0; i < heights->len; i++)
    {
      int height = g_array_index (heights, int, i);
      g_autofree char *page = NULL;

      start = strstr (start, "<page>") + strlen ("<page>");
      page = g_strndup (start, strstr (start, "</page>") - start);
      pictures[i + 1] =
          height > 0 ? g_strdup_printf ("<svg viewBox=\"0 0 %d %d\" aria-hidden=\"true\">%s</svg>",
                                        NQ_ALBUM_WIDTH, height, page)
                     : g_strdup ("");
    }
  return pictures;
}

GStrv
nq_album_finish (NqAlbum *self, const char *prefix, GError **error)
{
  g_autoptr (GString) svg = self->svg;
  g_autoptr (GArray) heights = self->heights;
  cairo_surface_t *surface = cairo_get_target (self->canvas.cr);
  cairo_status_t status;

  cairo_show_page (self->canvas.cr);
  status = cairo_status (self->canvas.cr);
  cairo_destroy (self->canvas.cr);
  cairo_surface_finish (surface);
  status = status != CAIRO_STATUS_SUCCESS ? status : cairo_surface_status (surface);
  cairo_surface_destroy (surface);
  nq_canvas_end (&self->canvas);
  g_free (self);

  if (status == CAIRO_STATUS_SUCCESS)
    return cut_out_pictures (svg->str, heights, prefix);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("Cannot draw the picture: %s"),
               cairo_status_to_string (status));
  return NULL;
}
