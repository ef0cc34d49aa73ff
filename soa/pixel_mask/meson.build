library_sources += files('create.c', 'pixel_mask.c')
