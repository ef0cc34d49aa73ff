if 'convex' in families
  bench_suites += ['convex', 'distance']
  bench_sources += files('convex.c', 'distance.c', 'duel_sets.c', 'duels.c')
  if bench_has_box2d3
    bench_baseline_sources += files('box2d3_distance.cpp')
  endif
  if bench_has_box2d
    bench_baseline_sources += files('box2d_convex.cpp')
  endif
endif
