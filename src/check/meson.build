check_lib = static_library(
  'nq-check',
  'nq-board-list.c',
  'nq-cause.c',
  'nq-check-result.c',
  'nq-check.c',
  'nq-class.c',
  'nq-csv.c',
  'nq-diagnosis.c',
  'nq-fault.c',
  'nq-grade.c',
  'nq-long-fault.c',
  'nq-marking.c',
  'nq-pattern.c',
  'nq-rerun.c',
  'nq-verdict.c',
  dependencies: [text_dep, trace_dep],
)
check_dep = declare_dependency(link_with: check_lib, dependencies: [text_dep, trace_dep])
