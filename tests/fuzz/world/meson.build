test('fuzz-world',
     executable('fuzz-world', 'fuzz.c', '../../world/chaos.c', '../../world/model.c',
                '../../world/script.c', dependencies: fuzz_dep),
     kwargs: fuzz_test)
