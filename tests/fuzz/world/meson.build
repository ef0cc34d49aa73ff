test('fuzz-world',
     executable('fuzz-world', 'fuzz.c', '../../world/model.c', '../../world/script.c',
                dependencies: fuzz_dep),
     kwargs: fuzz_test)
