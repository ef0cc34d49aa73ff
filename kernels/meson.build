subdir('lanes')

library_sources += files('backend.c', 'bounds.c', 'boxes.c', 'collide.c', 'cpu.c', 'driver.c',
                         'output.c', 'pack.c', 'pair.c', 'status.c', 'version.c', 'views.c')
variant_sources += files('columns_variant.c', 'variant.c')

foreach family : ['convex', 'sprites']
  if family in families
    subdir(family)
  endif
endforeach
