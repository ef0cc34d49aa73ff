if 'convex' not in families
  subdir_done()
endif

test('convex',
  executable('test-convex', 'cases.c', 'concave.c', 'crowds.c', 'distance.c', 'junctions.c',
    'large_outlines.c', 'outlines.c', 'pairings.c', 'split_check.c', 'stage.c', '../kernels/verbs.c',
    c_args: '-D_DEFAULT_SOURCE', dependencies: test_support_dep),
  kwargs: criterion_test)
