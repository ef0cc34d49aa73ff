using System.Numerics;

namespace Graze;

/// <summary>What <see cref="World.Draw"/> draws.</summary>
[Flags]
public enum LineKinds : byte
{
    /// <summary>Every kind.</summary>
    All = 0,
    /// <summary>The default shapes of active bodies; a sprite as its bounds.</summary>
    Shapes = 1,
    /// <summary>The shapes that are not default, or whose body is inactive.</summary>
    OtherShapes = 2,
    /// <summary>A cross and a push where enabled relationships now overlap.</summary>
    Contacts = 4,
    /// <summary>Each group's grid, if it is large enough to have cells.</summary>
    Cells = 8,
    /// <summary>The tiles of the relationships' maps.</summary>
    Tiles = 16,
}

/// <summary>The output of <see cref="World.Draw"/>.</summary>
public sealed unsafe class Lines : Rows<(Vector2 From, Vector2 To, LineKinds Kind)>
{
    private float[] x0 = [], y0 = [], x1 = [], y1 = [];
    private LineKinds[] kind = [];
    internal CLines c;

    /// <summary>Starts with room for <paramref name="capacity"/> lines.</summary>
    public Lines(int capacity = 1024) => Resize(capacity);

    /// <inheritdoc/>
    public override int Capacity => c.capacity;
    /// <inheritdoc/>
    public override int Count => c.count;
    /// <inheritdoc/>
    public override long Total => c.total;

    /// <inheritdoc/>
    public override (Vector2 From, Vector2 To, LineKinds Kind) this[int index] =>
        (new(x0[index], y0[index]), new(x1[index], y1[index]), kind.AsSpan(0, Count)[index]);

    private protected override void Resize(int capacity)
    {
        float[] Reals() => Pinned.Array<float>(capacity);
        (x0, y0, x1, y1, kind) = (Reals(), Reals(), Reals(), Reals(), Pinned.Array<LineKinds>(capacity));
        c = new()
        {
            x0 = Pinned.Address(x0),
            y0 = Pinned.Address(y0),
            x1 = Pinned.Address(x1),
            y1 = Pinned.Address(y1),
            kind = Pinned.Address(kind),
            capacity = capacity,
        };
    }
}
