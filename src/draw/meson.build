draw_lib = static_library(
  'nq-draw',
  'nq-canvas.c',
  'nq-deck.c',
  'nq-document.c',
  'nq-encode.c',
  'nq-export-options.c',
  'nq-export.c',
  'nq-geometry.c',
  'nq-look.c',
  'nq-painter.c',
  'nq-queen.c',
  'nq-subject.c',
  dependencies: [text_dep, cairo_dep, pango_dep],
)
draw_dep = declare_dependency(link_with: draw_lib, dependencies: [text_dep, cairo_dep, pango_dep])
