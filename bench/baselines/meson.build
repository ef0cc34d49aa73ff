bench_baseline_sources += files('allpairs.c', 'hashgrid.c', 'yardstick.c')

foreach name : ['box2d', 'chipmunk', 'bullet', 'cgal']
  bench_config.set10('BENCH_HAS_' + name.to_upper(), false)
endforeach
