library_sources += files('build.c', 'copy.c', 'memory.c', 'occupancy.c', 'plan.c', 'search.c',
                         'visit.c')
variant_sources += files('build_variant.c', 'mark_variant.c', 'occupancy_variant.c',
                         'query_variant.c', 'sweep_variant.c')
