support = static_library('test-support',
  'allocations.c', 'columns.c', 'gaps.c', 'guarded.c', 'judge.c', 'oracle.c', 'random.c',
  'searches.c', 'shuffled_jobs.c', 'stock.c',
  c_args: family_args + ['-D_DEFAULT_SOURCE'], include_directories: private_include,
  dependencies: graze_dep)
support_dep = declare_dependency(link_with: support, include_directories: private_include,
                                 compile_args: family_args, dependencies: graze_dep)

if criterion.found()
  reporter = static_library('test-report', 'report.c', dependencies: [support_dep, criterion])
  # Criterion's macros take three times as long to optimize, and the time of a test is elsewhere.
  test_support_dep = declare_dependency(link_whole: reporter, compile_args: '-O0',
    dependencies: [support_dep, criterion, dependency('threads')])
endif

if fuzzing
  fuzz_dep = declare_dependency(compile_args: '-fsanitize=fuzzer', link_args: '-fsanitize=fuzzer',
                                dependencies: support_dep)
endif
