executable('shooter', 'shooter.c', dependencies: graze_dep)
