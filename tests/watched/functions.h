/* Written by scripts/generate. For wrappers.c and meson.build: each exported function's name,
 * result, parameters and arguments, and what to do before it is called. */
/* clang-format off */
FUNCTION(graze_version, uint32_t, (void), (), )
FUNCTION(graze_status_message, const char *, (graze_status status), (status), )
FUNCTION(graze_backend_at, graze_backend, (uint32_t rank), (rank), )
FUNCTION(graze_backend_name, const char *, (graze_backend backend), (backend), )
FUNCTION(graze_slice, graze_status, (const graze_shapes *shapes, uint32_t first, uint32_t count,
    graze_shapes *slice), (shapes, first, count, slice), )
FUNCTION(graze_grid_size, size_t, (uint32_t capacity), (capacity), )
FUNCTION(graze_grid_init, graze_status, (void *memory, size_t size, uint32_t capacity,
    graze_grid **grid), (memory, size, capacity, grid), )
FUNCTION(graze_grid_create, graze_status, (uint32_t capacity, graze_grid **grid), (capacity, grid),
    )
PROCEDURE(graze_grid_destroy, void, (graze_grid *grid), (grid), )
FUNCTION(graze_grid_set_jobs, graze_status, (graze_grid *grid, const graze_jobs *jobs), (grid,
    jobs), )
FUNCTION(graze_grid_build, graze_status, (graze_grid *grid, const graze_shapes *shapes,
    const graze_options *options), (grid, shapes, options), )
FUNCTION(graze_grid_pairs, graze_status, (const graze_grid *grid, const graze_options *options,
    graze_pairs *out), (grid, options, out), )
FUNCTION(graze_grid_query, graze_status, (const graze_grid *grid, const graze_shapes *shapes,
    const graze_options *options, graze_pairs *out), (grid, shapes, options, out), )
FUNCTION(graze_grid_pick, graze_status, (const graze_grid *grid, const graze_shapes *shapes,
    const graze_options *options, graze_pairs *out), (grid, shapes, options, out), )
#if HAS_CONVEX
FUNCTION(graze_outline_size, size_t, (uint32_t count), (count), )
#endif
#if HAS_CONVEX
FUNCTION(graze_outline_init, graze_status, (void *memory, size_t size, const graze_real *x,
    const graze_real *y, uint32_t count, const graze_outline **outline), (memory, size, x, y, count,
    outline), )
#endif
#if HAS_CONVEX
FUNCTION(graze_outline_create, graze_status, (const graze_real *x, const graze_real *y,
    uint32_t count, const graze_outline **outline), (x, y, count, outline), )
#endif
#if HAS_CONVEX
PROCEDURE(graze_outline_destroy, void, (const graze_outline *outline), (outline), )
#endif
#if HAS_CONVEX
FUNCTION(graze_outline_init_scaled, graze_status, (void *memory, size_t size,
    const graze_outline *source, graze_real scale_x, graze_real scale_y,
    const graze_outline **outline), (memory, size, source, scale_x, scale_y, outline), )
#endif
#if HAS_CONVEX
FUNCTION(graze_outline_create_scaled, graze_status, (const graze_outline *source,
    graze_real scale_x, graze_real scale_y, const graze_outline **outline), (source, scale_x,
    scale_y, outline), )
#endif
#if HAS_CONVEX
FUNCTION(graze_outline_points, graze_status, (const graze_outline *outline, graze_shapes *points),
    (outline, points), )
#endif
FUNCTION(graze_tile_map_size, size_t, (const graze_tile_map_desc *desc), (desc), )
FUNCTION(graze_tile_map_init, graze_status, (void *memory, size_t size,
    const graze_tile_map_desc *desc, graze_tile_map **map), (memory, size, desc, map), )
FUNCTION(graze_tile_map_check, graze_status, (const graze_tile_map_desc *desc,
    graze_tile_map_error *error), (desc, error), )
