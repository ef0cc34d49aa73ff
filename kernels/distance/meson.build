library_sources += files('pieces.c')
variant_sources += files('gjk.c')
