sources = files('cases.c', 'check.c', 'errors.c', 'kinds.c', 'layouts.c', 'properties.c')
test('casts', executable('test-casts', sources, dependencies: test_support_dep),
     kwargs: criterion_test)
