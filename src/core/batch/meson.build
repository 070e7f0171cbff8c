# Each variant of the search: its vector header, its lane width, and the compiler's flags.
batch_variants = [['portable', 16, []], ['portable', 32, []]]
if host_machine.cpu_family() == 'x86_64'
  batch_variants += [
    ['avx2', 16, ['-mavx2', '-mpopcnt']],
    ['avx2', 32, ['-mavx2', '-mpopcnt']],
    ['avx512', 16, ['-mavx512bw', '-mavx512vbmi2', '-mpopcnt']],
    ['avx512', 32, ['-mavx512f', '-mpopcnt']],
  ]
endif

batch_libs = []
foreach variant : batch_variants
  name = 'nq_batch_@0@_@1@'.format(variant[0], variant[1])
  batch_libs += static_library(
    name,
    'nq-batch.c',
    c_args: variant[2] + [
      '-DNQ_BATCH_SEARCH=' + name,
      '-DNQ_VECTOR_HEADER="core/batch/nq-vector-@0@.h"'.format(variant[0]),
      '-DLANE_BITS=@0@'.format(variant[1]),
    ],
    include_directories: includes,
    dependencies: gio_dep,
    # A distribution's -O2 leaves the lanes' loops rolled up.
    override_options: ['optimization=3'],
  )
endforeach
