library_sources += files('all.c', 'batches.c', 'first.c', 'search.c', 'swings.c', 'volley.c')
variant_sources += files('legs_variant.c')
