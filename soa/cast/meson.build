library_sources += files('all.c', 'first.c', 'search.c')
variant_sources += files('walk_variant.c')
