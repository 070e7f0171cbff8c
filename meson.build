project(
  'nqueens',
  'c',
  version: '1.2.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'buildtype=release', 'warning_level=2'],
)

app_id = 'io.github.nqueens.NQueens'

cc = meson.get_compiler('c')
fs = import('fs')
gnome = import('gnome')
i18n = import('i18n')

gio_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
gio_unix_dep = dependency('gio-unix-2.0', include_type: 'system')
json_dep = dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system')
cairo_dep = dependency('cairo', version: '>= 1.16', include_type: 'system')
pango_dep = dependency('pangocairo', include_type: 'system')
# giflib's own releases have no pkg-config file.
gif_dep = meson.get_compiler('c').find_library('gif', has_headers: 'gif_lib.h')
gtk_dep = dependency('gtk4', version: '>= 4.8', include_type: 'system')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
math_dep = cc.find_library('m', required: false)

add_project_arguments(
  '-D_GNU_SOURCE',
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wnull-dereference',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # Signal handlers take what the signal gives, and tables leave their defaults out.
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

prefix = get_option('prefix')
pkgdatadir = get_option('datadir') / meson.project_name()

config = configuration_data()
config.set_quoted('NQ_APP_ID', app_id)
config.set_quoted('NQ_VERSION', meson.project_version())
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('NQ_BINDIR', prefix / get_option('bindir'))
config.set_quoted('NQ_LOCALEDIR', prefix / get_option('localedir'))
config.set_quoted('NQ_PKGDATADIR', prefix / pkgdatadir)
configure_file(output: 'config.h', configuration: config)
includes = include_directories('.', 'src')

subdir('data')
subdir('po')
subdir('src')

nqueens = executable('nqueens', 'src/ui/main.c', dependencies: ui_dep, install: true)
nqueens_cli = executable('nqueens-cli', cli_sources, dependencies: [export_dep, json_dep], install: true)

alias_target('programs', nqueens, nqueens_cli, compiled_schema, translations)

if get_option('tests')
  subdir('tests')
endif