FUNCTION(graze_tile_map_create, graze_status, (const graze_tile_map_desc *desc,
    graze_tile_map **map), (desc, map), )
PROCEDURE(graze_tile_map_destroy, void, (graze_tile_map *map), (map), )
FUNCTION(graze_tile_map_locate, graze_status, (const graze_tile_map *map, graze_real x,
    graze_real y, int32_t *column, int32_t *row), (map, x, y, column, row), )
FUNCTION(graze_tile_map_get, graze_status, (const graze_tile_map *map, int32_t column, int32_t row,
    uint32_t *id), (map, column, row, id), )
FUNCTION(graze_tile_map_set, graze_status, (graze_tile_map *map, int32_t column, int32_t row,
    uint32_t id), (map, column, row, id), )
FUNCTION(graze_tile_map_set_at, graze_status, (graze_tile_map *map, graze_real x, graze_real y,
    uint32_t id), (map, x, y, id), )
FUNCTION(graze_tile_map_set_ring, graze_status, (graze_tile_map *map, int32_t column, int32_t row,
    uint32_t columns, uint32_t rows, uint32_t id), (map, column, row, columns, rows, id), )
FUNCTION(graze_tile_map_query, graze_status, (const graze_tile_map *map, const graze_shapes *shapes,
    const graze_tile_options *options, graze_pairs *out), (map, shapes, options, out), )
FUNCTION(graze_tile_map_pick, graze_status, (const graze_tile_map *map, const graze_shapes *points,
    const graze_tile_options *options, graze_pairs *out), (map, points, options, out), )
FUNCTION(graze_tile_map_contact, graze_status, (const graze_tile_map *map,
    const graze_shapes *shapes, const graze_tile_options *options, graze_hits *out), (map, shapes,
    options, out), )
FUNCTION(graze_tile_map_sweep, graze_status, (const graze_tile_map *map, const graze_shapes *shapes,
    const graze_tile_options *options, graze_hits *out), (map, shapes, options, out), )
FUNCTION(graze_move, graze_status, (const graze_scenery *scenery, const graze_character *character,
    const graze_move_options *options, graze_move_result *out), (scenery, character, options, out),
    )
FUNCTION(graze_move_each, graze_status, (const graze_scenery *scenery,
    const graze_characters *characters, const graze_move_options *options,
    const graze_move_columns *out), (scenery, characters, options, out), )
FUNCTION(graze_crowd_size, size_t, (uint32_t members, uint32_t pairs), (members, pairs), )
FUNCTION(graze_crowd_init, graze_status, (void *memory, size_t size, uint32_t members,
    uint32_t pairs, graze_crowd **crowd), (memory, size, members, pairs, crowd), )
FUNCTION(graze_crowd_create, graze_status, (uint32_t members, uint32_t pairs, graze_crowd **crowd),
    (members, pairs, crowd), )
PROCEDURE(graze_crowd_destroy, void, (graze_crowd *crowd), (crowd), )
FUNCTION(graze_crowd_set_jobs, graze_status, (graze_crowd *crowd, const graze_jobs *jobs), (crowd,
    jobs), )
FUNCTION(graze_separate, graze_status, (graze_crowd *crowd, const graze_scenery *scenery,
    const graze_characters *characters, const graze_separation *options,
    const graze_move_columns *out, uint64_t *pairs), (crowd, scenery, characters, options, out,
    pairs), )
FUNCTION(graze_world_size, size_t, (const graze_world_desc *desc), (desc), )
FUNCTION(graze_world_init, graze_status, (void *memory, size_t size, const graze_world_desc *desc,
    graze_world **world), (memory, size, desc, world), )
FUNCTION(graze_world_create, graze_status, (const graze_world_desc *desc, graze_world **world),
    (desc, world), )
PROCEDURE(graze_world_destroy, void, (graze_world *world), (world), )
FUNCTION(graze_world_set_jobs, graze_status, (graze_world *world, const graze_jobs *jobs), (world,
    jobs), )
