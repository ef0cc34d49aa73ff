sources = files('cases.c', 'check.c', 'errors.c', 'kinds.c', 'layouts.c', 'properties.c')
family_args = []
foreach family : families
  family_args += '-DHAS_' + family.to_upper()
endforeach
test('casts', executable('test-casts', sources, c_args: family_args, dependencies: test_support_dep),
     kwargs: criterion_test)
