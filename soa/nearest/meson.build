library_sources += files('measure.c', 'nearest.c', 'outward.c', 'shortlist.c')
narrow_variant_sources += files('guesses_variant.c', 'sift_variant.c')
