// The structs of include/graze that users do not see, under their C field names. Tests compare each with C.
#pragma warning disable CS0649 // C assigns fields too.

namespace Graze;

internal unsafe struct CAssets
{
    public nint* outlines, pixel_masks;
    public int outline_count, pixel_mask_count;
    public nint reserved0, reserved1;
}

internal unsafe struct CShapes
{
    public uint kind;
    public int count;
    public float* x0, y0, x1, y1, radius, cosine, sine, dx, dy;
    public int* asset;
    public uint* layer, mask;
    public bool* active;
    public ShapeKind* kinds;
    public CAssets* assets;
    public nint reserved0, reserved1, reserved2;
}

internal unsafe struct CPairs
{
    public int* a, b;
    public int capacity, count;
    public long total;
}

internal unsafe struct CHits
{
    public int* a, b;
    public Outcome* outcome;
    public float* t, nx, ny, depth, x, y;
    public nint reserved0, reserved1, reserved2;
    public int capacity, count;
    public long total;
}

internal struct CHit
{
    public uint outcome;
    public float t, nx, ny, depth, x, y;
    public uint reserved;
}

internal unsafe struct CGaps
{
    public int* a, b;
    public float* distance, ax, ay, bx, by;
    public nint reserved0, reserved1, reserved2;
    public int capacity, count;
    public long total;
}

internal struct CGap
{
    public float distance, ax, ay, bx, by;
    public uint reserved0, reserved1, reserved2;
}

internal unsafe struct CIndices
{
    public int* index;
    public int capacity, count;
    public long total;
}

internal unsafe struct CBoxColumns
{
    public float* x0, y0, x1, y1;
    public int capacity;
}

internal enum FieldType { Real, Float, Int32, Int16 }

internal unsafe struct CRectangles
{
    public void* x, y, width, height;
    public FieldType type;
    public int stride, count;
    public uint reserved;
}

internal unsafe struct CEntityColumns
{
    public float* x0, y0, x1, y1, radius, cosine, sine, dx, dy;
    public int* asset;
    public uint* layer, mask;
    public bool* active;
    public ShapeKind* kinds;
    public nint reserved0, reserved1;
}

internal unsafe struct CPixelMaskDesc
{
    public void* pixels;
    public int width, height, stride;
    public PixelRect source;
    public float origin_x, origin_y;
    public PixelFormat format;
    public byte min_alpha, in_place, reserved_flag;
    public fixed uint reserved[4];
}

internal enum TileKind : byte { Empty, Full, Boxes, Polygon }

internal unsafe struct CTile
{
    public TileKind kind;
    public byte count;
    public Direction one_way;
    public bool droppable;
    public uint trigger;
    public float* coordinates;
    public nint reserved;
}

internal unsafe struct CTileMapDesc
{
    public int columns, rows;
    public float origin_x, origin_y, cell_width, cell_height;
    public byte* cells;
    public CTile* tiles;
    public int tile_count;
    public bool editable;
    public fixed byte reserved_flags[3];
    public fixed uint reserved[4];
}

internal unsafe struct CScenery
{
    public nint map;
    public CShapes* solids;
    public Direction* one_way;
    public bool* droppable;
    public nint grid;
    public CScenery* more;
    public nint reserved0, reserved1;
}

internal unsafe struct CCharacters
{
    public CShapes* shapes;
    public float* x, y, dx, dy;
    public bool* drop_through;
    public int count;
    public nint reserved0, reserved1;
}

internal unsafe struct CMoveColumns
{
    public float* x, y, dx, dy;
    public MoveFlags* flags;
    public float* ground_nx, ground_ny, ground_dx, ground_dy;
    public MoveResult* whole;
    public nint reserved0, reserved1;
}

internal unsafe struct CGroupDesc
{
    public int bodies, extra_shapes;
    public ShapeKind kind;
    public bool is_static, solid_grid, turns;
    public fixed uint reserved[3];
}

internal unsafe struct CWorldDesc
{
    public CGroupDesc* groups;
    public CAssets* assets;
    public int group_count, relationships, pairs, events, up;
    public float floor_cosine;
    public fixed uint reserved[6];
}

internal unsafe struct CBodyDesc
{
    public Shape shape;
    public ulong user;
    public float x, y, vx, vy;
    public uint layer, ignored_layers;
    public bool inactive, drop_through;
    public fixed byte reserved_flags[2];
    public fixed uint reserved[3];
}

internal unsafe struct CBodyState
{
    public ulong user, ground;
    public float x, y, last_x, last_y, vx, vy, ground_vx, ground_vy;
    public uint layer, mask, slots, default_slots;
    public bool active, drop_through, grounded, crushed;
    public fixed uint reserved[3];
}

internal unsafe struct CBodyColumns
{
    public float* x, y, last_x, last_y, vx, vy;
    public ulong* user;
    public uint* layer, mask;
    public bool* active, drop_through;
    public float* x0, y0, x1, y1, radius, cosine, sine;
    public int* asset;
    public uint* generation;
    public nint reserved0, reserved1, reserved2, reserved3;
    public int count, bodies;
}

internal unsafe struct CRelationshipDesc
{
    public const int NameSize = 24;

    public fixed byte name[NameSize];
    public nint map;
    public delegate* unmanaged<nint, CEvent*, nint, void> callback;
    public nint context;
    public int first, second;
    public uint first_slots, second_slots;
    public Response response;
    public EventTypes events;
    public bool each_body, both_orders, disabled, manual, touching, either_mask, swept, first_hit_only;
    public Direction one_way;
    public bool droppable;
    public SlopeMode slopes;
    public float snap, push_limit;
    public fixed uint reserved[3];
}

internal unsafe struct CReport
{
    public nint name;
    public long possible, candidates, hits;
    public Needs needs;
    public int tracked, grids_built;
    public bool enabled, overflowed;
    public fixed byte reserved_flags[2];
    public fixed uint reserved[3];
}

internal unsafe struct CEvent
{
    public ulong a, b, a_user, b_user;
    public float nx, ny, depth, t, x, y;
    public int column, row;
    public ushort relationship, tile;
    public EventTypes type;
    public byte a_slot, b_slot;
    public bool is_trigger;
    public fixed uint reserved[2];
}

internal unsafe struct CTargets
{
    public int group;
    public uint slots;
    public ulong ignored;
    public fixed uint reserved[4];
}

internal unsafe struct CResponseSide
{
    public float* x, y, vx, vy, mass;
    public nint reserved0, reserved1;
    public int count;
    public uint reserved_word;
}

internal unsafe struct CLines
{
    public float* x0, y0, x1, y1;
    public LineKinds* kind;
    public nint reserved0, reserved1;
    public int capacity, count;
    public long total;
}