FUNCTION(graze_world_set_crowd, graze_status, (graze_world *world, graze_crowd *crowd), (world,
    crowd), )
FUNCTION(graze_world_advance, graze_status, (graze_world *world, graze_real dt), (world, dt), )
FUNCTION(graze_world_step, graze_status, (graze_world *world, const graze_options *options,
    graze_needs *needs), (world, options, needs), )
FUNCTION(graze_world_snapshot_size, size_t, (const graze_world *world), (world), )
FUNCTION(graze_world_save, graze_status, (const graze_world *world, void *memory, size_t size),
    (world, memory, size), )
FUNCTION(graze_world_restore, graze_status, (graze_world *world, const void *memory, size_t size),
    (world, memory, size), )
FUNCTION(graze_body_add, graze_status, (graze_world *world, uint32_t group,
    const graze_body_desc *desc, graze_body *body), (world, group, desc, body), )
FUNCTION(graze_body_remove, graze_status, (graze_world *world, graze_body body), (world, body), )
FUNCTION(graze_body_get, graze_status, (const graze_world *world, graze_body body,
    graze_body_state *state), (world, body, state), )
FUNCTION(graze_body_set_position, graze_status, (graze_world *world, graze_body body, graze_real x,
    graze_real y), (world, body, x, y), )
FUNCTION(graze_body_teleport, graze_status, (graze_world *world, graze_body body, graze_real x,
    graze_real y), (world, body, x, y), )
FUNCTION(graze_body_set_velocity, graze_status, (graze_world *world, graze_body body, graze_real vx,
    graze_real vy), (world, body, vx, vy), )
FUNCTION(graze_body_set_user, graze_status, (graze_world *world, graze_body body, uint64_t user),
    (world, body, user), )
FUNCTION(graze_body_set_mass, graze_status, (graze_world *world, graze_body body, graze_real mass),
    (world, body, mass), )
FUNCTION(graze_body_set_turn, graze_status, (graze_world *world, graze_body body, graze_real cosine,
    graze_real sine), (world, body, cosine, sine), )
FUNCTION(graze_body_set_spin, graze_status, (graze_world *world, graze_body body, graze_real spin),
    (world, body, spin), )
FUNCTION(graze_body_get_turn, graze_status, (const graze_world *world, graze_body body,
    graze_real *cosine, graze_real *sine, graze_real *spin), (world, body, cosine, sine, spin), )
FUNCTION(graze_body_set_layers, graze_status, (graze_world *world, graze_body body, uint32_t layer,
    uint32_t layer_mask), (world, body, layer, layer_mask), )
FUNCTION(graze_body_set_active, graze_status, (graze_world *world, graze_body body,
    uint32_t active), (world, body, active), )
FUNCTION(graze_body_set_drop_through, graze_status, (graze_world *world, graze_body body,
    uint32_t drop_through), (world, body, drop_through), )
FUNCTION(graze_body_set_shape, graze_status, (graze_world *world, graze_body body, uint32_t slot,
    const graze_shape *shape), (world, body, slot, shape), )
FUNCTION(graze_body_set_default, graze_status, (graze_world *world, graze_body body, uint32_t slot,
    uint32_t is_default), (world, body, slot, is_default), )
FUNCTION(graze_body_get_shape, graze_status, (const graze_world *world, graze_body body,
    uint32_t slot, graze_shape *local, graze_shape *placed), (world, body, slot, local, placed), )
FUNCTION(graze_group_columns, graze_status, (graze_world *world, uint32_t group,
    graze_body_columns *columns), (world, group, columns), )
FUNCTION(graze_group_refresh, graze_status, (graze_world *world, uint32_t group), (world, group), )
FUNCTION(graze_group_at, graze_status, (const graze_world *world, uint32_t group, uint32_t row,
    graze_body *body), (world, group, row, body), )
