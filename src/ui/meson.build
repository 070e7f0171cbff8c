ui_resources = gnome.compile_resources(
  'nq-resources',
  'nqueens.gresource.xml',
  source_dir: ['.', meson.project_source_root() / 'data'],
  c_name: 'nq',
  extra_args: '--manual-register',
)

# Generated code is not held to the project's warnings.
resources_lib = static_library(
  'nq-resources',
  ui_resources,
  dependencies: gio_dep,
  c_args: '-w',
)

ui_lib = static_library(
  'nq-ui',
  'nq-application.c',
  'nq-board-view.c',
  'nq-compat.c',
  'nq-job-bar.c',
  'nq-keys.c',
  'nq-number-field.c',
  'nq-page.c',
  'nq-settings.c',
  'nq-task.c',
  'nq-toast.c',
  'nq-window-actions.c',
  'nq-window.c',
  'export/nq-export-dialog.c',
  'export/nq-export-job.c',
  'export/nq-export-preview.c',
  'export/nq-image-provider.c',
  'solutions/nq-counter-status.c',
  'solutions/nq-counter.c',
  'solutions/nq-no-solution.c',
  'solutions/nq-solution-item.c',
  'solutions/nq-solution-list.c',
  'solutions/nq-solution-row.c',
  'solutions/nq-solution-sidebar.c',
  'solutions/nq-solutions-copy.c',
  'solutions/nq-solutions-page.c',
  ui_resources[1],
  link_with: resources_lib,
  dependencies: [draw_dep, gtk_dep, adwaita_dep],
)
ui_dep = declare_dependency(link_with: ui_lib, dependencies: [draw_dep, gtk_dep, adwaita_dep])
