library_sources += files('create.c', 'listing.c', 'map.c', 'queries.c', 'slopes.c')
variant_sources += files('rays.c')