FUNCTION(graze_body_move, graze_status, (graze_world *world, graze_body body, graze_real dx,
    graze_real dy, const graze_move_options *options, graze_move_result *out), (world, body, dx, dy,
    options, out), )
FUNCTION(graze_body_try_move, graze_status, (graze_world *world, graze_body body, graze_real dx,
    graze_real dy, const graze_move_options *options, graze_move_result *out), (world, body, dx, dy,
    options, out), )
FUNCTION(graze_group_move, graze_status, (graze_world *world, uint32_t group, const graze_real *dx,
    const graze_real *dy, uint32_t count, const graze_move_options *options,
    const graze_move_columns *out), (world, group, dx, dy, count, options, out), )
FUNCTION(graze_bounds, graze_status, (const graze_shapes *shapes, const graze_options *options,
    const graze_box_columns *out), (shapes, options, out), )
FUNCTION(graze_inflate, graze_status, (const graze_shapes *boxes, graze_real by_x, graze_real by_y,
    const graze_options *options, const graze_box_columns *out), (boxes, by_x, by_y, options, out),
    )
FUNCTION(graze_intersection, graze_status, (const graze_shapes *a, const graze_shapes *b,
    const graze_options *options, const graze_box_columns *out), (a, b, options, out), )
FUNCTION(graze_union, graze_status, (const graze_shapes *a, const graze_shapes *b,
    const graze_options *options, const graze_box_columns *out), (a, b, options, out), )
FUNCTION(graze_pack_boxes, graze_status, (const graze_rectangles *rectangles,
    const graze_box_columns *out), (rectangles, out), )
FUNCTION(graze_pack_column, graze_status, (const void *first, graze_field_type type,
    uint32_t stride, uint32_t count, graze_real *out), (first, type, stride, count, out), )
FUNCTION(graze_pack_shapes, graze_status, (const graze_components *components, graze_real *columns,
    size_t capacity, graze_shapes *shapes), (components, columns, capacity, shapes), )
FUNCTION(graze_overlap, graze_status, (const graze_shapes *a, const graze_shapes *b,
    const graze_pairs *list, const graze_options *options, graze_pairs *out), (a, b, list, options,
    out), )
FUNCTION(graze_overlap_bits, graze_status, (const graze_shapes *a, const graze_shapes *b,
    const graze_pairs *list, const graze_options *options, uint32_t *bits, uint32_t word_count), (a,
    b, list, options, bits, word_count), )
FUNCTION(graze_contains, graze_status, (const graze_shapes *a, const graze_shapes *b,
    const graze_pairs *list, const graze_options *options, graze_pairs *out), (a, b, list, options,
    out), )
FUNCTION(graze_contains_bits, graze_status, (const graze_shapes *a, const graze_shapes *b,
    const graze_pairs *list, const graze_options *options, uint32_t *bits, uint32_t word_count), (a,
    b, list, options, bits, word_count), )
FUNCTION(graze_contact, graze_status, (const graze_shapes *a, const graze_shapes *b,
    const graze_pairs *list, const graze_options *options, graze_hits *out), (a, b, list, options,
    out), )
FUNCTION(graze_sweep, graze_status, (const graze_shapes *a, const graze_shapes *b,
    const graze_pairs *list, const graze_options *options, graze_hits *out), (a, b, list, options,
    out), )
FUNCTION(graze_find_bad, graze_status, (const graze_shapes *shapes, const graze_options *options,
    graze_indices *out), (shapes, options, out), )
FUNCTION(graze_grid_cast, graze_status, (const graze_grid *grid, const graze_shapes *shapes,
    const uint32_t *ignored, const graze_options *options, graze_hits *out), (grid, shapes, ignored,
    options, out), )
FUNCTION(graze_grid_cast_all, graze_status, (const graze_grid *grid, const graze_shapes *shapes,
    const uint32_t *ignored, const graze_options *options, graze_hits *out), (grid, shapes, ignored,
    options, out), )
