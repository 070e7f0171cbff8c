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


desktop_file = i18n.merge_file(
  input: configure_file(
    input: 'nqueens.desktop.in.in',
    output: 'nqueens.desktop.in',
    configuration: data_config,
  ),
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: '../po',
  install: true,
  install_dir: get_option('datadir') / 'applications',
)

metainfo_file = i18n.merge_file(
  input: configure_file(
    input: 'nqueens.metainfo.xml.in.in',
    output: 'nqueens.metainfo.xml.in',
    configuration: data_config,
  ),
  output: app_id + '.metainfo.xml',
  po_dir: '../po',
  install: true,
  install_dir: get_option('datadir') / 'metainfo',
)

mime_file = i18n.merge_file(
  input: configure_file(
    input: 'nqueens.mime.xml.in.in',
    output: 'nqueens.mime.xml.in',
    configuration: data_config,
  ),
  output: app_id + '.xml',
  po_dir: '../po',
  install: true,
  install_dir: get_option('datadir') / 'mime' / 'packages',
)

foreach folder, ending : {'scalable': '.svg', 'symbolic': '-symbolic.svg'}
  install_data(
    'icons/app' + ending,
    rename: app_id + ending,
    install_dir: get_option('datadir') / 'icons' / 'hicolor' / folder / 'apps',
  )
endforeach

install_man('nqueens.1', 'nqueens-cli.1')
gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
