trace_lib = static_library(
  'nq-trace',
  'methods/nq-arrays.c',
  'methods/nq-bits.c',
  'methods/nq-columns.c',
  'methods/nq-scan.c',
  'nq-backtracking.c',
  'nq-bug.c',
  'nq-goal.c',
  'nq-methods.c',
  'nq-overview.c',
  'nq-step.c',
  'nq-textbook.c',
  'nq-timeline.c',
  dependencies: core_dep,
)
trace_dep = declare_dependency(link_with: trace_lib, dependencies: core_dep)
