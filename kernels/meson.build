subdir('lanes')

library_sources += files('backend.c', 'bounds.c', 'boxes.c', 'collide.c', 'cpu.c', 'driver.c',
                         'output.c', 'pack.c', 'status.c', 'version.c', 'views.c')
variant_sources += files('columns_variant.c', 'variant.c')

foreach family : ['convex', 'sprites']
  before = variant_sources.length()
  if family in families
    subdir(family)
  endif
  if variant_sources.length() == before and family in families
    private_args += '-DGRAZE_NO_' + family.to_upper()
  endif
endforeach
