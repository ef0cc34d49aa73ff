library_sources += files('bodies.c', 'body_mover.c', 'create.c', 'departures.c', 'draw.c',
                         'events.c', 'find.c', 'history.c', 'layout.c', 'lines.c', 'maps.c',
                         'meet.c', 'obstacles.c', 'pairs.c', 'placing.c', 'queries.c',
                         'relationships.c', 'response.c', 'riding.c', 'run.c', 'shapes.c',
                         'snapshot.c', 'step.c', 'tester.c', 'turns.c')
