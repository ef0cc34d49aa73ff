bench_suites += 'world'
bench_sources += files('interleaved.c', 'long_move.c', 'responses.c', 'small_game.c', 'world.c')
