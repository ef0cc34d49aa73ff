library_sources += files('crowd.c', 'ground.c', 'move.c', 'nearby.c', 'scenery.c')
