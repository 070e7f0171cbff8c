scene_lib = static_library('nq-scene', 'nq-annotation.c', 'nq-memory.c', 'nq-scene.c', 'nq-sketchbook.c', dependencies: trace_dep)
scene_dep = declare_dependency(link_with: scene_lib, dependencies: trace_dep)
