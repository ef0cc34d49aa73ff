using System.Numerics;

namespace Graze;

/// <summary>The geometry of a polygon, convex or not, in either winding. List it in an <see cref="Assets"/>.</summary>
public sealed unsafe class Outline : GrazeHandle
{
    /// <summary>Copies up to 1,024 points, dropping those that repeat or lie along an edge.</summary>
    /// <exception cref="GrazeException">It crosses itself, has no area, or has too many points or a NaN.</exception>
    public Outline(params Vector2[] points)
        : this(Array.ConvertAll(points, point => point.X), Array.ConvertAll(points, point => point.Y)) { }

    /// <inheritdoc cref="Outline(Vector2[])"/>
    public Outline(ReadOnlySpan<float> x, ReadOnlySpan<float> y)
    {
        nuint size = Native.graze_outline_size(x.Length);
        fixed (float* xs = x, ys = Checks.Required(y, x.Length))
        fixed (nint* made = &handle)
            Native.graze_outline_init(Allocate(size), size, xs, ys, x.Length, made).Check();
    }

    private Outline(Outline source, Vector2 scale)
    {
        nuint size = Native.graze_outline_size(source.Points.Count);
        fixed (nint* made = &handle)
            Native.graze_outline_init_scaled(Allocate(size), size, source, scale.X, scale.Y, made).Check();
    }

    /// <summary>The points that were kept, turning from +x towards +y.</summary>
    public Shapes Points
    {
        get
        {
            CShapes points;
            Native.graze_outline_points(this, &points).Check();
            return Shapes.Points(Spans.View(this, points.x0, points.count), Spans.View(this, points.y0, points.count));
        }
    }

    /// <summary>A copy that is scaled about its origin. A factor below zero mirrors it.</summary>
    public Outline Scaled(Vector2 scale) => new(this, scale);
}
