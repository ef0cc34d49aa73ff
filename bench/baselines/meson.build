bench_baseline_sources += files('allpairs.c', 'autovec.c', 'hashgrid.c', 'plain_grid.c', 'yardstick.c')

# Packaged rivals are used where they are found.
chipmunk = cc.find_library('chipmunk', has_headers: 'chipmunk/chipmunk.h', required: false)
bench_has_chipmunk = chipmunk.found()
if bench_has_chipmunk
  bench_deps += chipmunk
  bench_baseline_sources += files('chipmunk.c')
endif

bench_has_box2d = false
bench_has_bullet = false
bench_has_cgal = false
bench_has_nanoflann = false
if bench_has_cpp
  box2d = dependency('box2d', version: ['>=2.4.1', '<3'], method: 'pkg-config', required: false,
                     include_type: 'system')
  bullet = dependency('bullet', method: 'pkg-config', required: false, include_type: 'system')
  bench_has_box2d = box2d.found()
  bench_has_bullet = bullet.found()
  bench_has_cgal = meson.get_compiler('cpp').has_header('CGAL/box_intersection_d.h')
  bench_has_nanoflann = meson.get_compiler('cpp').has_header('nanoflann.hpp')
endif
if bench_has_box2d
  bench_deps += box2d
  bench_baseline_sources += files('box2d_kernels.cpp', 'box2d_tree.cpp')
endif
if bench_has_bullet
  bench_deps += bullet
  bench_baseline_sources += files('bullet.cpp')
endif
if bench_has_cgal
  bench_baseline_sources += files('cgal.cpp')
endif

# Box2D 3 and cute_c2 are in no distribution. Their files also test these macros, as lint reads
# every file. The two versions of Box2D share one header name, box2d.h, so no file includes that.
bench_has_box2d3 = false
bench_has_cute_c2 = false
if bench_has_cpp
  box2d3 = dependency('box2d', version: '>=3.1', method: 'cmake', modules: 'box2d::box2d',
                      required: false, include_type: 'system')
  bench_has_box2d3 = box2d3.found()
  bench_has_cute_c2 = meson.get_compiler('cpp').has_header('cute_c2.h', dependencies: box2d3)
endif
if bench_has_box2d3
  bench_deps += box2d3
  bench_baseline_sources += files('box2d3_pairs.cpp', 'box2d3_tree.cpp')
endif
if bench_has_cute_c2
  bench_baseline_sources += files('cute_c2_pairs.cpp')
endif

bench_config.set10('BENCH_HAS_BOX2D', bench_has_box2d)
bench_config.set10('BENCH_HAS_BOX2D3', bench_has_box2d3)
bench_config.set10('BENCH_HAS_CUTE_C2', bench_has_cute_c2)
bench_config.set10('BENCH_HAS_BULLET', bench_has_bullet)
bench_config.set10('BENCH_HAS_CGAL', bench_has_cgal)
bench_config.set10('BENCH_HAS_CHIPMUNK', bench_has_chipmunk)
bench_config.set10('BENCH_HAS_NANOFLANN', bench_has_nanoflann)
