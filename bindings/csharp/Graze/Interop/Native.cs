using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

[assembly: DisableRuntimeMarshalling]

namespace Graze;

/// <summary>The functions of include/graze, under their C names. Tests compare each with its header.</summary>
internal static unsafe partial class Native
{
    private const string Library = "libgraze";

    [LibraryImport(Library)]
    public static partial int graze_version();
    [LibraryImport(Library)]
    public static partial nint graze_status_message(Status status);
    [LibraryImport(Library)]
    public static partial int graze_backend_at(int rank);
    [LibraryImport(Library)]
    public static partial nint graze_backend_name(int backend);

    [LibraryImport(Library)]
    public static partial Status graze_overlap(
        CShapes* a, CShapes* b, in CPairs list, in CollisionOptions options, ref CPairs found);
    [LibraryImport(Library)]
    public static partial Status graze_overlap_bits(
        CShapes* a, CShapes* b, in CPairs list, in CollisionOptions options, uint* bits, int words);
    [LibraryImport(Library)]
    public static partial Status graze_contains(
        CShapes* a, CShapes* b, in CPairs list, in CollisionOptions options, ref CPairs found);
    [LibraryImport(Library)]
    public static partial Status graze_contains_bits(
        CShapes* a, CShapes* b, in CPairs list, in CollisionOptions options, uint* bits, int words);
    [LibraryImport(Library)]
    public static partial Status graze_contact(
        CShapes* a, CShapes* b, in CPairs list, in CollisionOptions options, ref CHits hits);
    [LibraryImport(Library)]
    public static partial Status graze_sweep(
        CShapes* a, CShapes* b, in CPairs list, in CollisionOptions options, ref CHits hits);
    [LibraryImport(Library)]
    public static partial Status graze_find_bad(CShapes* shapes, in CollisionOptions options, CIndices* bad);

    [LibraryImport(Library)]
    public static partial Status graze_shape_overlap(
        in Shape a, in Shape b, CAssets* assets, in CollisionOptions options, out uint overlaps);
    [LibraryImport(Library)]
    public static partial Status graze_shape_contains(
        in Shape a, in Shape b, CAssets* assets, in CollisionOptions options, out uint contains);
    [LibraryImport(Library)]
    public static partial Status graze_shape_contact(
        in Shape a, in Shape b, CAssets* assets, in CollisionOptions options, out CHit hit);
    [LibraryImport(Library)]
    public static partial Status graze_shape_sweep(
        in Shape a, in Shape b, CAssets* assets, in CollisionOptions options, out CHit hit);

    [LibraryImport(Library)]
    public static partial Status graze_distance(
        CShapes* a, CShapes* b, in CPairs list, float within, in CollisionOptions options, ref CGaps gaps);
    [LibraryImport(Library)]
    public static partial Status graze_shape_distance(
        in Shape a, in Shape b, CAssets* assets, float within, in CollisionOptions options, out CGap gap);

    [LibraryImport(Library)]
    public static partial Status graze_bounds(CShapes* shapes, in CollisionOptions options, in CBoxColumns boxes);
    [LibraryImport(Library)]
    public static partial Status graze_inflate(
        CShapes* shapes, float byX, float byY, in CollisionOptions options, in CBoxColumns boxes);
    [LibraryImport(Library)]
    public static partial Status graze_intersection(
        CShapes* a, CShapes* b, in CollisionOptions options, in CBoxColumns boxes);
    [LibraryImport(Library)]
    public static partial Status graze_union(CShapes* a, CShapes* b, in CollisionOptions options, in CBoxColumns boxes);
    [LibraryImport(Library)]
    public static partial Status graze_pack_boxes(in CRectangles rectangles, in CBoxColumns boxes);
    [LibraryImport(Library)]
    public static partial Status graze_pack_column(void* first, FieldType type, int stride, int count, float* column);

    [LibraryImport(Library)]
    public static partial nuint graze_outline_size(int count);
    [LibraryImport(Library)]
    public static partial Status graze_outline_init(
        void* memory, nuint size, float* x, float* y, int count, out nint outline);
    [LibraryImport(Library)]
    public static partial Status graze_outline_points(Outline outline, out CShapes points);

