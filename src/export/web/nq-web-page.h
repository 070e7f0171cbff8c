/* Writes a document as one HTML file, from page.html, page.css and page.js. */
#pragma once

#include "export/nq-document.h"

gboolean nq_web_page_encode (const NqDocument *document,
                             NqBytesFunc func,
                             gpointer data,
                             const NqJob *job,
                             GError **error);
