if 'convex' in families
  test('fuzz-outline',
    executable('fuzz-outline', 'outline.c', '../../convex/split_check.c',
      c_args: '-D_DEFAULT_SOURCE', dependencies: fuzz_dep),
    kwargs: fuzz_test)
endif
