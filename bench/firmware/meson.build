# Programs for the emulated boards of cross/, which scripts/cross measures.
executable('frames', 'frames.c', 'all_pairs.c', 'board.c', 'common.c', dependencies: graze_dep)
executable('world', 'world.c', 'board.c', 'common.c', dependencies: graze_dep)
executable('smallest', 'smallest.c', dependencies: graze_dep)
