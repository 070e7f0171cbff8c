draw_lib = static_library(
  'nq-draw',
  'nq-canvas.c',
  'nq-chart-painter.c',
  'nq-code-figure.c',
  'nq-fault-scene.c',
  'nq-geometry.c',
  'nq-look.c',
  'nq-marks.c',
  'nq-memory-painter.c',
  'nq-painter.c',
  'nq-prose.c',
  'nq-queen.c',
  'nq-stamp.c',
  'nq-tree-figure.c',
  'nq-tree-map.c',
  dependencies: [lesson_dep, cairo_dep, pango_dep],
)
draw_dep = declare_dependency(link_with: draw_lib, dependencies: [lesson_dep, cairo_dep, pango_dep])
