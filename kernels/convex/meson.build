library_sources += files('polygons.c')
variant_sources += files('contact.c', 'face.c', 'load.c', 'sweep.c', 'tests.c')
narrow_variant_sources += files('polygons_variant.c')
