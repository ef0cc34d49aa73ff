# Plain C, so that it runs wherever the library does. A cross file may set conformance_memory.
conformance_args = bare_metal ? ['-DCONFORMANCE_NO_MALLOC'] : []
conformance_memory = meson.get_external_property('conformance_memory', 0)
if conformance_memory > 0
  conformance_args += '-DCONFORMANCE_MEMORY=@0@'.format(conformance_memory)
endif

conformance_parts = {
  'core': files('core.c', 'core_answers.c'),
  'casts': files('casts.c'),
  'nearest': files('nearest.c'),
  'world': files('world.c', 'world_answers.c'),
  'tiles': files('tiles.c'),
  'crowds': files('crowds.c'),
}
if 'convex' in families
  conformance_parts += {'convex': files('convex.c'), 'slopes': files('slopes.c'),
                        'turning': files('turning.c'), 'editors': files('editors.c')}
endif
if 'sprites' in families
  conformance_parts += {'masks': files('masks.c')}
endif

conformance_sources = files('scene.c', 'trial.c', 'verbs.c')
conformance_names = []
foreach name, sources : conformance_parts
  conformance_sources += sources
  conformance_names += '&' + name + '_part'
endforeach
conformance_checks = static_library('conformance', conformance_sources,
  c_args: conformance_args, dependencies: graze_dep.partial_dependency(compile_args: true, includes: true))

conformance_runner = files('run.c')
conformance_all_args = conformance_args + ['-DCONFORMANCE_PARTS=' + ','.join(conformance_names)]
conformance = executable('conformance', 'main.c', conformance_runner, c_args: conformance_all_args,
  link_args: meson.get_external_property('conformance_link_args', []),
  link_with: conformance_checks, dependencies: graze_dep)
test('conformance', conformance, suite: 'conformance', timeout: 300)

# One image a part, for boards that are short of flash.
foreach name : conformance_parts.keys()
  executable('conformance-' + name, 'main.c', conformance_runner, build_by_default: false,
    c_args: conformance_args + ['-DCONFORMANCE_PARTS=&' + name + '_part'],
    link_with: conformance_checks, dependencies: graze_dep)
endforeach
