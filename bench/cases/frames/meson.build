if 'convex' in families and is_variable('scene_dep')
  bench_suites += 'real_frames'
  bench_sources += files('frames.c')
  if bench_has_box2d3
    bench_baseline_sources += files('box2d3_frames.cpp')
  endif
endif
