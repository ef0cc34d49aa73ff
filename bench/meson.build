if bare_metal
  subdir('firmware')
  subdir_done()
endif

if fixed_point or meson.is_cross_build() or host_machine.system() == 'windows'
  if get_option('bench').enabled()
    error('graze-bench needs a native float build on a POSIX system')
  endif
  subdir_done()
endif

bench_has_cpp = add_languages('cpp', required: false, native: false)
bench_args = ['-D_POSIX_C_SOURCE=200809L']
bench_config = configuration_data()
bench_config.set_quoted('BENCH_SONAME', 'libgraze.so.' + major_version)

# A folder of cases adds to these. For each NAME in bench_suites it defines bench_NAME_cases.
bench_suites = ['pairs', 'frames', 'layouts', 'kernels']
bench_sources = files(
  'harness/case.c', 'harness/digest.c', 'harness/main.c', 'harness/measure.c', 'harness/memory.c',
  'harness/options.c', 'harness/peer.c', 'harness/progress.c', 'harness/report.c',
  'harness/turn.c', 'scenes.c',
  'cases/pairs/frames.c', 'cases/pairs/finders.c', 'cases/pairs/layouts.c', 'cases/pairs/pairs.c',
  'cases/kernels/kernels.c', 'cases/kernels/trials.c')
bench_sources += threads_source
bench_deps = [graze_dep, openmp, cc.find_library('dl', required: false)]
# Rival code goes here, to be compiled at -O3 -march=native whatever the build type.
bench_baseline_sources = []

bench_config.set10('BENCH_HAS_SCENE_READER', is_variable('scene_dep'))
bench_deps += get_variable('scene_dep', [])

subdir('baselines')
foreach feature : ['convex', 'concave', 'casts', 'masks', 'world', 'tiles', 'single', 'frames',
                   'nearest', 'turning', 'crowds']
  subdir('cases' / feature)
endforeach

suite_list = []
foreach suite : bench_suites
  suite_list += 'SUITE(@0@)'.format(suite)
endforeach
bench_config.set('BENCH_SUITES', ' '.join(suite_list))
configure_file(output: 'suites.h', configuration: bench_config)

baseline_args = bench_args + cc.get_supported_arguments('-march=native', '-ffp-contract=off')
baselines = static_library('baselines', bench_baseline_sources,
  c_args: baseline_args, cpp_args: baseline_args + ['-DNDEBUG'],
  include_directories: private_include, dependencies: bench_deps,
  gnu_symbol_visibility: 'hidden', override_options: ['optimization=3'])

# Calls are bound at first use, so that the program starts on a library that lacks some.
graze_bench = executable('graze-bench', bench_sources, c_args: bench_args, cpp_args: bench_args,
  include_directories: private_include, link_with: baselines, dependencies: bench_deps,
  link_args: cc.get_supported_link_arguments('-Wl,-z,lazy'))
