#include "io/nq-encoding.h"

#define SNIFF_BYTES 2048

gboolean
nq_encoding_is_binary (guint8 byte)
{
  /* A terminal acts on those from the bell to the carriage return. DOS files end with Ctrl+Z. */
  return byte < ' ' && (byte < '\a' || byte > '\r') && byte != '\033' && byte != 0x1a;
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

GBytes *
nq_encoding_to_utf8 (GBytes *bytes)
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
    if (nq_encoding_is_binary (data[i]))
      return NULL;

  if (length == 0 || g_utf8_validate_len (data, length, &end))
    return g_bytes_ref (bytes);
  if (*end != '\0' && g_utf8_get_char_validated (end, data + length - end) == (gunichar) -2)
    return g_bytes_new_from_bytes (bytes, 0, end - data);
  for (gsize i = 0; i < G_N_ELEMENTS (legacy) && utf8 == NULL; i++)
    utf8 = convert (bytes, legacy[i]);
  return utf8;
}
