# Programs in which every call into the library goes through a wrapper, by the linker's --wrap.
left_out_headers = (('convex' in families ? [] : ['outline.h']) +
                    ('sprites' in families ? [] : ['pixel_mask.h']))
wrappers = custom_target('wrappers', output: ['wrappers.c', 'wrappers.flags'], depends: graze,
  command: [find_program('wrap'), '@OUTPUT@', meson.project_source_root() / 'include/graze',
            fixed_point ? 'fixed' : 'float', left_out_headers])

watching = static_library('watching', wrappers[0], 'watch.c', 'tour/grids.c', 'tour/shapes.c',
  'tour/tiles.c', 'tour/tour.c', 'tour/worlds.c',
  c_args: '-D_DEFAULT_SOURCE', dependencies: support_dep)
watched_program = {
  'c_args': conformance_all_args + ['-D_DEFAULT_SOURCE'],
  'link_whole': watching,
  'link_with': conformance_checks,
  'link_args': '-Wl,@' + wrappers[1].full_path(),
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
