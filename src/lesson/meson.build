listings = gnome.compile_resources(
  'nq-listings',
  'listings/listings.gresource.xml',
  source_dir: 'listings',
  c_name: 'nq_listings',
  extra_args: '--manual-register',
)
listings_lib = static_library('nq-listings', listings, dependencies: gio_dep, c_args: '-w')

lesson_lib = static_library(
  'nq-lesson',
  'nq-bug-effect.c',
  'nq-descent.c',
  'nq-exercise.c',
  'nq-formula.c',
  'nq-generator.c',
  'nq-guess.c',
  'nq-listing.c',
  'nq-local-sentences.c',
  'nq-narration.c',
  'nq-pruning-sentences.c',
  'nq-remedy.c',
  'nq-sentences.c',
  'nq-tour.c',
  'nq-tours.c',
  'nq-tree.c',
  'nq-ways.c',
  'tours/nq-tour-arrays.c',
  'tours/nq-tour-backtracking.c',
  'tours/nq-tour-bits.c',
  'tours/nq-tour-local.c',
  'tours/nq-tour-looking-ahead.c',
  listings[1],
  link_with: listings_lib,
  dependencies: check_dep,
)
lesson_dep = declare_dependency(link_with: lesson_lib, dependencies: check_dep)
