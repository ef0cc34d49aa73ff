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

/// <summary>The geometry of a tile id, measured from its cell's min corner and lying within the cell.</summary>
/// <remarks>Vary one with <c>Tile.Full with { OneWay = Direction.MinusY }</c>.</remarks>
public readonly record struct Tile
{
    private readonly TileKind kind;
    private readonly float[]? coordinates;

    private Tile(TileKind kind, IEnumerable<float> coordinates)
    {
        this.kind = kind;
        this.coordinates = Pinned.Copy<float>(coordinates.ToArray());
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

    /// <summary>An outline of up to 32 points, in either winding.</summary>
    public static Tile Polygon(params Vector2[] points) =>
        new(TileKind.Polygon, points.SelectMany(point => new[] { point.X, point.Y }));

    /// <summary>The result points into this tile's coordinates, so keep the tile for as long.</summary>
    internal unsafe CTile ToNative()
    {
        int parts = (coordinates?.Length ?? 0) / (kind == TileKind.Boxes ? 4 : 2);
        return new()
        {
            kind = kind,
            count = byte.CreateSaturating(parts),
            one_way = OneWay,
            droppable = Droppable,
            trigger = Trigger,
            coordinates = parts == 0 ? null : Pinned.Address(coordinates!),
        };
    }
}
