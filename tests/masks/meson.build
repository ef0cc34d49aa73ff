if 'sprites' not in families
  subdir_done()
endif

sources = files('answers.c', 'cases.c', 'containers.c', 'distance.c', 'making.c', 'model.c',
                'patterns.c', 'pieces.c', 'pushes.c', 'still.c', 'words.c')
png = dependency('libpng', required: false)
if png.found()
  sources += files('real_sprites.c')
else
  left_out += {'real-sprites': 'libpng is not installed', 'sprites-example': 'libpng is not installed'}
endif
test('masks', executable('test-masks', sources, dependencies: [test_support_dep, png]),
     kwargs: criterion_test)

if is_variable('sprites_example')
  test('sprites-example',
    executable('test-sprites-example', 'example.c', '../tool/run.c',
      c_args: ['-D_DEFAULT_SOURCE', '-DGRAZE_PROGRAM="@0@"'.format(sprites_example.full_path())],
      dependencies: [test_support_dep, png]),
    depends: sprites_example, kwargs: criterion_test)
endif
