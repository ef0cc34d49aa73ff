test('crowds',
     executable('test-crowds', tile_support, '../world/rig.c', 'crates.c', 'errors.c', 'masses.c',
                'separation.c', 'throng.c', dependencies: test_support_dep),
     kwargs: criterion_test)
