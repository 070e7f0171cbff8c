web_files = gnome.compile_resources('nq-web-files', 'web/web.gresource.xml', source_dir: 'web', c_name: 'nq_web_files')
web_files_lib = static_library('nq-web-files', web_files, dependencies: gio_dep, c_args: '-w')

export_lib = static_library(
  'nq-export',
  'nq-color-table.c',
  'nq-document-paint.c',
  'nq-document.c',
  'nq-encode.c',
  'nq-export-options.c',
  'nq-export.c',
  'nq-gif.c',
  'nq-headroom.c',
  'nq-list-name.c',
  'nq-step-figure.c',
  'nq-subject.c',
  'nq-svg.c',
  'subjects/nq-board-subject.c',
  'subjects/nq-comparison-subject.c',
  'subjects/nq-lesson-subject.c',
  'subjects/nq-solutions-subject.c',
  'subjects/nq-steps-subject.c',
  'subjects/nq-tree-subject.c',
  'subjects/nq-worksheet-subject.c',
  'web/nq-album.c',
  'web/nq-web-card.c',
  'web/nq-web-page.c',
  web_files[1],
  link_with: web_files_lib,
  dependencies: [draw_dep, gif_dep, json_dep],
)
export_dep = declare_dependency(link_with: export_lib, dependencies: draw_dep)
