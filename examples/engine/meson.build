if add_languages('cpp', native: false, required: false)
  test('engine', executable('engine', 'engine.cpp', dependencies: [graze_dep, dependency('threads')]),
       suite: 'examples')
endif
