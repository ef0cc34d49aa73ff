bench_suites += 'nearest'
bench_sources += files('nearest.c', 'scenes.c')
if bench_has_nanoflann
  bench_baseline_sources += files('nanoflann.cpp')
endif
