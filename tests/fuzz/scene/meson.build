if not is_variable('scene_dep')
  subdir_done()
endif

test('fuzz-scene', executable('fuzz-scene', 'scene.c', dependencies: [fuzz_dep, scene_dep]),
     kwargs: fuzz_test + {'args': fuzz_test['args'] + ['-dict=' + meson.current_source_dir() / 'scene.dict']})
