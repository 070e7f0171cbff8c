data_config = configuration_data({'APP_ID': app_id, 'APP_PATH': '/' + app_id.replace('.', '/')})

schema = configure_file(
  input: 'nqueens.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: data_config,
  install_dir: get_option('datadir') / 'glib-2.0' / 'schemas',
)

# The window reads this private copy, which works in any prefix, even one that was moved.
compiled_schema = custom_target(
  'gschemas.compiled',
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', meson.current_build_dir()],
  install: true,
  install_dir: pkgdatadir,
)
gnome.post_install(glib_compile_schemas: true)
