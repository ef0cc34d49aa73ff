library_sources += files('create.c', 'entities.c', 'workspace.c')

subdir('jobs')
subdir('grid')
subdir('search')
subdir('casts')
subdir('nearest')
if 'convex' in families
  subdir('outline')
endif
if 'sprites' in families
  subdir('pixel_mask')
endif
