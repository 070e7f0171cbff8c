io_lib = static_library(
  'nq-io',
  'nq-attributes.c',
  'nq-cache.c',
  'nq-encoding.c',
  'nq-folder.c',
  'nq-hidden-file.c',
  'nq-input.c',
  'nq-install.c',
  'nq-interrupt.c',
  'nq-output.c',
  'nq-portal.c',
  'nq-replacement.c',
  include_directories: includes,
  dependencies: gio_unix_dep,
)
io_dep = declare_dependency(link_with: io_lib, include_directories: includes, dependencies: gio_unix_dep)
