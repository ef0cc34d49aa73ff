subdir('firmware')
if bare_metal
  subdir_done()
endif

if 'sprites' in families and import('fs').exists('sprites/meson.build')
  subdir('sprites')
endif