    [LibraryImport(Library)]
    public static partial nuint graze_pixel_mask_size(in CPixelMaskDesc desc);
    [LibraryImport(Library)]
    public static partial Status graze_pixel_mask_init(void* memory, nuint size, in CPixelMaskDesc desc, out nint mask);
    [LibraryImport(Library)]
    public static partial Status graze_pixel_mask_bounds(PixelMask mask, out PixelRect bounds);
    [LibraryImport(Library)]
    public static partial uint graze_pixel_mask_is_solid(PixelMask mask, int column, int row);
    [LibraryImport(Library)]
    public static partial Status graze_first_pixel(
        CShapes* a, CShapes* b, in CPairs list, in CollisionOptions options, int* column, int* row, int capacity);
    [LibraryImport(Library)]
    public static partial Status graze_overlap_area(
        CShapes* a, CShapes* b, in CPairs list, in CollisionOptions options, float* area, int capacity);

    [LibraryImport(Library)]
    public static partial nuint graze_grid_size(int capacity);
    [LibraryImport(Library)]
    public static partial Status graze_grid_init(void* memory, nuint size, int capacity, out nint grid);
    [LibraryImport(Library)]
    public static partial Status graze_grid_build(Grid grid, CShapes* shapes, in CollisionOptions options);
    [LibraryImport(Library)]
    public static partial Status graze_grid_pairs(Grid grid, in CollisionOptions options, ref CPairs found);
    [LibraryImport(Library)]
    public static partial Status graze_grid_query(
        Grid grid, CShapes* shapes, in CollisionOptions options, ref CPairs found);
    [LibraryImport(Library)]
    public static partial Status graze_grid_pick(
        Grid grid, CShapes* shapes, in CollisionOptions options, ref CPairs found);
    [LibraryImport(Library)]
    public static partial Status graze_grid_cast(
        Grid grid, CShapes* shapes, int* ignored, in CollisionOptions options, ref CHits hits);
    [LibraryImport(Library)]
    public static partial Status graze_grid_nearest(
        Grid grid, CShapes* shapes, int* ignored, int k, float within, in CollisionOptions options, ref CGaps gaps);
    [LibraryImport(Library)]
    public static partial Status graze_grid_cast_all(
        Grid grid, CShapes* shapes, int* ignored, in CollisionOptions options, ref CHits hits);
    [LibraryImport(Library)]
    public static partial Status graze_grid_cast_any(
        Grid grid, CShapes* shapes, int* ignored, in CollisionOptions options, uint* bits, int words);

    [LibraryImport(Library)]
    public static partial Status graze_shape_swing(
        in Shape a, Turn* turn, in Shape b, CAssets* assets, in CollisionOptions options, out CHit hit);
    [LibraryImport(Library)]
    public static partial Status graze_swing(
        CShapes* a, Turn* turns, CShapes* b, in CPairs list, in CollisionOptions options, ref CHits hits);
    [LibraryImport(Library)]
    public static partial Status graze_grid_swing(
        Grid grid, CShapes* shapes, Turn* turns, int* ignored, in CollisionOptions options, ref CHits hits);
    [LibraryImport(Library)]
    public static partial Status graze_grid_swing_all(
        Grid grid, CShapes* shapes, Turn* turns, int* ignored, in CollisionOptions options, ref CHits hits);

    [LibraryImport(Library)]
    public static partial nuint graze_entities_size(int capacity);
    [LibraryImport(Library)]
    public static partial Status graze_entities_init(
        void* memory, nuint size, int capacity, CAssets* assets, out nint entities);
    [LibraryImport(Library)]
    public static partial Status graze_entities_add(Entities entities, in Shape shape, out ulong entity);
    [LibraryImport(Library)]
    public static partial Status graze_entities_set(Entities entities, ulong entity, in Shape shape);
    [LibraryImport(Library)]
    public static partial Status graze_entities_set_layers(Entities entities, ulong entity, uint layer, uint mask);
    [LibraryImport(Library)]
    public static partial Status graze_entities_set_active(Entities entities, ulong entity, int active);
    [LibraryImport(Library)]
    public static partial Status graze_entities_remove(Entities entities, ulong entity);
    [LibraryImport(Library)]
    public static partial Status graze_entities_row(Entities entities, ulong entity, out int row);
    [LibraryImport(Library)]
    public static partial Status graze_entities_at(Entities entities, int row, out ulong entity);
    [LibraryImport(Library)]
    public static partial Status graze_entities_columns(Entities entities, out CEntityColumns columns);
    [LibraryImport(Library)]
    public static partial Status graze_entities_shapes(Entities entities, out CShapes shapes);
    [LibraryImport(Library)]
    public static partial Status graze_entities_pairs(Entities entities, in CollisionOptions options, ref CPairs found);
    [LibraryImport(Library)]
    public static partial Status graze_entities_contacts(
        Entities entities, in CollisionOptions options, ref CHits hits);
    [LibraryImport(Library)]
    public static partial Status graze_entities_sweep(Entities entities, in CollisionOptions options, ref CHits hits);

