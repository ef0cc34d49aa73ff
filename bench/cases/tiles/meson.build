bench_suites += 'tiles'
bench_sources += files('bullets.c', 'flyers.c', 'level.c', 'movers.c')
bench_baseline_sources += files('plain.c')
if bench_has_box2d
  bench_baseline_sources += files('box2d_movers.cpp')
endif
