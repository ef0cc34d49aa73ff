using System.Diagnostics.CodeAnalysis;
using System.Numerics;
using System.Runtime.InteropServices;

namespace Graze;

/// <summary>A number for each shape: a <see cref="Field{T}"/> of structs, a column, or one float for all.</summary>
public readonly ref struct Component
{
    private readonly ReadOnlySpan<byte> first;
    private readonly float shared;
    private readonly FieldType type;
    private readonly int stride, count;

    internal Component(ReadOnlySpan<byte> first, FieldType type, int stride, int count)
    {
        this.first = first;
        (this.type, this.stride, this.count) = (type, stride, count);
    }

    private Component(float shared) => (this.shared, type) = (shared, FieldType.Float);

    /// <summary>Null if it serves any number of shapes.</summary>
    internal int? Count => stride == 0 ? null : count;

    /// <summary>The same value for all.</summary>
    public static implicit operator Component(float shared) => new(shared);

    /// <summary>A value for each.</summary>
    public static implicit operator Component(ReadOnlySpan<float> column) =>
        new(MemoryMarshal.AsBytes(column), FieldType.Float, sizeof(float), column.Length);

    /// <summary>A value for each.</summary>
    public static implicit operator Component(float[] column) => new ReadOnlySpan<float>(column);

    /// <summary>The x of each vector.</summary>
    public static Component X(ReadOnlySpan<Vector2> vectors) => Part(vectors, 0);

    /// <summary>The y of each vector.</summary>
    public static Component Y(ReadOnlySpan<Vector2> vectors) => Part(vectors, sizeof(float));

    [UnscopedRef]
    internal ref readonly byte GetPinnableReference()
    {
        bool isShared = stride == 0 && type == FieldType.Float;
        return ref (isShared ? MemoryMarshal.AsBytes(Spans.Over(in shared)) : first).GetPinnableReference();
    }

    internal unsafe CField ToNative(byte* pinned, int shapes) => (Count ?? shapes) == shapes
        ? new() { first = pinned, type = (int)type, stride = stride }
        : throw new ArgumentException($"A component has {count} rows, and needs {shapes}.");

    private static Component Part(ReadOnlySpan<Vector2> vectors, int offset) => new(
        MemoryMarshal.AsBytes(vectors)[(vectors.IsEmpty ? 0 : offset)..], FieldType.Float, 2 * sizeof(float),
        vectors.Length);
}

/// <summary>The caller's room for columns, to be filled in one pass from an entity system's components.</summary>
/// <remarks>Each component that is given takes a float for every shape. There are as many shapes as x has.</remarks>
public readonly unsafe ref struct ShapeColumns(Span<float> room)
{
    private readonly Span<float> room = room;

    /// <summary>Points, which are rays if they move.</summary>
    public Shapes Points(
        scoped Component x, scoped Component y, scoped Component dx = default, scoped Component dy = default) =>
        Pack(ShapeKind.Point, x, y, default, default, default, dx, dy);

    /// <summary>Circles about their centres.</summary>
    public Shapes Circles(scoped Component x, scoped Component y, scoped Component radius,
        scoped Component dx = default, scoped Component dy = default) =>
        Pack(ShapeKind.Circle, x, y, default, default, radius, dx, dy);

    /// <summary>Boxes about their centres.</summary>
    public Shapes Boxes(scoped Component x, scoped Component y, scoped Component halfWidth,
        scoped Component halfHeight, scoped Component dx = default, scoped Component dy = default) =>
        Pack(ShapeKind.Box, x, y, halfWidth, halfHeight, default, dx, dy);

    private Shapes Pack(ShapeKind kind, scoped Component x, scoped Component y, scoped Component halfWidth,
        scoped Component halfHeight, scoped Component radius, scoped Component dx, scoped Component dy)
    {
        int count = x.Count ?? throw new ArgumentException("It must have a value for each shape.", nameof(x));
        fixed (byte* xs = x, ys = y, widths = halfWidth, heights = halfHeight, radii = radius, dxs = dx, dys = dy)
        fixed (float* columns = room)
        {
            CComponents components = new()
            {
                kind = (int)kind,
                count = count,
                x = x.ToNative(xs, count),
                y = y.ToNative(ys, count),
                half_width = halfWidth.ToNative(widths, count),
                half_height = halfHeight.ToNative(heights, count),
                radius = radius.ToNative(radii, count),
                dx = dx.ToNative(dxs, count),
                dy = dy.ToNative(dys, count),
            };
            CShapes c;
            Native.graze_pack_shapes(&components, columns, (nuint)room.Length, &c).Check();
            return new(kind, Spans.View(null, c.x0, count), Spans.View(null, c.y0, count))
            {
                X1 = Spans.View(null, c.x1, count),
                Y1 = Spans.View(null, c.y1, count),
                Radius = Spans.View(null, c.radius, count),
                Dx = Spans.View(null, c.dx, count),
                Dy = Spans.View(null, c.dy, count),
            };
        }
    }
}
