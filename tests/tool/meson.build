if not is_variable('graze_program')
  subdir_done()
endif

test('tool',
  executable('test-tool', 'nearest.c', 'picture.c', 'program.c', 'reader.c', 'real_scenes.c', 'refusals.c', 'run.c',
    c_args: ['-D_DEFAULT_SOURCE', '-DGRAZE_PROGRAM="@0@"'.format(graze_program.full_path())],
    dependencies: [test_support_dep, scene_dep]),
  depends: graze_program, kwargs: criterion_test)
