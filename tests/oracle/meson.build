test('oracle', executable('test-oracle', 'oracle.c', dependencies: test_support_dep),
     kwargs: criterion_test)
