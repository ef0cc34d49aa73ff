using System.Numerics;
using static Graze.Spans;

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
public sealed unsafe class Lines : Rows<(Vector2 From, Vector2 To, LineKinds Kind)>, IOutput<Lines, CLines>
{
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
        (new(At(c.x0, index), At(c.y0, index)), new(At(c.x1, index), At(c.y1, index)), (LineKinds)At(c.kind, index));

    ref CLines IOutput<Lines, CLines>.Native => ref c;

    private protected override void Place(PinnedMemory memory, int capacity) => c = new()
    {
        x0 = memory.New<float>(capacity),
        y0 = memory.New<float>(capacity),
        x1 = memory.New<float>(capacity),
        y1 = memory.New<float>(capacity),
        kind = memory.New<byte>(capacity),
        capacity = capacity,
    };

    private T At<T>(T* column, int index) where T : unmanaged => View(this, column, Count)[index];
}
