bench_support = static_library('bench', 'report.c', dependencies: gio_dep)

foreach name : ['window', 'gallery', 'lessons']
  program = executable('bench-' + name, 'bench-' + name + '.c', link_with: bench_support, dependencies: [harness_dep, support_dep])
  benchmark(name, with_display, args: program, env: test_env, depends: compiled_schema, timeout: 0)
endforeach

bench_commands = executable(
  'bench-commands',
  'bench-commands.c',
  link_with: bench_support,
  dependencies: [core_dep, support_dep],
)
benchmark('commands', bench_commands, env: test_env, depends: nqueens_cli, timeout: 0)

benchmark('web-page', find_program('bench-web-page.py'), env: test_env, depends: nqueens_cli, timeout: 0)

bench_puzzles = executable(
  'bench-puzzles',
  'bench-puzzles.c',
  link_with: bench_support,
  dependencies: [lesson_dep, support_dep],
)
benchmark('puzzles', bench_puzzles, env: test_env, depends: nqueens_cli, timeout: 0)

bench_trace = executable('bench-trace', 'bench-trace.c', link_with: bench_support, dependencies: teach_dep)
benchmark('trace', bench_trace, timeout: 0)

bench_annotations = executable(
  'bench-annotations',
  'bench-annotations.c',
  link_with: bench_support,
  dependencies: draw_dep,
)
benchmark('annotations', bench_annotations, timeout: 0)

baseline = executable('baseline', 'baseline.c', override_options: ['optimization=2'])
bench_search = executable(
  'bench-search',
  'bench-search.c',
  link_with: bench_support,
  dependencies: [core_dep, support_dep],
)
benchmark(
  'search',
  bench_search,
  env: {'NQUEENS_CLI': nqueens_cli.full_path(), 'NQUEENS_BASELINE': baseline.full_path()},
  depends: [nqueens_cli, baseline],
  timeout: 0,
)
