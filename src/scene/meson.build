scene_lib = static_library('nq-scene', 'nq-memory.c', 'nq-scene.c', dependencies: trace_dep)
scene_dep = declare_dependency(link_with: scene_lib, dependencies: trace_dep)
