png = dependency('libpng', required: false)
if png.found() and not meson.is_cross_build()
  sprites_example = executable('sprites-meet', 'meet.c', dependencies: [graze_dep, png, libm])
endif