FUNCTION(graze_grid_cast_any, graze_status, (const graze_grid *grid, const graze_shapes *shapes,
    const uint32_t *ignored, const graze_options *options, uint32_t *bits, uint32_t word_count),
    (grid, shapes, ignored, options, bits, word_count), )
FUNCTION(graze_distance, graze_status, (const graze_shapes *a, const graze_shapes *b,
    const graze_pairs *list, graze_real within, const graze_options *options, graze_gaps *out), (a,
    b, list, within, options, out), )
FUNCTION(graze_shape_distance, graze_status, (const graze_shape *a, const graze_shape *b,
    const graze_assets *assets, graze_real within, const graze_options *options, graze_gap *gap),
    (a, b, assets, within, options, gap), )
FUNCTION(graze_world_draw, graze_status, (graze_world *world, uint32_t kinds,
    const graze_shape *view, graze_lines *out), (world, kinds, view, out), )
FUNCTION(graze_entities_size, size_t, (uint32_t capacity), (capacity), )
FUNCTION(graze_entities_init, graze_status, (void *memory, size_t size, uint32_t capacity,
    const graze_assets *assets, graze_entities **entities), (memory, size, capacity, assets,
    entities), )
FUNCTION(graze_entities_create, graze_status, (uint32_t capacity, const graze_assets *assets,
    graze_entities **entities), (capacity, assets, entities), )
PROCEDURE(graze_entities_destroy, void, (graze_entities *entities), (entities), )
FUNCTION(graze_entities_add, graze_status, (graze_entities *entities, const graze_shape *shape,
    graze_entity *entity), (entities, shape, entity), )
FUNCTION(graze_entities_set, graze_status, (graze_entities *entities, graze_entity entity,
    const graze_shape *shape), (entities, entity, shape), )
FUNCTION(graze_entities_set_layers, graze_status, (graze_entities *entities, graze_entity entity,
    uint32_t layer, uint32_t layer_mask), (entities, entity, layer, layer_mask), )
FUNCTION(graze_entities_set_active, graze_status, (graze_entities *entities, graze_entity entity,
    uint32_t active), (entities, entity, active), )
FUNCTION(graze_entities_remove, graze_status, (graze_entities *entities, graze_entity entity),
    (entities, entity), )
FUNCTION(graze_entities_row, graze_status, (const graze_entities *entities, graze_entity entity,
    uint32_t *row), (entities, entity, row), )
FUNCTION(graze_entities_at, graze_status, (const graze_entities *entities, uint32_t row,
    graze_entity *entity), (entities, row, entity), )
FUNCTION(graze_entities_columns, graze_status, (graze_entities *entities,
    graze_entity_columns *columns), (entities, columns), )
FUNCTION(graze_entities_shapes, graze_status, (const graze_entities *entities,
    graze_shapes *shapes), (entities, shapes), )
FUNCTION(graze_entities_set_jobs, graze_status, (graze_entities *entities, const graze_jobs *jobs),
    (entities, jobs), )
FUNCTION(graze_entities_pairs, graze_status, (graze_entities *entities,
    const graze_options *options, graze_pairs *out), (entities, options, out), )
FUNCTION(graze_entities_contacts, graze_status, (graze_entities *entities,
    const graze_options *options, graze_hits *out), (entities, options, out), )
FUNCTION(graze_entities_sweep, graze_status, (graze_entities *entities,
    const graze_options *options, graze_hits *out), (entities, options, out), )
FUNCTION(graze_world_take_events, graze_status, (graze_world *world, const graze_event **events,
    uint32_t *count), (world, events, count), )
FUNCTION(graze_workspace_size, size_t, (uint32_t capacity), (capacity), )
FUNCTION(graze_workspace_init, graze_status, (void *memory, size_t size, uint32_t capacity,
    graze_workspace **workspace), (memory, size, capacity, workspace), )
FUNCTION(graze_workspace_create, graze_status, (uint32_t capacity, graze_workspace **workspace),
    (capacity, workspace), )
