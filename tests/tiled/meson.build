if not is_variable('tiled_dep') or not is_variable('graze_program')
  left_out += {'tiled': 'it needs the Tiled loader and the graze program'}
  subdir_done()
endif

# How a test builds a program of its own against these libraries.
compile = cc.cmd_array() + public_args + ['-I' + meson.project_source_root() / 'include',
                                          '-I' + meson.project_source_root() / 'tiled/include']
if get_option('b_sanitize') != 'none'
  compile += '-fsanitize=' + get_option('b_sanitize')
endif
link = [tiled.full_path(), graze.full_path(), '-lm', '-lexpat', '-ljansson', '-lnettle', '-lz', '-lzstd',
        '-Wl,-rpath,' + meson.project_build_root() + ':' + meson.project_build_root() / 'tiled']

test('tiled',
  executable('test-tiled', 'command.c', 'levels.c', 'raster.c', 'reading.c', 'refusals.c', 'soak.c',
    '../tool/run.c', '../../tools/level/scene.c', '../../tools/level/shapes.c',
    c_args: ['-D_GNU_SOURCE', '-DGRAZE_PROGRAM="@0@"'.format(graze_program.full_path()),
             '-DSAMPLES="@0@"'.format(meson.current_source_dir() / 'samples'),
             '-DCOMPILE="\'@0@\'"'.format('\' \''.join(compile)),
             '-DLINK="\'@0@\'"'.format('\' \''.join(link))],
    dependencies: [test_support_dep, tiled_dep, tiled_needs]),
  depends: graze_program, kwargs: criterion_test)
