library_sources += files('create.c', 'outline.c', 'ring.c', 'split.c', 'trees.c')
