library_sources += files('any_shape.c', 'aligned.c', 'area.c', 'batches.c', 'bitmap.c', 'contact.c',
                         'contains.c', 'overlap.c', 'part.c', 'queries.c', 'search.c', 'sweep.c')
variant_sources += files('overlap_variant.c', 'words_variant.c')
