library_sources += files('measure.c', 'nearest.c', 'outward.c', 'shortlist.c', 'twins.c',
                         'visible.c')
narrow_variant_sources += files('guesses_variant.c', 'sift_variant.c')
