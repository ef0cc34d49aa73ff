# What `meson install` adds to the libraries and the tool.
install_subdir('../include/graze', install_dir: get_option('includedir'))

import('pkgconfig').generate(graze, name: 'Graze', filebase: 'graze', extra_cflags: public_args,
                             description: 'Exact 2D collision in batches')

cmake_folder = get_option('libdir') / 'cmake' / 'graze'
cmake_values = configuration_data({
  'version': meson.project_version(),
  'major': major_version,
  'includedir': get_option('includedir'),
  'definitions': fixed_point ? 'GRAZE_FIXED' : '',
  'libm': libm.found() ? 'm' : '',
  'pointer_size': cc.sizeof('void *'),
})
import('cmake').configure_package_config_file(name: 'graze', input: 'grazeConfig.cmake.in',
                                              configuration: cmake_values, install_dir: cmake_folder)
configure_file(input: 'grazeConfigVersion.cmake.in', output: '@BASENAME@', format: 'cmake@',
               configuration: cmake_values, install_dir: cmake_folder)
