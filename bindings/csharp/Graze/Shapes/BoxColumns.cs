namespace Graze;

/// <summary>The caller's columns, to be filled with boxes. Row i comes from row i of the input.</summary>
/// <remarks>
/// The input may be these same columns. A bad shape or an empty result gives a box that hits nothing. The columns
/// must have room for every row, and each call returns the rows that it wrote.
/// </remarks>
public readonly unsafe ref struct BoxColumns
{
    private readonly Span<float> minX, minY, maxX, maxY;

    /// <summary>Four columns of one length.</summary>
    public BoxColumns(Span<float> minX, Span<float> minY, Span<float> maxX, Span<float> maxY)
    {
        Checks.Required<float>(minY, minX.Length);
        Checks.Required<float>(maxX, minX.Length);
        Checks.Required<float>(maxY, minX.Length);
        this.minX = minX;
        this.minY = minY;
        this.maxX = maxX;
        this.maxY = maxY;
    }

    /// <summary>Every row, as a set of boxes.</summary>
    public Shapes Shapes => Shapes.Boxes(minX, minY, maxX, maxY);

    /// <summary>A box round each shape, or with <see cref="CollisionOptions.Swept"/> round its motion.</summary>
    public Shapes Bounds(scoped Shapes shapes, CollisionOptions options = default) =>
        Fill(shapes.Count, shapes, default, options, static (a, _, s) => Native.graze_bounds(a, &s.Input, &s.Output));

    /// <summary>Each box with its sides moved outward, or inward by a negative amount.</summary>
    public Shapes Inflate(scoped Shapes boxes, float byX, float byY, CollisionOptions options = default) =>
        Fill(boxes.Count, boxes, default, (byX, byY, options),
            static (a, _, s) => Native.graze_inflate(a, s.Input.byX, s.Input.byY, &s.Input.options, &s.Output));

    /// <summary>What boxes a[i] and b[i] share. Either set may be a single box.</summary>
    public Shapes Intersection(scoped Shapes a, scoped Shapes b, CollisionOptions options = default) =>
        Fill(Paired(a, b), a, b, options, static (a, b, s) => Native.graze_intersection(a, b, &s.Input, &s.Output));

    /// <summary>The smallest box round both a[i] and b[i]. Either set may be a single box.</summary>
    public Shapes Union(scoped Shapes a, scoped Shapes b, CollisionOptions options = default) =>
        Fill(Paired(a, b), a, b, options, static (a, b, s) => Native.graze_union(a, b, &s.Input, &s.Output));

    /// <summary>Copies rectangles whose y, width and height follow their x, as in MonoGame's.</summary>
    public Shapes Pack<T>(scoped ReadOnlySpan<T> items, Field<T> x) where T : struct =>
        Pack(items, x, x.After(1), x.After(2), x.After(3));

    /// <summary>Copies rectangles out of structs, from four fields of one type.</summary>
    public Shapes Pack<T>(scoped ReadOnlySpan<T> items, Field<T> x, Field<T> y, Field<T> width, Field<T> height)
        where T : struct
    {
        if (y.Type != x.Type || width.Type != x.Type || height.Type != x.Type)
            throw new ArgumentException("The four fields must have one type.", nameof(x));
        fixed (byte* left = x.Of(items), top = y.Of(items), wide = width.Of(items), high = height.Of(items))
        {
            CRectangles rectangles = new()
            {
                x = left,
                y = top,
                width = wide,
                height = high,
                type = (int)x.Type,
                stride = Field<T>.Stride,
                count = items.Length,
            };
            return Fill(items.Length, default, default, rectangles,
                static (_, _, s) => Native.graze_pack_boxes(&s.Input, &s.Output));
        }
    }

    private static int Paired(in Shapes a, in Shapes b) => a.Count == 1 ? b.Count : a.Count;

    private Shapes Fill<T>(
        int count, scoped Shapes a, scoped Shapes b, T input, PairCall<(T Input, CBoxColumns Output)> call)
    {
        fixed (float* x0 = minX, y0 = minY, x1 = maxX, y1 = maxY)
        {
            CBoxColumns output = new() { x0 = x0, y0 = y0, x1 = x1, y1 = y1, capacity = minX.Length };
            Pinning.Pin(a, b, (input, output), call).Check();
        }
        return Shapes[..count];
    }
}
