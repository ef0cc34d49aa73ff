if 'convex' in families
  bench_suites += 'crowds'
  bench_sources += files('crowds.c', 'crates.c', 'jam.c')
  if bench_has_box2d3
    bench_baseline_sources += files('box2d3_jam.c')
  endif
endif
