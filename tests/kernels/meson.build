sources = files('bad_shapes.c', 'boxes.c', 'cases.c', 'errors.c', 'forms.c', 'geometry.c',
                'numbers.c', 'verbs.c')
test('kernels', executable('test-kernels', sources, dependencies: test_support_dep),
     kwargs: criterion_test)
