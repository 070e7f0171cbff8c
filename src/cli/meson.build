cli_sources = files(
  'main.c',
  'nq-cli-count.c',
  'nq-cli-export.c',
  'nq-cli-job.c',
  'nq-cli-list.c',
  'nq-cli-options.c',
  'nq-cli-picture.c',
  'nq-cli-puzzle.c',
  'nq-cli-trace.c',
  'nq-cli-worksheet.c',
)