    [LibraryImport(Library)]
    public static partial nuint graze_workspace_size(int capacity);

    [LibraryImport(Library)]
    public static partial Status graze_workspace_init(void* memory, nuint size, int capacity, out nint workspace);

    [LibraryImport(Library)]
    public static partial Status graze_find_pairs(
        Workspace workspace, CShapes* a, CShapes* b, in CollisionOptions options, ref CPairs pairs);

    [LibraryImport(Library)]
    public static partial Status graze_find_nearest(
        Workspace workspace, CShapes* a, CShapes* b, int k, float within, in CollisionOptions options, ref CGaps gaps);
    [LibraryImport(Library)]
    public static partial Status graze_find_contacts(
        Workspace workspace, CShapes* a, CShapes* b, in CollisionOptions options, ref CHits hits);

    [LibraryImport(Library)]
    public static partial Status graze_workspace_set_jobs(Workspace workspace, in CJobs jobs);

    [LibraryImport(Library)]
    public static partial Status graze_grid_set_jobs(Grid grid, in CJobs jobs);

    [LibraryImport(Library)]
    public static partial Status graze_entities_set_jobs(Entities entities, in CJobs jobs);

    [LibraryImport(Library)]
    public static partial Status graze_world_set_jobs(World world, in CJobs jobs);

    [LibraryImport(Library)]
    public static partial nuint graze_tile_map_size(in CTileMapDesc desc);
    [LibraryImport(Library)]
    public static partial Status graze_tile_map_init(void* memory, nuint size, in CTileMapDesc desc, out nint map);
    [LibraryImport(Library)]
    public static partial Status graze_tile_map_locate(TileMap map, float x, float y, out int column, out int row);
    [LibraryImport(Library)]
    public static partial Status graze_tile_map_get(TileMap map, int column, int row, out int id);
    [LibraryImport(Library)]
    public static partial Status graze_tile_map_set(TileMap map, int column, int row, int id);
    [LibraryImport(Library)]
    public static partial Status graze_tile_map_set_at(TileMap map, float x, float y, int id);
    [LibraryImport(Library)]
    public static partial Status graze_tile_map_set_ring(
        TileMap map, int column, int row, int columns, int rows, int id);
    [LibraryImport(Library)]
    public static partial Status graze_tile_map_query(
        TileMap map, CShapes* shapes, in TileOptions options, ref CPairs found);
    [LibraryImport(Library)]
    public static partial Status graze_tile_map_pick(
        TileMap map, CShapes* points, in TileOptions options, ref CPairs found);
    [LibraryImport(Library)]
    public static partial Status graze_tile_map_contact(
        TileMap map, CShapes* shapes, in TileOptions options, ref CHits hits);
    [LibraryImport(Library)]
    public static partial Status graze_tile_map_sweep(
        TileMap map, CShapes* shapes, in TileOptions options, ref CHits hits);

    [LibraryImport(Library)]
    public static partial Status graze_move(
        in CScenery scenery, in Character character, in MoveOptions options, out MoveResult result);
    [LibraryImport(Library)]
    public static partial Status graze_move_each(
        in CScenery scenery, in CCharacters characters, in MoveOptions options, CMoveColumns* results);

    [LibraryImport(Library)]
    public static partial nuint graze_world_size(in CWorldDesc desc);
    [LibraryImport(Library)]
    public static partial Status graze_world_init(void* memory, nuint size, in CWorldDesc desc, out nint world);
    [LibraryImport(Library)]
    public static partial Status graze_world_advance(World world, float dt);
    [LibraryImport(Library)]
    public static partial Status graze_world_step(World world, in CollisionOptions options, out Needs needs);
    [LibraryImport(Library)]
    public static partial Status graze_world_take_events(World world, out CEvent* events, out int count);
    [LibraryImport(Library)]
    public static partial nuint graze_world_snapshot_size(World world);
    [LibraryImport(Library)]
    public static partial Status graze_world_save(World world, byte* memory, nuint size);
    [LibraryImport(Library)]
    public static partial Status graze_world_restore(World world, byte* memory, nuint size);
    [LibraryImport(Library)]
    public static partial Status graze_world_draw(World world, uint kinds, Shape* view, ref CLines lines);
    [LibraryImport(Library)]
    public static partial Status graze_world_query(
        World world, in CTargets targets, CShapes* shapes, in CollisionOptions options, ref CPairs found);
    [LibraryImport(Library)]
    public static partial Status graze_world_pick(
        World world, in CTargets targets, CShapes* shapes, in CollisionOptions options, ref CPairs found);
    [LibraryImport(Library)]
    public static partial Status graze_world_cast(
        World world, in CTargets targets, CShapes* shapes, in CollisionOptions options, ref CHits hits);
    [LibraryImport(Library)]
    public static partial Status graze_world_nearest(World world, in CTargets targets, CShapes* shapes, int k,
        float within, in CollisionOptions options, ref CGaps gaps);
    [LibraryImport(Library)]
    public static partial Status graze_world_cast_all(
        World world, in CTargets targets, CShapes* shapes, in CollisionOptions options, ref CHits hits);

