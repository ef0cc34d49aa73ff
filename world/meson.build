subdir('bodies')
subdir('tiles')
