if 'sprites' in families
  bench_suites += 'masks'
  bench_sources += files('creatures.c', 'dithers.c', 'kinds.c', 'masks.c')
  bench_baseline_sources += files('plain.c')
  bench_config.set10('BENCH_MASKS_HAVE_CONVEX', 'convex' in families)
  png = dependency('libpng', required: false)
  bench_config.set10('BENCH_HAS_PNG', png.found())
  if png.found()
    bench_sources += files('artwork.c')
    bench_deps += png
  endif
endif
