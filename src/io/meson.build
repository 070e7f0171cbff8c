io_lib = static_library(
  'nq-io',
  'nq-input.c',
  'nq-install.c',
  'nq-output.c',
  include_directories: includes,
  dependencies: gio_dep,
)
io_dep = declare_dependency(link_with: io_lib, include_directories: includes, dependencies: gio_dep)