PROCEDURE(graze_workspace_destroy, void, (graze_workspace *workspace), (workspace), )
FUNCTION(graze_workspace_set_jobs, graze_status, (graze_workspace *workspace,
    const graze_jobs *jobs), (workspace, jobs), )
FUNCTION(graze_find_pairs, graze_status, (graze_workspace *workspace, const graze_shapes *a,
    const graze_shapes *b, const graze_options *options, graze_pairs *out), (workspace, a, b,
    options, out), )
FUNCTION(graze_find_contacts, graze_status, (graze_workspace *workspace, const graze_shapes *a,
    const graze_shapes *b, const graze_options *options, graze_hits *out), (workspace, a, b,
    options, out), )
FUNCTION(graze_grid_nearest, graze_status, (const graze_grid *grid, const graze_shapes *shapes,
    const uint32_t *ignored, uint32_t k, graze_real within, const graze_options *options,
    graze_gaps *out), (grid, shapes, ignored, k, within, options, out), )
FUNCTION(graze_find_nearest, graze_status, (graze_workspace *workspace, const graze_shapes *a,
    const graze_shapes *b, uint32_t k, graze_real within, const graze_options *options,
    graze_gaps *out), (workspace, a, b, k, within, options, out), )
FUNCTION(graze_shape_overlap, graze_status, (const graze_shape *a, const graze_shape *b,
    const graze_assets *assets, const graze_options *options, uint32_t *overlaps), (a, b, assets,
    options, overlaps), )
FUNCTION(graze_shape_contains, graze_status, (const graze_shape *a, const graze_shape *b,
    const graze_assets *assets, const graze_options *options, uint32_t *contains), (a, b, assets,
    options, contains), )
FUNCTION(graze_shape_contact, graze_status, (const graze_shape *a, const graze_shape *b,
    const graze_assets *assets, const graze_options *options, graze_hit *hit), (a, b, assets,
    options, hit), )
FUNCTION(graze_shape_sweep, graze_status, (const graze_shape *a, const graze_shape *b,
    const graze_assets *assets, const graze_options *options, graze_hit *hit), (a, b, assets,
    options, hit), )
#if HAS_SPRITES
FUNCTION(graze_pixel_mask_size, size_t, (const graze_pixel_mask_desc *desc), (desc), )
#endif
#if HAS_SPRITES
FUNCTION(graze_pixel_mask_init, graze_status, (void *memory, size_t size,
    const graze_pixel_mask_desc *desc, const graze_pixel_mask **pixel_mask), (memory, size, desc,
    pixel_mask), )
#endif
#if HAS_SPRITES
FUNCTION(graze_pixel_mask_create, graze_status, (const graze_pixel_mask_desc *desc,
    const graze_pixel_mask **pixel_mask), (desc, pixel_mask), )
#endif
#if HAS_SPRITES
PROCEDURE(graze_pixel_mask_destroy, void, (const graze_pixel_mask *pixel_mask), (pixel_mask), )
#endif
#if HAS_SPRITES
FUNCTION(graze_pixel_mask_bounds, graze_status, (const graze_pixel_mask *pixel_mask,
    graze_pixel_rect *bounds), (pixel_mask, bounds), )
#endif
#if HAS_SPRITES
FUNCTION(graze_pixel_mask_is_solid, uint32_t, (const graze_pixel_mask *pixel_mask, int32_t column,
    int32_t row), (pixel_mask, column, row), )
#endif
#if HAS_SPRITES
FUNCTION(graze_first_pixel, graze_status, (const graze_shapes *sprites, const graze_shapes *points,
    const graze_pairs *list, const graze_options *options, int32_t *column, int32_t *row,
    uint32_t capacity), (sprites, points, list, options, column, row, capacity), )
#endif
#if HAS_SPRITES
FUNCTION(graze_overlap_area, graze_status, (const graze_shapes *sprites, const graze_shapes *others,
    const graze_pairs *list, const graze_options *options, graze_real *area, uint32_t capacity),
    (sprites, others, list, options, area, capacity), )
