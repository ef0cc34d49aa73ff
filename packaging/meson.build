# What `meson install` adds to the libraries and the tool.
install_subdir('../include/graze', install_dir: get_option('includedir'))

import('pkgconfig').generate(graze, name: 'Graze', filebase: 'graze', extra_cflags: public_args,
                             description: 'Exact 2D collision in batches')

install_data('../bindings/ffi/graze_ffi.h', install_dir: get_option('datadir') / 'graze')

built = get_option('default_library')
shared_name = fs.name((built == 'both' ? graze.get_shared_lib() : graze).full_path())
static = built == 'both' ? graze.get_static_lib() : graze
shared_folder = get_option(host_machine.system() in ['windows', 'cygwin'] ? 'bindir' : 'libdir')

cmake_folder = get_option('libdir') / 'cmake' / 'graze'
cmake_values = configuration_data({
  'version': meson.project_version(),
  'major': major_version,
  'includedir': get_option('includedir'),
  'libdir': get_option('libdir'),
  'shared': built == 'static' ? '' : shared_folder / shared_name,
  'tiled': built == 'static' ? '' : shared_folder / shared_name.replace('graze', 'graze-tiled'),
  'static': built == 'shared' ? '' : get_option('libdir') / fs.name(static.full_path()),
  'soname': (host_machine.system() == 'darwin' ? '@rpath/libNAME.@0@.dylib' : 'libNAME.so.@0@'
            ).format(major_version),
  'import_library': cc.get_argument_syntax() == 'msvc' ? 'NAME.lib' : 'libNAME.dll.a',
  'definitions': fixed_point ? 'GRAZE_FIXED' : '',
  'libm': libm.found() ? 'm' : '',
  'pointer_size': cc.sizeof('void *'),
})
import('cmake').configure_package_config_file(name: 'graze', input: 'cmake/grazeConfig.cmake.in',
                                              configuration: cmake_values, install_dir: cmake_folder)
configure_file(input: 'cmake/grazeConfigVersion.cmake.in', output: '@BASENAME@', format: 'cmake@',
               configuration: cmake_values, install_dir: cmake_folder)
