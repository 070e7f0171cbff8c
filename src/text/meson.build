text_lib = static_library(
  'nq-text',
  'nq-answer.c',
  'nq-choice.c',
  'nq-coordinates.c',
  'nq-describe.c',
  'nq-format.c',
  'nq-number.c',
  'nq-queen-shape.c',
  'nq-tikz.c',
  dependencies: [core_dep, io_dep],
)
text_dep = declare_dependency(link_with: text_lib, dependencies: [core_dep, io_dep])
