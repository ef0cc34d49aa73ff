variant_sources += files('contact.c', 'face.c', 'load.c', 'sweep.c', 'variant.c')
library_sources += files('compound.c', 'enclose.c', 'figure.c', 'push.c')
