/* A class's grades for a spreadsheet, by RFC 4180. */

#pragma once

#include "check/nq-grade.h"

/* Its byte order mark tells a spreadsheet that the names are in UTF-8. */
#define NQ_CSV_HEADING                                                                             \
  "\xef\xbb\xbf"                                                                                   \
  "file,verdict,n,read,valid,repeated,missing,causes,message\r\n"

void nq_csv_append_row (GString *text, const char *name, const NqGrade *grade);
