tile_support = files('stage.c')
test('tiles', executable('test-tiles', tile_support,
                         files('errors.c', 'map_cases.c', 'move_cases.c', 'properties.c'),
                         dependencies: test_support_dep),
     kwargs: criterion_test)

