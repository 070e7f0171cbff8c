text_lib = static_library(
  'nq-text',
  'nq-answer.c',
  'nq-choice.c',
  'nq-coordinates.c',
  'nq-format.c',
  'nq-number.c',
  dependencies: [core_dep, io_dep],
)
text_dep = declare_dependency(link_with: text_lib, dependencies: [core_dep, io_dep])
