using static System.Convert;

namespace Graze;

/// <summary>Says what some shapes of a level are. It matches a shape if all that is set, to DrawnOnly, does.</summary>
/// <remarks>With none of the rest set, it leaves the shape out.</remarks>
public sealed record TiledRule
{
    /// <summary>The name of its layer, or of a group that this is in.</summary>
    public string? Layer { get; init; }
    /// <summary>Its own class, or its object's, tile's, tileset's, layer's or a group's.</summary>
    public string? Class { get; init; }
    /// <summary>A property of one of those; the first that has it counts.</summary>
    public string? Property { get; init; }
    /// <summary>The text of that property; null is any but "false", "0" and "".</summary>
    public string? Value { get; init; }
    /// <summary>Only collision shapes drawn on tiles. Otherwise a tile with none is full.</summary>
    public bool DrawnOnly { get; init; }

    /// <summary>It is solid.</summary>
    public bool Solid { get; init; }
    /// <summary>It is solid from one side, in the map, however a tile is flipped.</summary>
    public Direction OneWay { get; init; }
    /// <inheritdoc cref="Tile.Droppable"/>
    public bool Droppable { get; init; }
    /// <summary>The game's own flags. It may be solid as well.</summary>
    public uint Trigger { get; init; }

    internal unsafe CTiledRule ToNative(PinnedMemory memory) => new()
    {
        layer = memory.CopyText(Layer),
        class_name = memory.CopyText(Class),
        property = memory.CopyText(Property),
        value = memory.CopyText(Value),
        drawn_only = ToByte(DrawnOnly),
        solid = ToByte(Solid),
        one_way = (byte)OneWay,
        droppable = ToByte(Droppable),
        trigger = Trigger,
    };
}

/// <summary>How to load a <see cref="TiledLevel"/>.</summary>
public sealed record TiledOptions
{
    /// <summary>The first that matches a shape decides. With none, tiles are solid where they have shapes.</summary>
    public IReadOnlyList<TiledRule> Rules { get; init; } = [];
    /// <summary>For files that are not on a disk: gives the bytes at a path, or null.</summary>
    public Func<string, byte[]?>? Read { get; init; }
    /// <summary>With the path of a tileset, a file that ends in .csv is one layer of its tiles' ids.</summary>
    public string? CsvTileset { get; init; }
    /// <summary>If set, scales the level so that a cell is this wide.</summary>
    public float CellWidth { get; init; }
    /// <summary>Its tile maps can be edited.</summary>
    public bool Editable { get; init; }
}
