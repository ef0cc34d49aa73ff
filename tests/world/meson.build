test('world',
     executable('test-world', 'bodies.c', 'chaos.c', 'crowds.c', 'draw.c', 'errors.c', 'events.c',
                'maps.c', 'model.c', 'model_test.c', 'platforms.c', 'queries.c', 'responses.c',
                'riders.c', 'rig.c', 'script.c', 'snapshots.c', 'swept.c',
                dependencies: test_support_dep),
     kwargs: criterion_test)
