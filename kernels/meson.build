subdir('lanes')

library_sources += files(
  'support/backend.c', 'support/cpu.c', 'support/float_mode.c', 'support/half_planes.c', 'support/sort_pairs.c',
  'support/status.c', 'support/version.c', 'shape/views.c',
  'verbs/alike.c', 'verbs/bounds.c', 'verbs/boxes.c', 'verbs/collide.c', 'verbs/distance.c',
  'verbs/driver.c', 'verbs/output.c', 'verbs/pack.c', 'verbs/pair.c', 'verbs/pairings.c', 'verbs/stage.c',
  'turning/calls.c', 'turning/swing.c', 'turning/turns.c')
variant_sources += files('verbs/columns_variant.c', 'verbs/gaps_variant.c',
                         'verbs/kernels_variant.c', 'verbs/pair_variant.c')
narrow_variant_sources += files('verbs/circles_variant.c')

if 'convex' in families
  subdir('convex')
  subdir('concave')
endif
if 'sprites' in families
  subdir('sprites')
  library_sources += files('verbs/pixels.c')
endif
subdir('distance')
