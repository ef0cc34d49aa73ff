library_sources += files('create.c', 'entities.c', 'sort_pairs.c')

subdir('grid')
subdir('cast')
if 'convex' in families
  subdir('outline')
endif
if 'sprites' in families
  subdir('pixel_mask')
endif
