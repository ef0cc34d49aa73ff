library_sources += files('build.c', 'copy.c', 'memory.c', 'plan.c', 'search.c', 'visit.c')
variant_sources += files('build_variant.c', 'mark_variant.c', 'query_variant.c', 'sweep_variant.c')
