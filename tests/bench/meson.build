bench_support = static_library('bench', 'report.c', dependencies: gio_dep)

bench_window = executable(
  'bench-window',
  'bench-window.c',
  link_with: bench_support,
  dependencies: [harness_dep, support_dep],
)
benchmark('window', with_display, args: bench_window, env: test_env, depends: compiled_schema, timeout: 0)
