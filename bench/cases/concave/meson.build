if 'convex' in families
  bench_suites += 'concave'
  bench_sources += files('concave.c', 'shores.c')
  if bench_has_box2d3
    bench_baseline_sources += files('box2d3_concave.cpp')
  endif
endif
