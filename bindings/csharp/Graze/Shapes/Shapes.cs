using static Graze.Spans;
using Column = System.ReadOnlySpan<float>;

namespace Graze;

/// <summary>A set of shapes, as a view of the caller's columns. Nothing is copied.</summary>
/// <remarks>
/// Add optional columns with <c>with { Dx = ..., Dy = ... }</c>, and take the rows in use with <c>shapes[..count]</c>.
/// Every column that is not empty must have <see cref="Count"/> rows, or <see cref="ArgumentException"/> is thrown.
/// A shape with a NaN, min above max, a negative size or a missing asset is bad: it hits nothing.
/// </remarks>
public readonly ref struct Shapes
{
    /// <summary>A copy, for compilers without <c>with</c>: <c>new Shapes(bullets) { Dx = dx }</c>.</summary>
    public Shapes(Shapes shapes) => this = shapes;

    internal Shapes(ShapeKind kind, Column x, Column y)
    {
        Kind = kind;
        X0 = x;
        Y0 = Checks.Required(y, x.Length);
    }

    /// <summary>The kind of every shape, or <see cref="ShapeKind.Mixed"/>.</summary>
    public ShapeKind Kind { get; }
    /// <summary>The number of shapes.</summary>
    public int Count => X0.Length;
    /// <inheritdoc cref="Shape.X0"/>
    public Column X0 { get; }
    /// <inheritdoc cref="Shape.Y0"/>
    public Column Y0 { get; }

    private readonly Column x1, y1, radius, cosine, sine, dx, dy;
    private readonly ReadOnlySpan<int> asset;
    private readonly ReadOnlySpan<uint> layer, mask;
    private readonly ReadOnlySpan<bool> active;
    private readonly ReadOnlySpan<ShapeKind> kinds;

    /// <inheritdoc cref="Shape.X1"/>
    public Column X1 { get => x1; init => x1 = Optional(value, nameof(X1)); }
    /// <inheritdoc cref="Shape.Y1"/>
    public Column Y1 { get => y1; init => y1 = Optional(value, nameof(Y1)); }
    /// <inheritdoc cref="Shape.Radius"/>
    public Column Radius { get => radius; init => radius = Optional(value, nameof(Radius)); }
    /// <inheritdoc cref="Shape.Cosine"/>
    public Column Cosine { get => cosine; init => cosine = Optional(value, nameof(Cosine)); }
    /// <inheritdoc cref="Shape.Sine"/>
    public Column Sine { get => sine; init => sine = Optional(value, nameof(Sine)); }
    /// <summary>The motion along x over one step; empty is none.</summary>
    public Column Dx { get => dx; init => dx = Optional(value, nameof(Dx)); }
    /// <summary>The motion along y over one step; empty is none.</summary>
    public Column Dy { get => dy; init => dy = Optional(value, nameof(Dy)); }
    /// <summary>Each polygon's outline or sprite's pixel mask in <see cref="Assets"/>; empty is 0 for all.</summary>
    public ReadOnlySpan<int> Asset { get => asset; init => asset = Optional(value, nameof(Asset)); }
    /// <summary>For grids: the layers that each shape is on; empty is all bits set.</summary>
    public ReadOnlySpan<uint> Layer { get => layer; init => layer = Optional(value, nameof(Layer)); }
    /// <summary>For grids: the layers that each shape meets; empty is all bits set.</summary>
    public ReadOnlySpan<uint> Mask { get => mask; init => mask = Optional(value, nameof(Mask)); }
    /// <summary>For grids, which skip a shape that is not active; empty is all active.</summary>
    public ReadOnlySpan<bool> Active { get => active; init => active = Optional(value, nameof(Active)); }
    /// <summary>The kind of each shape of a mixed set.</summary>
    public ReadOnlySpan<ShapeKind> Kinds { get => kinds; init => kinds = Optional(value, nameof(Kinds)); }
    /// <summary>The geometry of polygons and sprites.</summary>
    public Assets? Assets { get; init; }

    /// <summary>Points, which are rays if they move.</summary>
    public static Shapes Points(Column x, Column y) => new(ShapeKind.Point, x, y);

    /// <summary>Circles about their centres.</summary>
    public static Shapes Circles(Column x, Column y, Column radius) =>
        new(ShapeKind.Circle, x, y) { Radius = Checks.Required(radius, x.Length) };

    /// <summary>Boxes between their corners.</summary>
    public static Shapes Boxes(Column minX, Column minY, Column maxX, Column maxY) =>
        OfFour(ShapeKind.Box, minX, minY, maxX, maxY);

    /// <summary>Segments between their ends.</summary>
    public static Shapes Segments(Column x0, Column y0, Column x1, Column y1) =>
        OfFour(ShapeKind.Segment, x0, y0, x1, y1);

    /// <summary>All that lies within a radius of each segment.</summary>
    public static Shapes Capsules(Column x0, Column y0, Column x1, Column y1, Column radius) =>
        OfFour(ShapeKind.Capsule, x0, y0, x1, y1) with { Radius = Checks.Required(radius, x0.Length) };

    /// <summary>Boxes about their centres, turned by <see cref="Cosine"/> and <see cref="Sine"/>.</summary>
    public static Shapes RotatedBoxes(Column x, Column y, Column halfWidth, Column halfHeight) =>
        OfFour(ShapeKind.RotatedBox, x, y, halfWidth, halfHeight);

    /// <summary>Outlines with their origins at x, y, about which they turn.</summary>
    public static Shapes Polygons(Column x, Column y, ReadOnlySpan<int> outline, Assets assets) =>
        new(ShapeKind.Polygon, x, y) { Asset = outline, Assets = assets };

    /// <summary>Pixel masks placed likewise. <see cref="X1"/> and <see cref="Y1"/> scale; negative flips.</summary>
    public static Shapes Sprites(Column x, Column y, ReadOnlySpan<int> pixelMask, Assets assets) =>
        new(ShapeKind.Sprite, x, y) { Asset = pixelMask, Assets = assets };

    /// <summary>Shapes with a kind each.</summary>
    public static Shapes Mixed(
        ReadOnlySpan<ShapeKind> kinds, Column x0, Column y0, Column x1, Column y1, Column radius) =>
        OfFour(ShapeKind.Mixed, x0, y0, x1, y1) with
        {
            Radius = Checks.Required(radius, x0.Length),
            Kinds = Checks.Required(kinds, x0.Length),
        };

    /// <summary>A set of one, which points into <paramref name="shape"/>.</summary>
    public static Shapes One(in Shape shape, Assets? assets = null) =>
        new(shape.Kind, Over(in shape.x0), Over(in shape.y0))
        {
            X1 = Over(in shape.x1),
            Y1 = Over(in shape.y1),
            Radius = Over(in shape.radius),
            Cosine = Over(in shape.cosine),
            Sine = Over(in shape.sine),
            Dx = Over(in shape.dx),
            Dy = Over(in shape.dy),
            Asset = Over(in shape.asset),
            Assets = assets,
        };

    /// <summary>A set of one. A polygon or sprite needs its assets, so use <see cref="One"/>.</summary>
    public static implicit operator Shapes(in Shape shape) => One(in shape);

    /// <summary>Some of the rows, which results then number from 0.</summary>
    public Shapes Slice(int start, int length) => new(Kind, X0.Slice(start, length), Y0.Slice(start, length))
    {
        X1 = Cut(x1, start, length),
        Y1 = Cut(y1, start, length),
        Radius = Cut(radius, start, length),
        Cosine = Cut(cosine, start, length),
        Sine = Cut(sine, start, length),
        Dx = Cut(dx, start, length),
        Dy = Cut(dy, start, length),
        Asset = Cut(asset, start, length),
        Layer = Cut(layer, start, length),
        Mask = Cut(mask, start, length),
        Active = Cut(active, start, length),
        Kinds = Cut(kinds, start, length),
        Assets = Assets,
    };

    private static Shapes OfFour(ShapeKind kind, Column x0, Column y0, Column x1, Column y1) =>
        new(kind, x0, y0) { X1 = Checks.Required(x1, x0.Length), Y1 = Checks.Required(y1, x0.Length) };

    private ReadOnlySpan<T> Optional<T>(ReadOnlySpan<T> column, string name) => Checks.Optional(column, Count, name);

    private static ReadOnlySpan<T> Cut<T>(ReadOnlySpan<T> column, int start, int length) =>
        column.IsEmpty ? column : column.Slice(start, length);
}
