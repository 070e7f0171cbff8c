check_lib = static_library(
  'nq-check',
  'nq-check-result.c',
  'nq-check.c',
  'nq-diagnosis.c',
  'nq-fault.c',
  'nq-findings.c',
  'nq-long-fault.c',
  'nq-verdict.c',
  dependencies: [text_dep, trace_dep],
)
check_dep = declare_dependency(link_with: check_lib, dependencies: [text_dep, trace_dep])
