bench_suites += 'world'
bench_sources += files('world.c')
