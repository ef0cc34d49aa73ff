project('graze', 'c', version: '1.1.0', meson_version: '>=0.61',
        default_options: ['c_std=c11', 'cpp_std=c++17', 'buildtype=release', 'warning_level=3',
                          'default_library=both'])

cc = meson.get_compiler('c')
major_version = meson.project_version().split('.')[0]
fixed_point = get_option('numbers') == 'fixed'
families = get_option('families')
bare_metal = host_machine.system() == 'none'

# Fused multiply-add rounds differently, and errno would make the square root a call.
add_project_arguments(
  cc.get_supported_arguments('-ffp-contract=off', '-fno-math-errno', '-Wvla',
                             '-Wstrict-prototypes', '-Wmissing-prototypes'),
  language: 'c')
# When files are joined, the names of one are in scope in the next.
joined = get_option('joined') or get_option('unity') != 'off'
joining = joined ? ['unity=on', 'unity_size=1000'] : []
if not joined
  add_project_arguments(cc.get_supported_arguments('-Wshadow'), language: 'c')
endif

public_args = fixed_point ? ['-DGRAZE_FIXED'] : []
private_args = cc.get_supported_arguments('-Wconversion', '-Wdouble-promotion')
# Given the instructions, as by -march=native, the vectorizer of gcc 12 fuses regardless.
if cc.get_id() == 'gcc' and cc.get_define('__FMA__') + cc.get_define('__ARM_FEATURE_COMPLEX') != ''
  private_args += ['-fno-tree-loop-vectorize', '-fno-tree-slp-vectorize']
endif
foreach family : ['convex', 'sprites']
  if family not in families
    private_args += '-DGRAZE_NO_' + family.to_upper()
  endif
endforeach
if (get_option('debug') or get_option('b_sanitize') != 'none') and not bare_metal
  private_args += '-DGRAZE_ASSERTIONS'
endif
if get_option('b_sanitize') != 'none' or get_option('optimization') == 'g' or '-Og' in get_option('c_args')
  private_args += '-DGRAZE_NO_MERGING'
endif
small_stack = get_option('small_stack')
if small_stack.enabled() or (small_stack.auto() and bare_metal)
  private_args += '-DGRAZE_SMALL_STACK'
endif

subdir('kernels/lanes')

fs = import('fs')
library_sources = []
variant_sources = []
narrow_variant_sources = []
tiled_sources = []
foreach line : fs.read('sources.txt').split('\n')
  words = line.split()
  if words == [] or line.startswith('#')
    continue
  endif
  if 'convex' in words and 'convex' not in families or 'sprites' in words and 'sprites' not in families
    continue
  endif
  if line.startswith('tiled/')
    tiled_sources += files(words[0])
  elif 'variant' in words
    variant_sources += words[0]
  elif 'narrow' in words
    narrow_variant_sources += words[0]
  else
    library_sources += words[0]
  endif
endforeach

public_include = include_directories('include')
private_include = include_directories('.', 'include')
libm = cc.find_library('m', required: false)

variant_objects = []
foreach backend, flags : backend_flags
  variant = static_library('graze-' + backend,
    variant_sources + (backend == 'avx512' ? [] : narrow_variant_sources),
    c_args: public_args + private_args + flags + ['-DGRAZE_VARIANT=' + backend],
    include_directories: private_include, gnu_symbol_visibility: 'hidden',
    c_pch: backend.startswith('avx') and not joined ? 'kernels/lanes/pch/intrinsics.h' : [],
    override_options: joining)
  variant_objects += variant.extract_all_objects(recursive: false)
endforeach

graze = library('graze', library_sources, objects: variant_objects,
  c_args: public_args + private_args +
          (get_option('default_library') == 'static' ? [] : ['-DGRAZE_BUILDING_SHARED']),
  include_directories: private_include, dependencies: libm, gnu_symbol_visibility: 'hidden',
  link_args: cc.get_supported_link_arguments('-Wl,-z,now'), # lazy binding takes 3 KB of stack
  override_options: joining, version: meson.project_version(), soversion: major_version, install: true)
graze_dep = declare_dependency(link_with: graze, include_directories: public_include,
                               compile_args: public_args, dependencies: libm)
meson.override_dependency('graze', graze_dep)
subdir('packaging')
subdir('tiled')

# For the tool, the benchmarks and an example. The library itself starts no threads.
openmp = (meson.is_cross_build() or small_stack.enabled() ? dependency('', required: false)
          : dependency('openmp', language: 'c', required: false))
threads_source = files('tools/threads.c')

foreach part : ['tools', 'bench', 'examples', 'tests']
  if get_option(part).enabled() or (get_option(part).auto() and not meson.is_subproject())
    subdir(part)
  endif
endforeach
