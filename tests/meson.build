test_env = environment(
  {
    'ASAN_OPTIONS': 'handle_sigtrap=1', # so that a fatal warning prints its stack
    'G_DEBUG': 'gc-friendly,fatal-warnings', # also in the programs that a test starts
    'G_SLICE': 'always-malloc',
    'G_TEST_SRCDIR': meson.current_source_dir(),
    'G_TEST_BUILDDIR': meson.current_build_dir(),
    'GSETTINGS_BACKEND': 'memory',
    'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data',
    'LANGUAGE': '',
    'LC_ALL': 'C.UTF-8',
    'NQUEENS': nqueens.full_path(),
    'NQUEENS_CLI': nqueens_cli.full_path(),
    'PYTHONDONTWRITEBYTECODE': '1',
    'PYTHONPATH': meson.current_source_dir() / 'support',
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

support_sources = files('support/oracle.c', 'support/scratch.c', 'support/wait.c')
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
    'support/controls.c',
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
  'trace': [[teach_dep], ['ai-methods', 'trace']],
  'io': [[io_dep], ['cache', 'input', 'output']],
  'text': [[samples_dep], ['answer', 'number', 'reader', 'strays']],
  'check': [[samples_dep], ['check', 'logs', 'long-list', 'verdicts']],
  'teach': [[lesson_dep], ['ai-teaching', 'annealing', 'backtracking-methods', 'bug-effect', 'replay', 'snippets', 'subtree']],
  'lesson': [[lesson_dep], ['lesson-file', 'practice', 'reasons', 'screen-words', 'tours']],
  'draw': [[draw_dep], ['annotations', 'comparison', 'painter']],
  'export': [[export_dep], []],
  'model': [[model_dep], ['answer-request', 'checker', 'draft-file', 'editor-model', 'export-model', 'learn-model', 'pen-model', 'practice-model', 'selection', 'solutions-model', 'task']],
  'cli': [[core_dep], ['check-command', 'commands', 'solve-command']],
  'ui': [
    [harness_dep, samples_dep],
    ['calm', 'check-page', 'code', 'editor', 'exploring', 'gallery', 'intake', 'launch', 'learn', 'lesson-files', 'narrow', 'pen', 'portal', 'practice-page', 'preferences', 'presenting', 'resume', 'saving', 'solutions', 'stress'],
  ],
  'data': [[lesson_dep, json_dep], ['data', 'promises', 'set-up']],
}

# These need other people's libraries as well, and are reported as skipped where one is missing.
libraries = {}
foreach name : ['atspi-2', 'gdk-pixbuf-2.0', 'gtk4-unix-print', 'librsvg-2.0', 'poppler-glib']
  libraries += {name: dependency(name, required: false, include_type: 'system')}
endforeach
picture_readers = ['librsvg-2.0', 'poppler-glib']
all_tests = [
  ['export', 'export', picture_readers],
  ['cli', 'animation', picture_readers + ['gdk-pixbuf-2.0']],
  ['cli', 'export-command', picture_readers],
  ['ui', 'access', ['atspi-2']],
  ['ui', 'export-dialog', picture_readers],
  ['ui', 'print', picture_readers + ['gtk4-unix-print']],
]
foreach suite, contents : suites
  foreach name : contents[1]
    all_tests += [[suite, name, []]]
  endforeach
endforeach

# These take longest, so they start first.
slow_tests = ['access', 'export-dialog', 'kernels', 'learn', 'solutions', 'stress']

foreach entry : all_tests
  suite = entry[0]
  name = entry[1]
  sources = [suite / 'test-' + name + '.c'] + ('poppler-glib' in entry[2] ? ['support/picture.c'] : [])
  dependencies = [suites[suite][0], support_dep]
  missing = []
  foreach library : entry[2]
    dependencies += libraries[library]
    missing += libraries[library].found() ? [] : [library]
  endforeach

  if missing.length() > 0
    reason = '1..0 # SKIP built without ' + ' and '.join(missing)
    test(name, find_program('echo'), args: reason, suite: suite, protocol: 'tap')
    continue
  endif

  program = executable(suite + '-' + name, sources, dependencies: dependencies)
  test(
    name,
    suite == 'ui' ? with_display : program,
    args: suite == 'ui' ? [program] : [],
    suite: suite,
    env: test_env,
    depends: [nqueens, nqueens_cli, compiled_schema, desktop_file, metainfo_file, mime_file, translations],
    priority: name in slow_tests ? 1 : 0,
    protocol: 'tap',
    timeout: 600,
  )
endforeach

# It reports itself as skipped where there is no Chromium.
test(
  'web-page',
  find_program('export/test-web-page.py'),
  suite: 'export',
  env: test_env,
  depends: [nqueens_cli, translations],
  priority: 1,
  protocol: 'tap',
  timeout: 600,
)

if cc.get_id() == 'clang'
  foreach name : ['fuzz-lesson', 'fuzz-reader']
    executable(name, 'fuzz' / name + '.c', link_args: '-fsanitize=fuzzer', dependencies: lesson_dep, build_by_default: false)
  endforeach
endif

executable('drop-target', 'flatpak/drop-target.c', dependencies: gtk_dep, build_by_default: false)

subdir('bench')
