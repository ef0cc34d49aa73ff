if bare_metal
  subdir_done()
endif

iconv = (host_machine.system() == 'windows' ? declare_dependency()
                                            : dependency('iconv', required: get_option('tools')))
if not iconv.found()
  subdir_done()
endif

# The reader is a library of its own, because tests and benchmarks read scenes too.
scene_sources = files('scene/csv.c', 'scene/header.c', 'scene/number.c', 'scene/parse.c',
                      'scene/polygon.c', 'scene/read.c', 'scene/row.c', 'scene/store.c',
                      'scene/text.c', 'scene/utf16.c')
scene_library = static_library('graze-scene', scene_sources, c_args: private_args,
                               include_directories: private_include, dependencies: [graze_dep, iconv],
                               override_options: 'unity=off')
scene_dep = declare_dependency(link_with: scene_library, include_directories: private_include,
                               dependencies: graze_dep)

level_command = []
if is_variable('tiled_dep')
  level_command = declare_dependency(
    sources: files('level/level.c', 'level/picture.c', 'level/scene.c', 'level/shapes.c',
                   'level/tables.c'),
    compile_args: '-DTOOL_READS_LEVELS', dependencies: tiled_dep)
endif

graze_program = executable('graze',
  'complain.c', 'estimate.c', 'job.c', 'main.c', 'output.c', 'request.c', 'table.c', threads_source,
  'picture/figures.c', 'picture/islands.c', 'picture/layers.c', 'picture/page.c', 'picture/panel.c',
  'picture/picture.c',
  c_args: private_args + ['-D_POSIX_C_SOURCE=200809L',
                          '-DTOOL_VERSION="@0@"'.format(meson.project_version())],
  dependencies: [scene_dep, openmp, level_command], override_options: 'unity=off', install: true,
  install_rpath: get_option('prefix') == '/usr' ? '' : get_option('prefix') / get_option('libdir'))
