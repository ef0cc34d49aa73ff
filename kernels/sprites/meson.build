library_sources += files('area.c', 'batches.c', 'bitmap.c', 'contact.c', 'contains.c', 'actor.c', 'overlap.c',
                         'part.c',
                         'queries.c', 'search.c', 'sweep.c')
variant_sources += files('words_variant.c')
