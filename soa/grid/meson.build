library_sources += files('amend.c', 'broad_phase.c', 'build.c', 'copy.c', 'memory.c', 'occupancy.c',
                         'plan.c', 'visit.c', 'walk.c')
variant_sources += files('build_variant.c', 'mark_variant.c', 'occupancy_variant.c',
                         'pairs_variant.c', 'query_variant.c', 'walk_variant.c')
