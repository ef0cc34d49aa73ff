using System.Numerics;

namespace Graze;

/// <summary>A map, or a layer, group, tileset, tile or object in it. What does not apply is zero.</summary>
public sealed unsafe class TiledItem
{
    private readonly LoadedLevel owner;
    private readonly CTiledItem* item;
    private readonly CTiledItem c;

    internal TiledItem(LoadedLevel owner, CTiledItem* item, TiledItem? parent, TiledItem? tile)
    {
        this.item = item;
        (this.owner, c, Parent, Tile) = (owner, *item, parent, tile);
        (Name, Class) = (Native.Text(c.name) ?? "", Native.Text(c.class_name) ?? "");
    }

    /// <summary>Its name, which may be empty.</summary>
    public string Name { get; }
    /// <summary>Its class. An object without one has its tile's.</summary>
    public string Class { get; }
    /// <summary>A layer's group, a tile's tileset, or an object's layer.</summary>
    public TiledItem? Parent { get; }
    /// <summary>What a tile object shows.</summary>
    public TiledItem? Tile { get; }
    /// <summary>Its id, as the editor shows it.</summary>
    public int Id => c.id;
    /// <summary>A tile's, as it is stored where it is used.</summary>
    public int Gid => c.gid;
    /// <summary>An object's position, or a layer's offset.</summary>
    public Vector2 Position => new(c.x, c.y);
    /// <summary>The box round an object, or the map.</summary>
    public Shape Bounds => Shape.Box(c.min_x, c.min_y, c.max_x, c.max_y);
    /// <summary>Whether the editor hides it.</summary>
    public bool IsHidden => c.hidden != 0;

    /// <summary>The text of a property, or of its template's or tile's; or null. A member is as "door.key".</summary>
    public string? Property(string name)
    {
        Checks.NotNull(name);
        fixed (byte* utf8 = System.Text.Encoding.UTF8.GetBytes(name + '\0'))
        {
            string? text = Native.Text(Native.graze_tiled_property(item, utf8));
            GC.KeepAlive(owner);
            return text;
        }
    }
}

/// <summary>A tile layer; or one of its parts, if those of an infinite map lie far apart.</summary>
/// <param name="Map">Each tile that collides has an id for each of its flips, and the rest have 0.</param>
/// <param name="Layer">Its layer.</param>
/// <param name="Tiles">The tile of each of those ids.</param>
public sealed record TiledMap(TileMap Map, TiledItem Layer, IReadOnlyList<TiledItem> Tiles);

/// <summary>One shape of an object.</summary>
/// <param name="Shape">Where it stands. A polygon's outline is in the level's assets.</param>
/// <param name="Owner">Its object.</param>
/// <param name="Layer">Its layer.</param>
/// <param name="Trigger">Its rule's flags; 0 if it is solid.</param>
/// <param name="OneWay">The only way that it pushes.</param>
/// <param name="Droppable">Whether a character may drop through it.</param>
public sealed record TiledShape(
    Shape Shape, TiledItem Owner, TiledItem Layer, uint Trigger, Direction OneWay, bool Droppable);
