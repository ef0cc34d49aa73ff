bench_suites += 'turning'
bench_sources += files('turning.c')
