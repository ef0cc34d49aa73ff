subdir('terrain')
subdir('tiles')
subdir('mover')
subdir('bodies')
