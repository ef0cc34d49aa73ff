test('entities', executable('test-entities', 'handles.c', 'model.c', dependencies: test_support_dep),
     kwargs: criterion_test)
