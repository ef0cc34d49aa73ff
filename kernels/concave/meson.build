library_sources += files('compound.c', 'contact.c', 'contains.c', 'edges.c', 'edges_sweep.c', 'nearest.c', 'tests.c', 'tree.c')
narrow_variant_sources += files('edges_variant.c')
