library_sources += files('polygons.c')
variant_sources += files('contact.c', 'face.c', 'load.c', 'polygons_variant.c', 'sweep.c', 'tests.c')
