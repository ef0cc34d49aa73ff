bench_suites += 'single'
bench_sources += files('pairs.c', 'rays.c', 'regions.c', 'single.c')
if bench_has_box2d3
  bench_baseline_sources += files('box2d3_regions.cpp')
endif
bench_config.set10('BENCH_HAS_CONVEX', 'convex' in families)
