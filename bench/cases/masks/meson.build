if 'sprites' in families
  bench_suites += 'masks'
  bench_sources += files('creatures.c', 'masks.c')
  bench_baseline_sources += files('plain.c')
endif
