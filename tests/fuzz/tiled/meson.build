if not is_variable('tiled_dep')
  subdir_done()
endif

samples = meson.project_source_root() / 'tests/tiled/samples'
seeds = []
foreach name : ['keep.tmx', 'keep.tmj', 'stone.tsx', 'crate.tx']
  seeds += samples / name
endforeach
test('fuzz-tiled',
  executable('fuzz-tiled', 'tiled.c', c_args: '-DSAMPLES="@0@"'.format(samples),
             dependencies: [fuzz_dep, tiled_dep]),
  kwargs: fuzz_test + {'args': fuzz_test['args'] + ['-seed_inputs=' + ','.join(seeds),
                                                    '-dict=' + meson.current_source_dir() / 'tiled.dict']})
