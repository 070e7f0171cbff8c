/* Turns a file's bytes into UTF-8. The encoding is found by a few fixed rules, because the
 * statistical detectors of ICU and uchardet take short answers for other encodings. */

#pragma once

#include <glib.h>

/* Takes UTF-8, UTF-16, UTF-32, GB18030 or Windows-1252. Returns NULL if @bytes are not text. */
GBytes *nq_encoding_to_utf8 (GBytes *bytes);

/* Whether @byte is a control character that no program prints as text. */
gboolean nq_encoding_is_binary (guint8 byte);
