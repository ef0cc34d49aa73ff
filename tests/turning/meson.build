test('turning',
     executable('test-turning', 'bodies.c', 'grids.c', 'riders.c', 'spin.c', 'swings.c',
                '../world/rig.c',
                c_args: '-D_DEFAULT_SOURCE', dependencies: test_support_dep),
     kwargs: criterion_test)