#endif
FUNCTION(graze_world_query, graze_status, (graze_world *world, const graze_targets *targets,
    const graze_shapes *shapes, const graze_options *options, graze_pairs *out), (world, targets,
    shapes, options, out), )
FUNCTION(graze_world_pick, graze_status, (graze_world *world, const graze_targets *targets,
    const graze_shapes *shapes, const graze_options *options, graze_pairs *out), (world, targets,
    shapes, options, out), )
FUNCTION(graze_world_cast, graze_status, (graze_world *world, const graze_targets *targets,
    const graze_shapes *shapes, const graze_options *options, graze_hits *out), (world, targets,
    shapes, options, out), )
FUNCTION(graze_world_cast_all, graze_status, (graze_world *world, const graze_targets *targets,
    const graze_shapes *shapes, const graze_options *options, graze_hits *out), (world, targets,
    shapes, options, out), )
FUNCTION(graze_world_nearest, graze_status, (graze_world *world, const graze_targets *targets,
    const graze_shapes *shapes, uint32_t k, graze_real within, const graze_options *options,
    graze_gaps *out), (world, targets, shapes, k, within, options, out), )
FUNCTION(graze_body_contact, graze_status, (graze_world *world, graze_body a, uint32_t a_slots,
    graze_body b, uint32_t b_slots, const graze_options *options, graze_event *hit), (world, a,
    a_slots, b, b_slots, options, hit), )
FUNCTION(graze_respond, graze_status, (const graze_hits *hits, const graze_response *response,
    const graze_response_side *a, const graze_response_side *b), (hits, response, a, b), )
FUNCTION(graze_relationship_add, graze_status, (graze_world *world,
    const graze_relationship_desc *desc, uint32_t *relationship), (world, desc, relationship),
    WATCH_CALLBACK_OF(desc);)
FUNCTION(graze_relationship_set_enabled, graze_status, (graze_world *world, uint32_t relationship,
    uint32_t enabled), (world, relationship, enabled), )
FUNCTION(graze_relationship_run, graze_status, (graze_world *world, uint32_t relationship,
    const graze_options *options, graze_needs *needs), (world, relationship, options, needs), )
FUNCTION(graze_relationship_apply, graze_status, (graze_world *world, uint32_t relationship,
    graze_body a, graze_body b, graze_event *hit), (world, relationship, a, b, hit), )
FUNCTION(graze_relationship_report, graze_status, (const graze_world *world, uint32_t relationship,
    graze_report *report), (world, relationship, report), )
FUNCTION(graze_shape_swing, graze_status, (const graze_shape *a, const graze_turn *turn,
    const graze_shape *b, const graze_assets *assets, const graze_options *options, graze_hit *hit),
    (a, turn, b, assets, options, hit), )
FUNCTION(graze_swing, graze_status, (const graze_shapes *a, const graze_turn *turns,
    const graze_shapes *b, const graze_pairs *list, const graze_options *options, graze_hits *out),
    (a, turns, b, list, options, out), )
FUNCTION(graze_grid_swing, graze_status, (const graze_grid *grid, const graze_shapes *shapes,
    const graze_turn *turns, const uint32_t *ignored, const graze_options *options,
    graze_hits *out), (grid, shapes, turns, ignored, options, out), )
FUNCTION(graze_grid_swing_all, graze_status, (const graze_grid *grid, const graze_shapes *shapes,
    const graze_turn *turns, const uint32_t *ignored, const graze_options *options,
    graze_hits *out), (grid, shapes, turns, ignored, options, out), )
FUNCTION(graze_make_points, graze_status, (const graze_real *x, const graze_real *y, uint32_t count,
    graze_shapes *made), (x, y, count, made), )
