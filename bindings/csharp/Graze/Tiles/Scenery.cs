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

    private readonly CScenery[] c = Pinned.Array<CScenery>(1);
    private readonly CShapes[] solids = Pinned.Array<CShapes>(1);
    private readonly object? mapMemory;
    private readonly Scenery? more;
    private byte[] columns = [];
    private Assets? assets;
    private Grid? grid;

    /// <summary>Scenery with no solids yet. <paramref name="more"/> adds further layers, up to 16 in all.</summary>
    public Scenery(TileMap? map = null, Scenery? more = null)
    {
        if (map is not null) (c[0].map, mapMemory) = map.Share();
        this.more = more;
        c[0].more = more is null ? null : Pinned.Address(more.c);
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

        int size = checked(count * ColumnWriter.BytesInRow);
        byte[] room = size <= columns.Length ? columns : Pinned.Array<byte>(Math.Max(size, unchecked(2 * size)));
        c[0].grid = count < FewestInGrid ? 0 : BuildGrid(shapes);
        (columns, assets) = (room, shapes.Assets);

        ColumnWriter writer = new(Pinned.Address(columns));
        solids[0] = writer.Copy(shapes);
        c[0].solids = count == 0 ? null : Pinned.Address(solids);
        c[0].one_way = writer.Copy(oneWay);
        c[0].droppable = writer.Copy(droppable);
    }

    /// <summary>Moves one character.</summary>
    public MoveResult Move(in Character character, in MoveOptions options = default)
    {
        Native.graze_move(c[0], character, options, out MoveResult result).Check();
        GC.KeepAlive(this);
        return result;
    }

    /// <summary>Moves each of many.</summary>
    public void Move(in Characters characters, in MoveColumns results, in MoveOptions options = default)
    {
        int count = characters.X.Length;
#pragma warning disable CS8500 // A ref struct is on the stack, so its address can stand for it.
        fixed (MoveColumns* output = &results)
        fixed (float* x = characters.X, y = characters.Y, dx = characters.Dx, dy = characters.Dy)
        fixed (bool* dropThrough = Checks.Optional(characters.DropThrough, count))
        {
            CCharacters each = new() { x = x, y = y, dx = dx, dy = dy, drop_through = dropThrough, count = count };
            Pinning.Pin(characters.Shapes, (scenery: c[0], each, options, output: (nint)output), static (shapes, s) =>
            {
                s.each.shapes = shapes;
                return ((MoveColumns*)s.output)->Pin(s.each.count, s,
                    static (results, s) => Native.graze_move_each(s.scenery, s.each, s.options, results));
            }).Check();
        }
#pragma warning restore CS8500
        GC.KeepAlive(this);
    }

    private nint BuildGrid(in Shapes shapes)
    {
        const int MaxCapacity = 1 << 24;
        Grid next = grid?.Capacity >= shapes.Count ? grid : new(Math.Min(2 * shapes.Count, MaxCapacity));
        next.Build(shapes, new() { Swept = true });
        grid = next;
        return next.DangerousGetHandle();
    }

    /// <summary>Lays columns one after another in pinned memory.</summary>
    private struct ColumnWriter(byte* next)
    {
        /// <summary>Twelve columns of words, and four of bytes.</summary>
        public const int BytesInRow = 12 * 4 + 4;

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
            kind = (uint)shapes.Kind,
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
            active = Copy(shapes.Active),
            kinds = Copy(shapes.Kinds),
            assets = Assets.Address(shapes.Assets),
        };
    }
}