    [LibraryImport(Library)]
    public static partial Status graze_body_add(World world, int group, in CBodyDesc desc, out ulong body);
    [LibraryImport(Library)]
    public static partial Status graze_body_remove(World world, ulong body);
    [LibraryImport(Library)]
    public static partial Status graze_body_get(World world, ulong body, out CBodyState state);
    [LibraryImport(Library)]
    public static partial Status graze_body_set_position(World world, ulong body, float x, float y);
    [LibraryImport(Library)]
    public static partial Status graze_body_teleport(World world, ulong body, float x, float y);
    [LibraryImport(Library)]
    public static partial Status graze_body_set_velocity(World world, ulong body, float vx, float vy);
    [LibraryImport(Library)]
    public static partial Status graze_body_set_turn(World world, ulong body, float cosine, float sine);
    [LibraryImport(Library)]
    public static partial Status graze_body_set_spin(World world, ulong body, float spin);
    [LibraryImport(Library)]
    public static partial Status graze_body_get_turn(
        World world, ulong body, out float cosine, out float sine, out float spin);
    [LibraryImport(Library)]
    public static partial Status graze_body_set_user(World world, ulong body, ulong user);
    [LibraryImport(Library)]
    public static partial Status graze_body_set_layers(World world, ulong body, uint layer, uint mask);
    [LibraryImport(Library)]
    public static partial Status graze_body_set_active(World world, ulong body, int active);
    [LibraryImport(Library)]
    public static partial Status graze_body_set_drop_through(World world, ulong body, int dropThrough);
    [LibraryImport(Library)]
    public static partial Status graze_body_set_shape(World world, ulong body, int slot, Shape* shape);
    [LibraryImport(Library)]
    public static partial Status graze_body_set_default(World world, ulong body, int slot, int isDefault);
    [LibraryImport(Library)]
    public static partial Status graze_body_get_shape(
        World world, ulong body, int slot, out Shape local, out Shape placed);
    [LibraryImport(Library)]
    public static partial Status graze_body_contact(
        World world, ulong a, uint aSlots, ulong b, uint bSlots, in CollisionOptions options, out CEvent hit);
    [LibraryImport(Library)]
    public static partial Status graze_body_move(
        World world, ulong body, float dx, float dy, in MoveOptions options, out MoveResult result);
    [LibraryImport(Library)]
    public static partial Status graze_body_try_move(
        World world, ulong body, float dx, float dy, in MoveOptions options, out MoveResult result);

    [LibraryImport(Library)]
    public static partial Status graze_group_columns(World world, int group, out CBodyColumns columns);
    [LibraryImport(Library)]
    public static partial Status graze_group_refresh(World world, int group);
    [LibraryImport(Library)]
    public static partial Status graze_group_at(World world, int group, int row, out ulong body);
    [LibraryImport(Library)]
    public static partial Status graze_group_move(
        World world, int group, float* dx, float* dy, int count, in MoveOptions options, CMoveColumns* results);

    [LibraryImport(Library)]
    public static partial Status graze_relationship_add(World world, in CRelationshipDesc desc, out int relationship);
    [LibraryImport(Library)]
    public static partial Status graze_relationship_set_enabled(World world, int relationship, int enabled);
    [LibraryImport(Library)]
    public static partial Status graze_relationship_run(
        World world, int relationship, in CollisionOptions options, out Needs needs);
    [LibraryImport(Library)]
    public static partial Status graze_relationship_apply(
        World world, int relationship, ulong a, ulong b, out CEvent hit);
    [LibraryImport(Library)]
    public static partial Status graze_relationship_report(World world, int relationship, out CReport report);
    [LibraryImport(Library)]
    public static partial Status graze_respond(
        in CHits hits, in Response response, in CResponseSide a, in CResponseSide b);
}
