using System.Diagnostics.CodeAnalysis;
using System.Numerics;

namespace Graze;

/// <summary>A level as the Tiled editor saves it, in its own pixels with y down.</summary>
/// <remarks>It needs the library graze-tiled, which the package does not hold. Each part keeps the level's memory.
/// </remarks>
[SuppressMessage("Design", "CA1001", Justification = "Its parts may outlive it, so only the collector frees it.")]
public sealed unsafe class TiledLevel
{
    private readonly LoadedLevel loaded;
    private readonly Dictionary<nint, TiledItem> items = [];
    private readonly Columns solids, triggers;

    /// <summary>Loads a .tmx, .tmj or .json map.</summary>
    /// <exception cref="GrazeException">Its message names the file, the line and the cause.</exception>
    /// <exception cref="DllNotFoundException">The loader's library is not there.</exception>
    public TiledLevel(string path, TiledOptions? options = null)
    {
        Checks.NotNull(path);
        loaded = new(path, options ?? new());
        CTiledLevel* level = loaded.Level;
        Scenery = new(*level->scenery, loaded);
        Assets = new(*level->assets, loaded);
        CellSize = new(level->cell_width, level->cell_height);
        Map = Item(level->map)!;
        Layers = Each(level->layer_count, k => Item(level->layers[k])!);
        Objects = Each(level->object_count, k => Item(level->objects[k])!);
        Maps = Each(level->map_count, k => MapOf(level->maps + k));
        Shapes = Each(level->shape_count, k => ShapeOf(level->shapes[k]));
        solids = new([.. Shapes.Take(level->solids.count)]);
        triggers = new([.. Shapes.Skip(level->solids.count)]);
    }

    /// <summary>All that is solid. A hit's Source is an index in Maps, and on a solid its Index in Shapes.</summary>
    public Scenery Scenery { get; }
    /// <summary>The tile layers. Those with only triggers come last.</summary>
    public IReadOnlyList<TiledMap> Maps { get; }
    /// <summary>The shapes of objects: the solids, and then the triggers.</summary>
    public IReadOnlyList<TiledShape> Shapes { get; }
    /// <summary>The first of those, as a set.</summary>
    public Shapes Solids => solids.View(Assets);
    /// <summary>The rest. A trigger's flags are its layer.</summary>
    public Shapes Triggers => triggers.View(Assets) with { Layer = triggers.Flags };
    /// <summary>The outlines of their polygons.</summary>
    public Assets Assets { get; }
    /// <summary>The map itself, for its bounds and properties.</summary>
    public TiledItem Map { get; }
    /// <summary>The layers and groups, in the file's order.</summary>
    public IReadOnlyList<TiledItem> Layers { get; }
    /// <summary>All the objects, whether they collide or not.</summary>
    public IReadOnlyList<TiledItem> Objects { get; }
    /// <summary>The width and height of a cell.</summary>
    public Vector2 CellSize { get; }

    private static T[] Each<T>(int count, Func<int, T> make) => [.. Enumerable.Range(0, count).Select(make)];

    /// <summary>The same object each time, so that items can be compared.</summary>
    private TiledItem? Item(CTiledItem* item)
    {
        if (item is null) return null;
        if (!items.TryGetValue((nint)item, out TiledItem? known))
            items[(nint)item] = known = new(loaded, item, Item(item->parent), Item(item->tile));
        return known;
    }

    private TiledMap MapOf(CTiledMap* map) => new(
        new(map->map, map->desc, loaded), Item(map->layer)!, Each(map->desc.tile_count, id => Item(map->tiles + id)!));

    private TiledShape ShapeOf(in CTiledShape c) =>
        new(c.shape, Item(c.owner)!, Item(c.layer)!, c.trigger, (Direction)c.one_way, c.droppable != 0);

    /// <summary>A copy, since a span into the loader's memory would not keep it.</summary>
    private sealed class Columns(TiledShape[] rows)
    {
        private readonly ShapeKind[] kinds = Of(rows, s => s.Kind);
        private readonly float[] x0 = Of(rows, s => s.X0), y0 = Of(rows, s => s.Y0), radius = Of(rows, s => s.Radius);
        private readonly float[] x1 = Of(rows, s => s.X1), y1 = Of(rows, s => s.Y1);
        private readonly float[] cosine = Of(rows, s => s.Cosine), sine = Of(rows, s => s.Sine);
        private readonly int[] asset = Of(rows, s => s.Asset);

        public uint[] Flags { get; } = Array.ConvertAll(rows, row => row.Trigger);

        public Shapes View(Assets assets) => Graze.Shapes.Mixed(kinds, x0, y0, x1, y1, radius) with
        {
            Cosine = cosine,
            Sine = sine,
            Asset = asset,
            Assets = assets,
        };

        private static T[] Of<T>(TiledShape[] rows, Func<Shape, T> field) =>
            Array.ConvertAll(rows, row => field(row.Shape));
    }
}
