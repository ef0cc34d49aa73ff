subdir('firmware')
if bare_metal
  subdir_done()
endif

# It is written with floats, to be read first.
if not fixed_point
  first = executable('first', 'first.c', dependencies: graze_dep)
  shell = find_program('sh', required: false)
  if shell.found() and not meson.is_cross_build()
    test('first', shell, suite: 'examples',
         args: ['-c', 'out=$("$0") && echo "$out" | diff "$1" -', first, files('first.txt')])
  endif
endif

if 'sprites' in families
  subdir('sprites')
endif

if not meson.is_cross_build()
  subdir('engine')
  subdir('games')
endif
