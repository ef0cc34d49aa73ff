using System.Numerics;
using System.Runtime.InteropServices;
using static Graze.Native;
using static Graze.Pinning;

namespace Graze;

/// <summary>Options for the queries of a <see cref="TileMap"/>.</summary>
[StructLayout(LayoutKind.Sequential)]
public record struct TileOptions
{
    /// <inheritdoc cref="CollisionOptions.Backend"/>
    public Backend Backend { get; set; }
    /// <inheritdoc cref="CollisionOptions.Touching"/>
    public bool Touching { get; set; }
    /// <summary>How slopes push.</summary>
    public SlopeMode Slopes { get; set; }
    /// <summary>For platformer slopes: PlusY, the default, or MinusY.</summary>
    public Direction Up { get; set; }
    /// <summary>Pass through droppable tiles.</summary>
    public bool DropThrough { get; set; }
    private readonly byte reservedFlag0, reservedFlag1, reservedFlag2;
    /// <summary>Test the tiles with one of these flags, and not the solid ones.</summary>
    public uint Triggers { get; set; }
    private readonly uint reserved0, reserved1, reserved2, reserved3, reserved4;
}

/// <summary>A grid of ids, and a table that gives each id its geometry.</summary>
/// <remarks>
/// Solid tiles act as one shape, with no seams, and outside the map all is empty. In results, A is the shape and B is
/// a cell: see <see cref="CellOf"/>. Many threads may query at once, but not during an edit.
/// </remarks>
public sealed unsafe class TileMap : GrazeHandle
{
    /// <summary>For an id in a map of 32-bit cells, as Tiled stores it: the tile is mirrored along x.</summary>
    public const int FlipX = 1 << 31;
    /// <summary>Likewise along y.</summary>
    public const int FlipY = 1 << 30;
    /// <summary>Its x and y are swapped, before the other flips.</summary>
    public const int FlipDiagonal = 1 << 29;

    /// <summary>Copies the cells and the table.</summary>
    /// <param name="columns">The width, in cells.</param>
    /// <param name="rows">The height, in cells.</param>
    /// <param name="cellSize">The width and height of a cell.</param>
    /// <param name="cells">The ids, row by row from row 0; empty is all 0.</param>
    /// <param name="tiles">Up to 256 tiles, by id; empty is two: 0 is empty and 1 is full.</param>
    /// <param name="origin">The min corner of cell 0, 0.</param>
    /// <param name="readOnly">Refuse edits, and so stay out of a world's snapshots.</param>
    public TileMap(int columns, int rows, Vector2 cellSize, ReadOnlySpan<byte> cells = default,
        ReadOnlySpan<Tile> tiles = default, Vector2 origin = default, bool readOnly = false)
        : this(columns, rows, cellSize, cells, sizeof(byte), tiles, origin, readOnly) { }

    private TileMap(int columns, int rows, Vector2 cellSize, ReadOnlySpan<byte> cells, int cellBytes,
        ReadOnlySpan<Tile> tiles, Vector2 origin, bool readOnly)
    {
        Checks.Positive(columns);
        Checks.Positive(rows);
        if (!cells.IsEmpty && cells.Length / cellBytes != (long)columns * rows)
            throw new ArgumentException($"There must be {columns} × {rows} cells.", nameof(cells));
        (Columns, Rows, CellSize, Origin) = (columns, rows, cellSize, origin);

        PinnedMemory tables = new();
        Kept = tables;
        fixed (byte* ids = cells)
        fixed (nint* made = &handle)
        {
            CTileMapDesc desc = new()
            {
                columns = columns,
                rows = rows,
                origin_x = origin.X,
                origin_y = origin.Y,
                cell_width = cellSize.X,
                cell_height = cellSize.Y,
                cells = readOnly ? tables.Copy(cells) : ids,
                tiles = tables.Copy<CTile>(Array.ConvertAll(tiles.ToArray(), tile => tile.ToNative(tables))),
                tile_count = tiles.Length,
                editable = Convert.ToByte(!readOnly),
                cell_bits = (byte)(8 * cellBytes),
            };
            nuint size = graze_tile_map_size(&desc);
            if (graze_tile_map_init(Allocate(size), size, &desc, made) != Status.Ok) throw Refusal(&desc);
        }
    }

    /// <summary>A map that lies in memory which <paramref name="owner"/> keeps.</summary>
    internal TileMap(nint map, in CTileMapDesc desc, object owner)
    {
        (handle, Kept, Columns, Rows) = (map, owner, desc.columns, desc.rows);
        (CellSize, Origin) = (new(desc.cell_width, desc.cell_height), new(desc.origin_x, desc.origin_y));
    }

    /// <summary>The width, in cells.</summary>
    public int Columns { get; }
    /// <summary>The height, in cells.</summary>
    public int Rows { get; }
    /// <summary>The width and height of a cell.</summary>
    public Vector2 CellSize { get; }
    /// <summary>The min corner of cell 0, 0.</summary>
    public Vector2 Origin { get; }

