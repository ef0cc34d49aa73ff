# The Tiled loader: a library of its own, so that the core needs none of these.
wanted = get_option('tiled').require('convex' in families and not bare_metal,
                                     error_message: 'it needs the convex family, and files')
wanted = wanted.disable_auto_if(meson.is_cross_build())
tiled_needs = []
foreach name : ['expat', 'jansson', 'nettle', 'zlib', 'libzstd']
  tiled_needs += dependency(name, required: wanted)
  if not tiled_needs[-1].found()
    subdir_done()
  endif
endforeach

tiled_include = include_directories('include')
tiled = library('graze-tiled', tiled_sources,
  c_args: private_args + ['-D_XOPEN_SOURCE=700'] +
          (get_option('default_library') == 'static' ? [] : ['-DGRAZE_BUILDING_SHARED']),
  include_directories: [private_include, tiled_include], dependencies: [graze_dep, tiled_needs],
  gnu_symbol_visibility: 'hidden', override_options: 'unity=off',
  version: meson.project_version(), soversion: major_version, install: true,
  install_rpath: get_option('prefix') == '/usr' ? '' : get_option('prefix') / get_option('libdir'))
tiled_dep = declare_dependency(link_with: tiled, include_directories: tiled_include,
                               dependencies: graze_dep)
meson.override_dependency('graze-tiled', tiled_dep)

install_data('../bindings/ffi/graze_tiled_ffi.h', install_dir: get_option('datadir') / 'graze')
install_headers('include/graze/tiled.h', subdir: 'graze')
import('pkgconfig').generate(tiled, name: 'Graze for Tiled', filebase: 'graze-tiled', requires: 'graze',
                             description: 'Loads Tiled maps for Graze')
