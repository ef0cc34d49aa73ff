test('laws',
     executable('test-laws', tile_support, '../world/rig.c', 'balls.c', 'corners.c', 'cuts.c',
                'grids.c', 'ledges.c', 'nudges.c', 'platforms.c', 'presses.c', 'slopes.c',
                'yard.c', dependencies: test_support_dep),
     kwargs: criterion_test)
