library_sources += files(
  'terrain/geometry.c', 'terrain/heightfield.c', 'terrain/obstacle.c', 'terrain/overlap.c',
  'terrain/push.c', 'terrain/sweep.c',
  'tiles/create.c', 'tiles/listing.c', 'tiles/map.c', 'tiles/queries.c', 'tiles/slopes.c',
  'mover/box_slide.c', 'mover/ground.c', 'mover/move.c', 'mover/nearby.c', 'mover/scenery.c',
  'store/bodies.c', 'store/create.c', 'store/layout.c', 'store/lookup.c', 'store/placing.c',
  'store/shapes.c', 'store/snapshot.c',
  'contacts/maps.c', 'contacts/meet.c', 'contacts/obstacles.c', 'contacts/pairs.c',
  'contacts/response.c',
  'events/events.c', 'events/history.c', 'events/removal.c',
  'step/body_mover.c', 'step/find.c', 'step/narrow_phase.c', 'step/relationships.c',
  'step/riding.c', 'step/run.c', 'step/step.c', 'step/swept.c',
  'queries/queries.c', 'debug/draw.c', 'debug/lines.c')
variant_sources += files('tiles/rays.c')
