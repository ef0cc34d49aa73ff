library_sources += files('ground.c', 'move.c', 'scenery.c')
