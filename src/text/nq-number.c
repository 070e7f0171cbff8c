#include "text/nq-number.h"

#include "core/nq-position.h"
#include "core/nq-refuse.h"

#include <glib/gi18n.h>
#include <math.h>
#include <stdio.h>

#define MINUTE 60.0
#define HOUR (60 * MINUTE)
#define DAY (24 * HOUR)
#define YEAR (365.25 * DAY)

NqNumber
nq_number (guint64 value)
{
  NqNumber number;
  g_autofree char *utf8 = NULL;

  snprintf (number.text, sizeof number.text, "%'" G_GUINT64_FORMAT, value);
  utf8 = g_get_charset (NULL) ? NULL : g_locale_to_utf8 (number.text, -1, NULL, NULL, NULL);
  if (utf8 != NULL)
    g_strlcpy (number.text, utf8, sizeof number.text);
  return number;
}

gulong
nq_plural (guint64 value)
{
  /* Plural rules look no further than the last six digits. */
  return value < 1000000 ? value : value % 1000000 + 1000000;
}

/* The bare digits of @text, or NULL. A separator counts only between proper groups
 * (threes, Indian twos or Chinese fours), so that "1.5" is not taken for 15. */
static char *
extract_digits (const char *text)
{
  g_autofree char *plain =
      g_utf8_validate (text, -1, NULL) ? g_utf8_normalize (text, -1, G_NORMALIZE_NFKC) : NULL;
  GString *digits;

  if (plain == NULL ||
      !g_regex_match_simple (
          "^(\\d+|\\d{1,3}([,.'’_ ])(\\d{2,3}\\2)*\\d{3}|\\d{1,4}([,_ ])(\\d{4}\\4)*\\d{4})$",
          g_strstrip (plain), 0, 0))
    return NULL;

  digits = g_string_new (NULL);
  for (const char *next = plain; *next != '\0'; next = g_utf8_next_char (next))
    if (g_unichar_isdigit (g_utf8_get_char (next)))
      g_string_append_c (digits, '0' + g_unichar_digit_value (g_utf8_get_char (next)));
  return g_string_free (digits, FALSE);
}

gboolean
nq_number_parse (const char *text,
                 const char *what,
                 guint64 min,
                 guint64 max,
                 guint64 *value,
                 GError **error)
{
  g_autofree char *digits = extract_digits (text);
  g_autofree char *given = g_utf8_make_valid (text, -1);

  if (digits != NULL && g_ascii_string_to_unsigned (digits, 10, min, max, value, NULL))
    return TRUE;

  if (max == G_MAXUINT64 && (digits == NULL || strlen (digits) < 20))
    /* Translators: the first %s is an option, or a phrase such as “The board size”. */
    return nq_refuse (error, _ ("%s must be a whole number, %s or more, not “%s”"), what,
                      nq_number (min).text, given);
  /* Translators: the first %s is an option, or a phrase such as “The board size”. */
  return nq_refuse (error, _ ("%s must be a whole number from %s to %s, not “%s”"), what,
                    nq_number (min).text, nq_number (max).text, given);
}

gboolean
nq_size_parse (const char *text, int *size, GError **error)
{
  guint64 value = 0;

  if (!nq_number_parse (text, _ ("The board size"), 1, NQ_MAX_SIZE, &value, error))
    return FALSE;
  *size = (int) value;
  return TRUE;
}

char *
nq_duration_describe (double seconds)
{
  double unit = seconds < 90            ? 1
                : seconds < 90 * MINUTE ? MINUTE
                : seconds < 2 * DAY     ? HOUR
                : seconds < 2 * YEAR    ? DAY
                                        : YEAR;
  double amount = CLAMP (round (seconds / unit), 1, 1e18);
  double precision = pow (10, MAX (floor (log10 (amount)) - 1, 0));
  guint64 count = (guint64) (round (amount / precision) * precision);
  NqNumber number = nq_number (count);

  if (unit == 1)
    return g_strdup_printf (ngettext ("%s second", "%s seconds", count), number.text);
  if (unit == MINUTE)
    return g_strdup_printf (ngettext ("%s minute", "%s minutes", count), number.text);
  if (unit == HOUR)
    return g_strdup_printf (ngettext ("%s hour", "%s hours", count), number.text);
  if (unit == DAY)
    return g_strdup_printf (ngettext ("%s day", "%s days", count), number.text);
  return g_strdup_printf (ngettext ("%s year", "%s years", nq_plural (count)), number.text);
}

char *
nq_duration_describe_left (double seconds)
{
  g_autofree char *duration = isfinite (seconds) ? nq_duration_describe (seconds) : NULL;

  /* Translators: %s is a time, such as “4 seconds”. */
  return duration != NULL ? g_strdup_printf (_ ("About %s left"), duration) : g_strdup ("");
}
