library_sources += files('polygons.c')
variant_sources += files(
   'capsule_hull.c', 'contact.c', 'discs.c', 'face.c', 'load.c', 'rays.c', 'rotated_boxes.c',
   'sweep.c', 'tests.c')
narrow_variant_sources += files('polygons_variant.c')
