bench_suites += 'tiles'
bench_sources += files('bullets.c', 'flyers.c', 'level.c', 'movers.c')
bench_baseline_sources += files('plain.c')
