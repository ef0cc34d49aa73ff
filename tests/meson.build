# One executable a folder. A folder's meson.build reads:
#
#   test('NAME', executable('test-NAME', SOURCES, dependencies: test_support_dep),
#        kwargs: criterion_test)
#
# and one under fuzz/, whose source defines LLVMFuzzerTestOneInput:
#
#   test('fuzz-NAME', executable('fuzz-NAME', SOURCES, dependencies: fuzz_dep), kwargs: fuzz_test)

# Criterion reports a test as passed unless a sanitizer's finding kills it.
test_env = {
  'ASAN_OPTIONS': 'abort_on_error=1',
  'UBSAN_OPTIONS': 'halt_on_error=1:abort_on_error=1:print_stacktrace=1',
}
criterion_test = {'env': test_env, 'timeout': 300}
fuzz_test = {
  'env': test_env,
  'timeout': 300,
  'suite': 'fuzz',
  # libFuzzer's own status for a crash is 77, which Meson takes for a skip.
  'args': ['-seed=1', '-max_total_time=5', '-len_control=0', '-timeout=60', '-error_exitcode=1'],
}

# Criterion cannot run under an emulator, and the support code needs mmap.
native_posix = not meson.is_cross_build() and host_machine.system() != 'windows'
criterion = dependency(native_posix ? 'criterion' : '', required: false)

# For coverage of the library too, configure with -Dc_args=-fsanitize=fuzzer-no-link.
fuzzing = (native_posix and cc.get_id() == 'clang' and get_option('b_sanitize') != 'none'
           and cc.links('int LLVMFuzzerTestOneInput(const char *d, unsigned long n) { return 0; }',
                        args: '-fsanitize=fuzzer', name: 'libFuzzer'))

# By name, why a test cannot run here. Each is reported as skipped.
left_out = {}
if is_variable('sdl') and not sdl.found()
  left_out += {'games': 'SDL2 is not installed'}
endif

family_args = ['-DHAS_SMALL_STACK=@0@'.format(small_stack.enabled().to_int())]
foreach family : ['convex', 'sprites']
  family_args += '-DHAS_@0@=@1@'.format(family.to_upper(), (family in families).to_int())
endforeach

folders = ['conformance']
on_linux = host_machine.system() == 'linux'
if criterion.found() or fuzzing or on_linux
  subdir('support')
endif
if on_linux or bare_metal
  folders += 'watched'
else
  left_out += {'fp-mode': 'it needs Linux', 'stack': 'it needs Linux'}
endif
if on_linux and native_posix and not small_stack.enabled()
  folders += 'jobs'
endif
if criterion.found()
  folders += ['oracle', 'kernels', 'grid', 'entities', 'tool', 'convex', 'casts', 'masks', 'world',
              'tiles', 'tiled', 'nearest']
  if 'convex' in families
    folders += ['laws', 'turning', 'crowds']
  else
    foreach folder : ['laws', 'turning', 'crowds']
      left_out += {folder: 'it needs the convex family'}
    endforeach
  endif
endif
if fuzzing
  folders += ['fuzz/scene', 'fuzz/grid', 'fuzz/convex', 'fuzz/world', 'fuzz/tiled']
endif

foreach folder : folders
  subdir(folder)
endforeach

shell = find_program('sh', required: false)
foreach name, reason : shell.found() ? left_out : {}
  test(name, shell, args: ['-c', 'echo "$0"; exit 77', reason])
endforeach
