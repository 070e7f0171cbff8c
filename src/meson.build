# Each folder is a static library, and depends only on those above it.
subdir('core')
subdir('io')
subdir('text')
subdir('lesson')
subdir('draw')
subdir('ui')
subdir('cli')
