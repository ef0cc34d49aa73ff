sources = files('cases.c', 'check.c', 'errors.c', 'kept.c', 'layouts.c', 'memory.c', 'searches.c')
sources += files('cliffs.c', 'few_targets.c', 'sorting.c', 'workspace.c',
                 '../../kernels/support/sort_pairs.c')
dependencies = [test_support_dep]
if is_variable('scene_dep')
  sources += files('real_data.c')
  dependencies += scene_dep
endif
test('grid', executable('test-grid', sources, dependencies: dependencies), kwargs: criterion_test)
