#include "export/nq-color-table.h"

/* A colour that runs for this many pixels fills an area. */
#define FLAT_RUN 5

/* A blend this near a chosen colour, squared, is not missed, and fewer colours pack better. */
#define NEAR_ENOUGH (3 * 9 * 9)

typedef struct
{
  guint32 color;
  gboolean is_flat;
  guint64 n_pixels;
  guint distance; /* squared, from the nearest chosen colour */
  guint8 index;   /* of that one */
} Entry;

struct _NqColorTable
{
  GArray *entries;
  GHashTable *places; /* from a colour to its entry, counted from 1 */
};

NqColorTable *
nq_color_table_new (void)
{
  NqColorTable self = { g_array_new (FALSE, FALSE, sizeof (Entry)), g_hash_table_new (NULL, NULL) };

  return g_memdup2 (&self, sizeof self);
}

void
nq_color_table_free (NqColorTable *self)
{
  g_array_unref (self->entries);
  g_hash_table_unref (self->places);
  g_free (self);
}

static Entry *
look_up (const NqColorTable *self, guint32 color)
{
  guint place = GPOINTER_TO_UINT (g_hash_table_lookup (self->places, GUINT_TO_POINTER (color)));

  return place > 0 ? &g_array_index (self->entries, Entry, place - 1) : NULL;
}

void
nq_color_table_count (NqColorTable *self, guint32 color, guint n_pixels)
{
  Entry *entry = look_up (self, color);

  if (entry != NULL)
    {
      entry->n_pixels += n_pixels;
      entry->is_flat |= n_pixels >= FLAT_RUN;
      return;
    }
  g_array_append_vals (self->entries, &(Entry){ color, n_pixels >= FLAT_RUN, n_pixels, G_MAXUINT },
                       1);
  g_hash_table_insert (self->places, GUINT_TO_POINTER (color),
                       GUINT_TO_POINTER (self->entries->len));
}

static guint
measure (guint32 a, guint32 b)
{
  guint sum = 0;

  for (int shift = 0; shift < 24; shift += 8)
    {
      int difference = (int) (a >> shift & 0xff) - (int) (b >> shift & 0xff);

      sum += difference * difference;
    }
  return sum;
}

static guint64
weigh_error (const Entry *entry)
{
  return entry->is_flat || entry->distance > NEAR_ENOUGH ? entry->n_pixels * entry->distance : 0;
}

/* Each next colour is the one whose absence would show the most. */
int
nq_color_table_choose (NqColorTable *self, guint32 *colors, int max_colors)
{
  Entry *entries = (Entry *) self->entries->data;
  int n_colors = 0;

  for (; n_colors < MIN (max_colors, (int) self->entries->len); n_colors++)
    {
      const Entry *worst = entries;

      for (guint i = 0; i < self->entries->len; i++)
        if (weigh_error (&entries[i]) > weigh_error (worst))
          worst = &entries[i];
      if (weigh_error (worst) == 0)
        break;
      colors[n_colors] = worst->color;
      for (guint i = 0; i < self->entries->len; i++)
        {
          guint distance = measure (entries[i].color, colors[n_colors]);

          if (distance < entries[i].distance)
            {
              entries[i].distance = distance;
              entries[i].index = n_colors;
            }
        }
    }
  return n_colors;
}

guint8
nq_color_table_find (const NqColorTable *self, guint32 color)
{
  const Entry *entry = look_up (self, color);

  g_assert (entry != NULL);
  return entry->index;
}
