draw_lib = static_library(
  'nq-draw',
  'nq-canvas.c',
  'nq-fault-scene.c',
  'nq-geometry.c',
  'nq-look.c',
  'nq-marks.c',
  'nq-memory.c',
  'nq-painter.c',
  'nq-queen.c',
  'nq-scene.c',
  'nq-stamp.c',
  'nq-step-scene.c',
  'nq-tree-painter.c',
  dependencies: [lesson_dep, cairo_dep, pango_dep],
)
draw_dep = declare_dependency(link_with: draw_lib, dependencies: [lesson_dep, cairo_dep, pango_dep])
