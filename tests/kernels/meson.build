sources = files('bad_shapes.c', 'boxes.c', 'cases.c', 'components.c', 'distance.c', 'errors.c',
                'forms.c', 'geometry.c', 'lists.c', 'numbers.c', 'one_pair.c', 'verbs.c', 'views.c',
                'version.c')
version_arg = '-DPROJECT_VERSION="@0@"'.format(meson.project_version())
test('kernels',
     executable('test-kernels', sources, c_args: version_arg, dependencies: test_support_dep),
     kwargs: criterion_test)
