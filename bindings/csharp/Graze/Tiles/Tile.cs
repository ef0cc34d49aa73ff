using System.Numerics;

namespace Graze;

/// <summary>A direction along an axis. On a screen whose y grows downward, up is <see cref="MinusY"/>.</summary>
public enum Direction : byte
{
    /// <summary>No direction.</summary>
    None = 0,
    /// <summary>Towards greater x.</summary>
    PlusX = 1,
    /// <summary>Towards lesser x.</summary>
    MinusX = 2,
    /// <summary>Towards greater y.</summary>
    PlusY = 3,
    /// <summary>Towards lesser y.</summary>
    MinusY = 4,
}

/// <summary>How a slope pushes.</summary>
public enum SlopeMode : byte
{
    /// <summary>By the shortest move.</summary>
    Standard = 0,
    /// <summary>A floor slope is a height under the middle of the feet.</summary>
    Platformer = 1,
}

internal enum TileKind : byte { Empty, Full, Boxes, Polygon, Circles, Capsules }

/// <summary>The geometry of a tile id, measured from its cell's min corner. It may overhang the cell.</summary>
/// <remarks>Vary one with <c>Tile.Full with { OneWay = Direction.MinusY }</c>.</remarks>
public readonly record struct Tile
{
    private readonly TileKind kind;
    private readonly float[]? coordinates;
    private Tile[]? Links { get; init; }

    /// <summary>A copy, for compilers without <c>with</c>: <c>new Tile(Tile.Full) { Trigger = 1 }</c>.</summary>
    public Tile(Tile tile) => this = tile;

    private Tile(TileKind kind, IEnumerable<float> coordinates)
    {
        this.kind = kind;
        this.coordinates = coordinates.ToArray();
    }

    /// <summary>Nothing.</summary>
    public static Tile Empty => default;
    /// <summary>The whole cell.</summary>
    public static Tile Full { get; } = new(TileKind.Full, []);

    /// <summary>The only way that it pushes; for a platform to jump through, up.</summary>
    public Direction OneWay { get; init; }
    /// <summary>For a one-way tile: a shape that asks to may drop through.</summary>
    public bool Droppable { get; init; }
    /// <summary>The game's own flags. With any set, the tile is not solid.</summary>
    public uint Trigger { get; init; }

    /// <summary>Up to 32 boxes.</summary>
    public static Tile Boxes(params (float MinX, float MinY, float MaxX, float MaxY)[] boxes) =>
        new(TileKind.Boxes, boxes.SelectMany(box => new[] { box.MinX, box.MinY, box.MaxX, box.MaxY }));

    /// <summary>An outline of up to 255 points, in either winding.</summary>
    public static Tile Polygon(params Vector2[] points) =>
        new(TileKind.Polygon, points.SelectMany(point => new[] { point.X, point.Y }));

    /// <summary>Up to 32 circles.</summary>
    public static Tile Circles(params (Vector2 Centre, float Radius)[] circles) =>
        new(TileKind.Circles, circles.SelectMany(each => new[] { each.Centre.X, each.Centre.Y, each.Radius }));

    /// <summary>Up to 32 capsules. With a radius of 0, one is a segment.</summary>
    public static Tile Capsules(params (Vector2 Start, Vector2 End, float Radius)[] capsules) => new(TileKind.Capsules,
        capsules.SelectMany(each => new[] { each.Start.X, each.Start.Y, each.End.X, each.End.Y, each.Radius }));

    /// <summary>A tile with the geometry of both. Each keeps its own way and flags, so set those first.</summary>
    public Tile And(Tile more) => this with { Links = [.. Links ?? [], more, .. more.Links ?? []] };

    internal unsafe CTile ToNative(PinnedMemory memory)
    {
        CTile* next = null;
        foreach (Tile link in Enumerable.Reverse(Links ?? [])) next = memory.Copy<CTile>([link.ToLink(memory, next)]);
        return ToLink(memory, next);
    }

    private unsafe CTile ToLink(PinnedMemory memory, CTile* next)
    {
        int count = (coordinates?.Length ?? 0) /
            kind switch { TileKind.Boxes => 4, TileKind.Circles => 3, TileKind.Capsules => 5, _ => 2 };
        if (count > byte.MaxValue) throw new GrazeException(Status.TooLarge, $"a tile has {count} shapes or points");
        return new()
        {
            kind = (byte)kind,
            count = (byte)count,
            one_way = (byte)OneWay,
            droppable = Convert.ToByte(Droppable),
            trigger = Trigger,
            coordinates = memory.Copy<float>(coordinates),
            more = next,
        };
    }
}
