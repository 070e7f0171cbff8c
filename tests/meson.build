test_env = environment(
  {
    'ASAN_OPTIONS': 'handle_sigtrap=1', # so that a fatal warning prints its stack
    'G_DEBUG': 'gc-friendly',
    'G_SLICE': 'always-malloc',
    'G_TEST_SRCDIR': meson.current_source_dir(),
    'G_TEST_BUILDDIR': meson.current_build_dir(),
    'GSETTINGS_BACKEND': 'memory',
    'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data',
    'LANGUAGE': '',
    'LC_ALL': 'C.UTF-8',
    'NQUEENS': nqueens.full_path(),
    'NQUEENS_CLI': nqueens_cli.full_path(),
    'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'support/leaks.supp',
    'TSAN_OPTIONS': 'halt_on_error=1',
    'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  },
)

if get_option('b_sanitize') != 'none'
  test_env.set('NQ_TEST_SANITIZED', '1')
endif

# A new GTK warns that the test display has no desktop portal, and an old one about this flag.
if gtk_dep.version().version_compare('>= 4.16')
  test_env.set('NQ_TEST_GDK_DEBUG', 'no-portals')
endif

support_sources = files('support/oracle.c', 'support/scratch.c')
support_link_args = []
if get_option('b_sanitize') == 'thread'
  support_sources += files('support/tsan-locks.c')
  foreach function : ['g_mutex_lock', 'g_mutex_unlock', 'g_cond_wait', 'g_once_init_enter', 'g_once_init_leave']
    support_link_args += '-Wl,--wrap=' + function
  endforeach
endif
support_dep = declare_dependency(
  link_whole: static_library('support', support_sources, dependencies: core_dep),
  link_args: support_link_args,
  include_directories: '.',
)

harness_dep = declare_dependency(
  link_with: static_library(
    'harness',
    'support/harness.c',
    'support/toolkit-leaks.c',
    dependencies: [ui_dep, support_dep],
  ),
  dependencies: ui_dep,
)
samples_dep = declare_dependency(
  link_with: static_library('samples', 'support/samples.c', 'fuzz/fuzz-reader.c', dependencies: check_dep),
  dependencies: check_dep,
)
with_display = find_program('support/with-display')

# A folder's tests link only that folder's library and those under it.
suites = {
  'core': [[core_dep], ['catalog', 'deadlock', 'kernels', 'puzzle', 'search', 'solve']],
  'trace': [[trace_dep], ['ai-methods', 'trace']],
  'io': [[io_dep], ['cache', 'input', 'output']],
  'text': [[samples_dep], ['answer', 'number', 'reader', 'strays']],
  'check': [[samples_dep], ['check', 'long-list', 'verdicts']],
  'lesson': [[lesson_dep], ['ai-lessons', 'lesson', 'practice', 'tours']],
  'draw': [[draw_dep], ['painter']],
  'export': [[export_dep], []],
  'model': [[model_dep], ['checker', 'learn-model', 'practice-model', 'selection', 'solutions-model', 'task']],
  'cli': [[core_dep], ['check-command', 'commands', 'solve-command']],
  'ui': [
    [harness_dep, samples_dep],
    ['check-page', 'code', 'exploring', 'gallery', 'intake', 'launch', 'learn', 'narrow', 'portal', 'practice-page', 'resume', 'saving', 'solutions', 'stress'],
  ],
  'data': [[lesson_dep, json_dep], ['data', 'promises', 'set-up']],
}

# These need other people's libraries as well, and are left out where those are missing.
optional_tests = []
picture_readers = [
  dependency('librsvg-2.0', required: false, include_type: 'system'),
  dependency('poppler-glib', required: false, include_type: 'system'),
]
if picture_readers[0].found() and picture_readers[1].found()
  picture_dep = declare_dependency(
    link_with: static_library('picture', 'support/picture.c', dependencies: picture_readers + core_dep),
    dependencies: picture_readers,
  )
  optional_tests += [
    ['export', 'export', picture_dep],
    ['cli', 'animation', [picture_dep, dependency('gdk-pixbuf-2.0', include_type: 'system')]],
    ['cli', 'export-command', picture_dep],
    ['ui', 'export-dialog', picture_dep],
    ['ui', 'print', [picture_dep, dependency('gtk4-unix-print', include_type: 'system')]],
  ]
endif
atspi_dep = dependency('atspi-2', required: false, include_type: 'system')
if atspi_dep.found()
  optional_tests += [['ui', 'access', atspi_dep]]
endif

all_tests = optional_tests
foreach suite, contents : suites
  foreach name : contents[1]
    all_tests += [[suite, name, []]]
  endforeach
endforeach

foreach entry : all_tests
  suite = entry[0]
  program = executable(
    suite + '-' + entry[1],
    suite / 'test-' + entry[1] + '.c',
    dependencies: [suites[suite][0], support_dep, entry[2]],
  )
  test(
    entry[1],
    suite == 'ui' ? with_display : program,
    args: suite == 'ui' ? [program] : [],
    suite: suite,
    env: test_env,
    depends: [nqueens, nqueens_cli, compiled_schema, desktop_file, metainfo_file, translations],
    protocol: 'tap',
    timeout: 600,
  )
endforeach

if cc.get_id() == 'clang'
  executable(
    'fuzz-reader',
    'fuzz/fuzz-reader.c',
    link_args: '-fsanitize=fuzzer',
    dependencies: check_dep,
    build_by_default: false,
  )
endif

subdir('bench')
