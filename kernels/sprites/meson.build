library_sources += files('aligned.c', 'area.c', 'bitmap.c', 'contact.c', 'contains.c', 'cull.c',
                         'frame.c', 'overlap.c', 'part.c', 'search.c', 'sweep.c', 'tests.c')
variant_sources += files('overlap_variant.c', 'words_variant.c')
