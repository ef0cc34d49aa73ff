test('fuzz-grid', executable('fuzz-grid', 'grid.c', dependencies: fuzz_dep), kwargs: fuzz_test)
