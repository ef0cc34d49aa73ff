library_sources += files('create.c', 'entities.c', 'search.c')

subdir('grid')
subdir('casts')
if 'convex' in families
  subdir('outline')
endif
if 'sprites' in families
  subdir('pixel_mask')
endif
