library_sources += files(
  'terrain/cast.c', 'terrain/centre.c', 'terrain/geometry.c', 'terrain/heightfield.c',
  'terrain/obstacle.c', 'terrain/overlap.c', 'terrain/push.c', 'terrain/seam.c',
  'terrain/sweep.c',
  'tiles/create.c', 'tiles/listing.c', 'tiles/map.c', 'tiles/queries.c', 'tiles/slopes.c',
  'mover/box_slide.c', 'mover/clearings.c', 'mover/controller.c', 'mover/deflection.c',
  'mover/ground.c', 'mover/move.c', 'mover/nearby.c', 'mover/results.c', 'mover/scenery.c',
  'mover/slide.c',
  'store/bodies.c', 'store/create.c', 'store/layout.c', 'store/lookup.c', 'store/placing.c',
  'store/shapes.c', 'store/snapshot.c',
  'contacts/maps.c', 'contacts/meet.c', 'contacts/obstacles.c', 'contacts/pairs.c',
  'contacts/respond.c', 'contacts/response.c', 'contacts/walls.c',
  'events/events.c', 'events/history.c', 'events/removal.c',
  'step/body_mover.c', 'step/find.c', 'step/impacts.c', 'step/narrow_phase.c',
  'step/relationships.c', 'step/riding.c', 'step/run.c', 'step/slides.c', 'step/step.c',
  'step/swept.c', 'step/system.c',
  'queries/queries.c', 'debug/draw.c', 'debug/lines.c')
variant_sources += files('mover/clearings_variant.c', 'tiles/glance_variant.c', 'tiles/rays.c')