    /// <summary>The id in a cell. To clear it, set that of an empty tile.</summary>
    public int this[int column, int row]
    {
        get
        {
            int id;
            graze_tile_map_get(this, column, row, &id).Check();
            return id;
        }
        set => graze_tile_map_set(this, column, row, value).Check();
    }

    /// <summary>A map of 16-bit cells, for up to 65,536 tiles. The rest is as for the constructor.</summary>
    public static TileMap From(int columns, int rows, Vector2 cellSize, ReadOnlySpan<ushort> cells,
        ReadOnlySpan<Tile> tiles, Vector2 origin = default, bool readOnly = false) =>
        new(columns, rows, cellSize, MemoryMarshal.AsBytes(cells), sizeof(ushort), tiles, origin, readOnly);

    /// <summary>A map of 32-bit cells, whose ids may have flips such as <see cref="FlipX"/>.</summary>
    public static TileMap From(int columns, int rows, Vector2 cellSize, ReadOnlySpan<int> cells,
        ReadOnlySpan<Tile> tiles, Vector2 origin = default, bool readOnly = false) =>
        new(columns, rows, cellSize, MemoryMarshal.AsBytes(cells), sizeof(int), tiles, origin, readOnly);

    /// <summary>The column and row of a cell that a result names.</summary>
    public (int Column, int Row) CellOf(int cell) => (cell % Columns, cell / Columns);

    /// <summary>The cell that holds a point; false outside the map.</summary>
    public bool TryLocate(float x, float y, out int column, out int row)
    {
        (column, row) = (0, 0);
        fixed (int* across = &column, down = &row)
            return graze_tile_map_locate(this, x, y, across, down).Unless(Status.OutOfRange);
    }

    /// <inheritdoc cref="TryLocate(float, float, out int, out int)"/>
    public bool TryLocate(Vector2 point, out int column, out int row) =>
        TryLocate(point.X, point.Y, out column, out row);

    /// <summary>Sets the cell that holds a point.</summary>
    public void SetAt(float x, float y, int id) => graze_tile_map_set_at(this, x, y, id).Check();

    /// <inheritdoc cref="SetAt(float, float, int)"/>
    public void SetAt(Vector2 point, int id) => SetAt(point.X, point.Y, id);

    /// <summary>Sets the outermost cells of a rectangle of them, such as a wall round the map.</summary>
    public void SetRing(int column, int row, int columns, int rows, int id) =>
        graze_tile_map_set_ring(this, column, row, columns, rows, id).Check();

    /// <summary>Every tile that each shape overlaps, in ascending order.</summary>
    /// <remarks>A shape's motion is what brought it here: a one-way tile counts only if it came from clear.</remarks>
    public Pairs Query(in Shapes shapes, Pairs found, in TileOptions options = default) =>
        Fill(shapes, found, (map: this, options),
            static (shapes, found, s) => graze_tile_map_query(s.map, shapes, &s.options, found));

    /// <summary>The tile that holds each point, one-way or not.</summary>
    public Pairs Pick(in Shapes points, Pairs found, in TileOptions options = default) =>
        Fill(points, found, (map: this, options),
            static (points, found, s) => graze_tile_map_pick(s.map, points, &s.options, found));

    /// <summary>A row for every shape: the shortest move that frees it from all tiles at once.</summary>
    /// <inheritdoc cref="Query" path="/remarks"/>
    public Hits Contact(in Shapes shapes, Hits hits, in TileOptions options = default) =>
        Fill(shapes, hits, (map: this, options),
            static (shapes, hits, s) => graze_tile_map_contact(s.map, shapes, &s.options, hits));

    /// <summary>A row for every shape: its first hit as it moves on. Points are rays.</summary>
    public Hits Sweep(in Shapes shapes, Hits hits, in TileOptions options = default) =>
        Fill(shapes, hits, (map: this, options),
            static (shapes, hits, s) => graze_tile_map_sweep(s.map, shapes, &s.options, hits));

    /// <summary>As <see cref="Contact"/>, for one shape that needs no assets.</summary>
    public bool TryContact(in Shape shape, out Hit hit, in TileOptions options = default) =>
        Contact(shape, Hits.Single, options).TryFirst(out hit);

    /// <summary>As <see cref="Sweep"/>, for one shape or ray that needs no assets.</summary>
    public bool TrySweep(in Shape shape, out Hit hit, in TileOptions options = default) =>
        Sweep(shape, Hits.Single, options).TryFirst(out hit);

    private static GrazeException Refusal(CTileMapDesc* desc)
    {
        CTileMapError error;
        Status status = graze_tile_map_check(desc, &error);
        string place = error.column >= 0 ? $"in column {error.column} of row {error.row}, "
            : error.tile >= 0 ? $"in link {Math.Max(error.link, 0)} of tile {error.tile}, " : "";
        return error.cause is null ? new(status) : new(status, place + Text(error.cause));
    }
}
