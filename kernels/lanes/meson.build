# The backends to build, each with its compiler flags. packaging/cmake/backends.cmake is its twin.
# In scalar code gcc would load an x and a y as one, which stalls if they were just stored apart.
backend_flags = {'scalar': cc.get_id() == 'gcc' ? ['-fno-tree-slp-vectorize'] : []}

cpu = host_machine.cpu_family()
simd = get_option('simd').require(not fixed_point, error_message: 'fixed point is scalar only')
simd = simd.require(cpu in ['x86_64', 'aarch64', 'wasm32'],
                    error_message: 'there is no vector backend for ' + cpu)

if cc.has_header('simde/x86/sse2.h', required: simd)
  if cpu == 'x86_64' and cc.get_argument_syntax() == 'msvc'
    backend_flags += {'sse2': [], 'avx2': ['/arch:AVX2'], 'avx512': ['/arch:AVX512']}
  elif cpu == 'x86_64'
    avx2 = ['-mavx2', '-mbmi', '-mpopcnt']
    # Otherwise gcc copies a struct of vectors in halves, and the next load of each one stalls.
    avx2 += cc.get_supported_arguments('-mmove-max=512')
    avx2 += cc.version().version_compare('<16') ? cc.get_supported_arguments('-mstore-max=512') : []
    if host_machine.system() == 'windows'
      # Most builds of mingw spill vectors to a stack that they have not aligned.
      avx2 += cc.get_supported_arguments('-Wa,-muse-unaligned-vector-move')
    endif
    backend_flags += {
      'sse2': [],
      'avx2': avx2,
      'avx512': avx2 + ['-mavx512f', '-mavx512vl', '-mavx512bw', '-mavx512dq'],
    }
  elif cpu == 'aarch64'
    backend_flags += {'neon': []}
  else
    backend_flags += {'wasm': ['-msimd128']}
  endif
endif

foreach backend, flags : backend_flags
  private_args += '-DGRAZE_HAS_' + backend.to_upper()
endforeach
summary('backends', backend_flags.keys(), list_sep: ', ')
