bench_suites += 'world'
bench_sources += files('interleaved.c', 'responses.c', 'small_game.c', 'world.c')
