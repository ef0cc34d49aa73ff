using System.Runtime.InteropServices;

namespace Graze;

/// <summary>A map and solid shapes, and the mover that takes characters through them by exact sweeps.</summary>
/// <remarks>
/// A character ends flush against what stopped it, and never inside anything unless it is crushed. A move changes
/// nothing, so any move can be a test, and many threads may move at once, though not while the solids are set.
/// </remarks>
public sealed unsafe class Scenery
{
    /// <summary>With fewer solids than this, trying them all costs less than a grid.</summary>
    private const int FewestInGrid = 32;

    private readonly PinnedMemory memory = new();
    private readonly CScenery* c;
    private readonly CShapes* solids;
    private readonly object? mapMemory;
    private readonly Scenery? more;
    private Room room = new(0);
    private Assets? assets;
    private Grid? grid;

    /// <summary>Scenery with no solids yet. <paramref name="more"/> adds further layers, up to 16 in all.</summary>
    public Scenery(TileMap? map = null, Scenery? more = null)
    {
        c = memory.New<CScenery>();
        solids = memory.New<CShapes>();
        if (map is not null) (c->map, mapMemory) = map.Share();
        this.more = more;
        c->more = Address(more);
    }

    /// <summary>Layers that lie in memory which <paramref name="owner"/> keeps.</summary>
    internal Scenery(in CScenery layers, object owner) : this()
    {
        *c = layers;
        mapMemory = owner;
    }

    /// <summary>Replaces the solids with a copy of these. It allocates only for more than ever before.</summary>
    /// <param name="shapes">Where they begin the step. They move by their Dx and Dy, and carry characters.</param>
    /// <param name="oneWay">For each, the only way that it pushes; empty is none.</param>
    /// <param name="droppable">For each one-way solid, whether a character may drop through; empty is none.</param>
    public void SetSolids(
        in Shapes shapes, ReadOnlySpan<Direction> oneWay = default, ReadOnlySpan<bool> droppable = default)
    {
        int count = shapes.Count;
        Checks.Optional(oneWay, count);
        Checks.Optional(droppable, count);
        if (count > 0) Collide.FindBad(shapes[..1], default); // Throws for a set that no move would take.

        Room next = count <= room.Rows ? room : new(2L * count);
        c->grid = count < FewestInGrid ? 0 : BuildGrid(shapes);
        (room, assets) = (next, shapes.Assets);

        ColumnWriter writer = new(room.Start);
        *solids = writer.Copy(shapes);
        c->solids = count == 0 ? null : solids;
        c->one_way = (byte*)writer.Copy(oneWay);
        c->droppable = (byte*)writer.Copy(droppable);
        GC.KeepAlive(this);
    }

    /// <summary>Moves one character.</summary>
    public MoveResult Move(in Character character, in MoveOptions options = default)
    {
        MoveResult result;
        fixed (Character* moving = &character)
        fixed (MoveOptions* given = &options)
            Native.graze_move(c, moving, given, &result).Check();
        GC.KeepAlive(this);
        return result;
    }

    /// <summary>Moves each of many. They do not meet each other: for that, see <see cref="Crowd"/>.</summary>
    public void Move(in Characters characters, in MoveColumns results, in MoveOptions options = default)
    {
        characters.Pin(results, (scenery: this, options),
            static (each, results, s) => Native.graze_move_each(s.scenery.c, each, &s.options, results)).Check();
        GC.KeepAlive(this);
    }

    internal static CScenery* Address(Scenery? scenery) => scenery is null ? null : scenery.c;

    private nint BuildGrid(in Shapes shapes)
    {
        const int MaxCapacity = 1 << 24;
        Grid next = grid?.Capacity >= shapes.Count ? grid : new(Math.Min(2 * shapes.Count, MaxCapacity));
        next.Build(shapes, new() { Swept = true });
        grid = next;
        return next.DangerousGetHandle();
    }

    /// <summary>Pinned memory for the columns of so many solids.</summary>
    private readonly struct Room
    {
        /// <summary>Twelve columns of words, and four of bytes.</summary>
        private const int BytesInRow = 12 * 4 + 4;

        private readonly PinnedMemory memory = new();

        public Room(long rows)
        {
            Rows = rows;
            Start = memory.New<byte>(rows * BytesInRow);
        }

        public long Rows { get; }
        public byte* Start { get; }
    }

    /// <summary>Lays columns one after another in pinned memory.</summary>
    private struct ColumnWriter(byte* next)
    {
        public T* Copy<T>(ReadOnlySpan<T> column) where T : unmanaged
        {
            if (column.IsEmpty) return null;
            T* copy = (T*)next;
            column.CopyTo(new(copy, column.Length));
            next += MemoryMarshal.AsBytes(column).Length;
            return copy;
        }

        public CShapes Copy(in Shapes shapes) => new()
        {
            kind = (int)shapes.Kind,
            count = shapes.Count,
            x0 = Copy(shapes.X0),
            y0 = Copy(shapes.Y0),
            x1 = Copy(shapes.X1),
            y1 = Copy(shapes.Y1),
            radius = Copy(shapes.Radius),
            cosine = Copy(shapes.Cosine),
            sine = Copy(shapes.Sine),
            dx = Copy(shapes.Dx),
            dy = Copy(shapes.Dy),
            asset = Copy(shapes.Asset),
            layer = Copy(shapes.Layer),
            mask = Copy(shapes.Mask),
            active = (byte*)Copy(shapes.Active),
            kinds = (byte*)Copy(shapes.Kinds),
            assets = Assets.Address(shapes.Assets),
        };
    }
}
