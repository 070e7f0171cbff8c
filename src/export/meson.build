export_lib = static_library(
  'nq-export',
  'nq-color-table.c',
  'nq-document.c',
  'nq-encode.c',
  'nq-export-options.c',
  'nq-export.c',
  'nq-gif.c',
  'nq-headroom.c',
  'nq-subject.c',
  'subjects/nq-board-subject.c',
  'subjects/nq-solutions-subject.c',
  'subjects/nq-steps-subject.c',
  'subjects/nq-tour-subject.c',
  'subjects/nq-tree-subject.c',
  'subjects/nq-worksheet-subject.c',
  dependencies: [draw_dep, gif_dep],
)
export_dep = declare_dependency(link_with: export_lib, dependencies: draw_dep)
