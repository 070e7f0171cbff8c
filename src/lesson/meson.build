tours = gnome.compile_resources(
  'nq-tour-files',
  'tours/tours.gresource.xml',
  source_dir: 'tours',
  c_name: 'nq_tour_files',
)
tours_lib = static_library('nq-tour-files', tours, dependencies: gio_dep, c_args: '-w')

lesson_lib = static_library(
  'nq-lesson',
  'nq-descent.c',
  'nq-exercise.c',
  'nq-generator.c',
  'nq-lesson-file.c',
  'nq-lesson-keys.c',
  'nq-lesson.c',
  'nq-reason-scene.c',
  'nq-reason.c',
  'nq-screen-scene.c',
  'nq-screen-words.c',
  'nq-screen.c',
  'nq-tours.c',
  'nq-ways.c',
  tours[1],
  link_with: tours_lib,
  dependencies: teach_dep,
)
lesson_dep = declare_dependency(link_with: lesson_lib, dependencies: teach_dep)
