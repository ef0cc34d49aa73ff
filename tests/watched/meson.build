# Programs in which every call into the library goes through a wrapper, by the linker's --wrap.
wrap_args = []
foreach line : fs.read('functions.h').split('\n')
  if line.startswith('FUNCTION(') or line.startswith('PROCEDURE(')
    wrap_args += '-Wl,--wrap=' + line.split('(')[1].split(',')[0] + (fixed_point ? '_q16' : '')
  endif
endforeach

if bare_metal
  # The drop-in, as ESP-IDF compiles it by default.
  drop_in = custom_target('drop-in', output: ['graze.c', 'graze.h'], depends: graze,
    command: ['bash', files('../../scripts/drop-in'), '@OUTDIR@'], build_by_default: false)
  drop_in_at_og = static_library('drop-in', drop_in, c_args: public_args + ['-Wno-shadow'],
    override_options: 'optimization=g', build_by_default: false)
  foreach name, watched : {'stack': graze, 'stack-of-drop-in': drop_in_at_og}
    executable(name, 'small_stack.c', 'wrappers.c', 'watch.c', conformance_runner,
      c_args: public_args + family_args + conformance_all_args, link_args: wrap_args,
      include_directories: private_include, link_with: [conformance_checks, watched],
      dependencies: libm, build_by_default: false)
  endforeach
  subdir_done()
endif

watching = static_library('watching', 'wrappers.c', 'watch.c', 'tour/grids.c', 'tour/shapes.c',
  'tour/crowds.c', 'tour/tiles.c', 'tour/tour.c', 'tour/worlds.c',
  c_args: '-D_DEFAULT_SOURCE', dependencies: support_dep)
watched_program = {
  'c_args': conformance_all_args + ['-D_DEFAULT_SOURCE'],
  'link_whole': watching,
  'link_with': conformance_checks,
  'link_args': wrap_args,
  'dependencies': support_dep,
}

if host_machine.cpu_family() in ['x86_64', 'aarch64']
  test('fp-mode', executable('fp-mode', 'fp_mode.c', conformance_runner, kwargs: watched_program),
       env: test_env, timeout: 300, priority: 1)
else
  left_out += {'fp-mode': 'the promise is for x86-64 and AArch64'}
endif

if get_option('optimization') in ['1', '2', '3', 's'] and get_option('b_sanitize') == 'none'
  test('stack', executable('stack', 'stack.c', kwargs: watched_program),
       env: {'LD_BIND_NOW': '1'}, timeout: 300, priority: 1)
else
  left_out += {'stack': 'its budgets are for optimized builds without sanitizers'}
endif
