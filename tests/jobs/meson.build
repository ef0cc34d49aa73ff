# Without Criterion, which ThreadSanitizer cannot run.
test('jobs', executable('test-jobs', 'jobs.c', dependencies: [support_dep, dependency('threads')]),
     env: test_env, timeout: 300)
