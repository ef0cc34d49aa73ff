if 'convex' in families
  bench_suites += 'convex'
  bench_sources += files('convex.c', 'duels.c')
  if bench_has_box2d
    bench_baseline_sources += files('box2d_convex.cpp')
  endif
endif
