bench_suites += 'casts'
bench_sources += files('bullets.c', 'rays.c')
if bench_has_box2d
  bench_baseline_sources += files('box2d_casts.cpp')
endif
if bench_has_box2d3
  bench_baseline_sources += files('box2d3_casts.cpp')
endif
