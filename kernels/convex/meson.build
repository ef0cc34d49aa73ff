variant_sources += files('contact.c', 'face.c', 'load.c', 'sweep.c', 'tests.c')