FUNCTION(graze_make_circles, graze_status, (const graze_real *x, const graze_real *y,
    const graze_real *radius, uint32_t count, graze_shapes *made), (x, y, radius, count, made), )
FUNCTION(graze_make_boxes, graze_status, (const graze_real *min_x, const graze_real *min_y,
    const graze_real *max_x, const graze_real *max_y, uint32_t count, graze_shapes *made), (min_x,
    min_y, max_x, max_y, count, made), )
FUNCTION(graze_make_segments, graze_status, (const graze_real *x0, const graze_real *y0,
    const graze_real *x1, const graze_real *y1, uint32_t count, graze_shapes *made), (x0, y0, x1,
    y1, count, made), )
FUNCTION(graze_make_capsules, graze_status, (const graze_real *x0, const graze_real *y0,
    const graze_real *x1, const graze_real *y1, const graze_real *radius, uint32_t count,
    graze_shapes *made), (x0, y0, x1, y1, radius, count, made), )
FUNCTION(graze_make_rotated_boxes, graze_status, (const graze_real *x, const graze_real *y,
    const graze_real *half_width, const graze_real *half_height, uint32_t count,
    graze_shapes *made), (x, y, half_width, half_height, count, made), )
FUNCTION(graze_make_polygons, graze_status, (const graze_real *x, const graze_real *y,
    const uint32_t *outline, const graze_assets *assets, uint32_t count, graze_shapes *made), (x, y,
    outline, assets, count, made), )
FUNCTION(graze_make_sprites, graze_status, (const graze_real *x, const graze_real *y,
    const uint32_t *pixel_mask, const graze_assets *assets, uint32_t count, graze_shapes *made), (x,
    y, pixel_mask, assets, count, made), )
FUNCTION(graze_make_one, graze_status, (const graze_shape *shape, graze_shapes *made), (shape,
    made), )
FUNCTION(graze_make_field_at, graze_status, (const void *first, graze_field_type type,
    uint32_t stride, graze_field *made), (first, type, stride, made), )
FUNCTION(graze_make_point, graze_status, (graze_real x, graze_real y, graze_shape *made), (x, y,
    made), )
FUNCTION(graze_make_circle, graze_status, (graze_real x, graze_real y, graze_real radius,
    graze_shape *made), (x, y, radius, made), )
FUNCTION(graze_make_box, graze_status, (graze_real min_x, graze_real min_y, graze_real max_x,
    graze_real max_y, graze_shape *made), (min_x, min_y, max_x, max_y, made), )
FUNCTION(graze_make_segment, graze_status, (graze_real x0, graze_real y0, graze_real x1,
    graze_real y1, graze_shape *made), (x0, y0, x1, y1, made), )
FUNCTION(graze_make_capsule, graze_status, (graze_real x0, graze_real y0, graze_real x1,
    graze_real y1, graze_real radius, graze_shape *made), (x0, y0, x1, y1, radius, made), )
FUNCTION(graze_make_rotated_box, graze_status, (graze_real x, graze_real y, graze_real half_width,
    graze_real half_height, graze_shape *made), (x, y, half_width, half_height, made), )
FUNCTION(graze_make_polygon, graze_status, (graze_real x, graze_real y, uint32_t outline,
    graze_shape *made), (x, y, outline, made), )
FUNCTION(graze_make_sprite, graze_status, (graze_real x, graze_real y, uint32_t pixel_mask,
    graze_shape *made), (x, y, pixel_mask, made), )
FUNCTION(graze_make_pairs_into, graze_status, (uint32_t *a, uint32_t *b, uint32_t capacity,
    graze_pairs *made), (a, b, capacity, made), )
FUNCTION(graze_make_hits_into, graze_status, (uint32_t *a, uint32_t *b, uint32_t capacity,
    graze_hits *made), (a, b, capacity, made), )
FUNCTION(graze_make_gaps_into, graze_status, (uint32_t *a, uint32_t *b, uint32_t capacity,
    graze_gaps *made), (a, b, capacity, made), )
