library_sources += files('overlap.c', 'piece.c', 'posed.c', 'push.c', 'strip.c', 'sweep.c')
