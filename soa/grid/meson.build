library_sources += files('aloof.c', 'amend.c', 'broad_phase.c', 'build.c', 'copy.c', 'leaf.c',
                         'memory.c', 'occupancy.c', 'plain_pairs.c', 'plan.c', 'small_machine.c',
                         'visit.c', 'walk.c')
narrow_variant_sources += files(
  'build_variant.c', 'deal_variant.c', 'judge_variant.c', 'list_variant.c',
  'occupancy_variant.c', 'pairs_variant.c', 'query_variant.c',
  'sort_variant.c', 'stretches_variant.c', 'suspects_variant.c',
  'walk_variant.c')
