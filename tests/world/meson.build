test('world',
     executable('test-world', 'bodies.c', 'draw.c', 'errors.c', 'events.c', 'maps.c', 'model.c',
                'model_test.c', 'platforms.c', 'queries.c', 'responses.c', 'rig.c', 'script.c',
                'snapshots.c', 'swept.c', dependencies: test_support_dep),
     kwargs: criterion_test)
