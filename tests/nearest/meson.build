sources = files('cases.c', 'check.c', 'layouts.c', 'properties.c')
test('nearest', executable('test-nearest', sources, dependencies: test_support_dep),
     kwargs: criterion_test)
