listings = gnome.compile_resources(
  'nq-listings',
  'listings/listings.gresource.xml',
  source_dir: 'listings',
  c_name: 'nq_listings',
  extra_args: '--manual-register',
)
listings_lib = static_library('nq-listings', listings, dependencies: gio_dep, c_args: '-w')

teach_lib = static_library(
  'nq-teach',
  'nq-bug-effect.c',
  'nq-comparison-scene.c',
  'nq-comparison.c',
  'nq-formula.c',
  'nq-guess.c',
  'nq-indexes.c',
  'nq-listing.c',
  'nq-narration.c',
  'nq-step-scene.c',
  'nq-subtree.c',
  'nq-teaching.c',
  'nq-teachings.c',
  'nq-tree.c',
  'methods/nq-teach-annealing.c',
  'methods/nq-teach-arrays.c',
  'methods/nq-teach-backtracking.c',
  'methods/nq-teach-bits.c',
  'methods/nq-teach-columns.c',
  'methods/nq-teach-hill-climbing.c',
  'methods/nq-teach-local.c',
  'methods/nq-teach-looking-ahead.c',
  'methods/nq-teach-min-conflicts.c',
  'methods/nq-teach-scan.c',
  listings[1],
  link_with: listings_lib,
  dependencies: [check_dep, scene_dep, math_dep],
)
teach_dep = declare_dependency(link_with: teach_lib, dependencies: [check_dep, scene_dep, math_dep])
