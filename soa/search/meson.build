library_sources += files('lone_query.c', 'narrow_phase.c', 'queries.c', 'search.c', 'slanted.c',
                         'whole_frame.c')
