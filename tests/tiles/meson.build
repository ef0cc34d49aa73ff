tile_support = files('stage.c')
test('tiles', executable('test-tiles', tile_support,
                         files('crowds.c', 'errors.c', 'map_cases.c', 'move_cases.c', 'properties.c', 'scales.c'),
                         dependencies: test_support_dep),
     kwargs: criterion_test)

if 'convex' in families
  soak_sources = files('soak/checks.c', 'soak/levels.c', 'soak/picture.c', 'soak/related.c',
                       'soak/soak.c')
  test('soak', executable('test-soak', tile_support, soak_sources, dependencies: test_support_dep),
       kwargs: criterion_test)
endif
