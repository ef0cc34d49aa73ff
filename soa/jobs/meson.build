library_sources += files('jobs.c', 'rows.c')
