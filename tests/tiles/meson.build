tile_support = files('stage.c')
tile_sources = files('crowds.c', 'editors.c', 'errors.c', 'map_cases.c', 'move_cases.c',
                     'properties.c', 'scales.c')
if 'convex' in families
  tile_sources += files('outlines.c')
endif
if 'sprites' in families
  tile_sources += files('sprites.c')
endif
test('tiles', executable('test-tiles', tile_support, tile_sources, dependencies: test_support_dep),
     kwargs: criterion_test)

if 'convex' in families
  soak_sources = files('soak/checks.c', 'soak/layers.c', 'soak/levels.c', 'soak/picture.c',
                       'soak/related.c', 'soak/soak.c')
  test('soak', executable('test-soak', tile_support, soak_sources, dependencies: test_support_dep),
       kwargs: criterion_test)
endif
