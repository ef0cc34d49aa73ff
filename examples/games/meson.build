sdl = dependency('sdl2', version: '>=2.0.18', required: false, include_type: 'system')
if not sdl.found() or fixed_point
  subdir_done()
endif

arcade = declare_dependency(
  link_with: static_library('arcade', 'arcade.c', 'canvas.c', dependencies: [graze_dep, sdl]),
  dependencies: [graze_dep, sdl])

games = {}
if 'sprites' in families
  games += {'bullet-hell': files('bullet_hell/game.c', 'bullet_hell/view.c')}
endif
if 'convex' in families
  games += {'horde': files('horde/game.c', 'horde/field.c', 'horde/view.c')}
endif
if is_variable('tiled_dep')
  games += {'platformer': files('platformer/game.c', 'platformer/level.c', 'platformer/view.c')}
endif

bash = find_program('bash', required: false)
foreach name, sources : games
  game = executable(name, sources, dependencies: [arcade, name == 'platformer' ? tiled_dep : []])
  test(name, game, suite: 'examples',
       args: ['--script', '--screenshot', meson.current_build_dir() / name + '.bmp'])
  if bash.found()
    test(name + '-inputs', bash, suite: 'examples',
         args: [files('../../tests/examples/games'), name, game])
  endif
endforeach
