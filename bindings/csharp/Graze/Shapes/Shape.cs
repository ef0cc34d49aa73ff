using System.Numerics;
using System.Runtime.InteropServices;
using static Graze.Native;

namespace Graze;

/// <summary>The kinds of shape, each with the fields or columns that it reads.</summary>
public enum ShapeKind : byte
{
    /// <summary>A gap in a mixed set.</summary>
    None = 0,
    /// <summary>Min X0, Y0 and max X1, Y1.</summary>
    Box = 1,
    /// <summary>Centre X0, Y0 and Radius.</summary>
    Circle = 2,
    /// <summary>X0, Y0. A moving point is a ray.</summary>
    Point = 3,
    /// <summary>Ends X0, Y0 and X1, Y1.</summary>
    Segment = 4,
    /// <summary>Ends X0, Y0 and X1, Y1, and Radius.</summary>
    Capsule = 5,
    /// <summary>Centre X0, Y0, half size X1, Y1, and Cosine, Sine.</summary>
    RotatedBox = 6,
    /// <summary>Position X0, Y0, Cosine, Sine, and Asset, an outline.</summary>
    Polygon = 7,
    /// <summary>Position X0, Y0, scale X1, Y1, Cosine, Sine, and Asset, a pixel mask.</summary>
    Sprite = 8,
    /// <summary>A set with a kind for each row.</summary>
    Mixed = 255,
}

/// <summary>One shape. It converts to a <see cref="Shapes"/> of one, so it goes wherever a set does.</summary>
[StructLayout(LayoutKind.Sequential)]
public unsafe record struct Shape
{
    private uint kind;
    internal float x0, y0, x1, y1, radius, cosine, sine, dx, dy;
    internal int asset;
    private readonly uint reserved;

    /// <summary>What the other fields mean.</summary>
    public ShapeKind Kind { readonly get => (ShapeKind)kind; set => kind = (uint)value; }
    /// <summary>The x of the min corner, centre, position or first end.</summary>
    public float X0 { readonly get => x0; set => x0 = value; }
    /// <summary>The y of the same.</summary>
    public float Y0 { readonly get => y0; set => y0 = value; }
    /// <summary>The x of the max corner, half size, scale or second end.</summary>
    public float X1 { readonly get => x1; set => x1 = value; }
    /// <summary>The y of the same.</summary>
    public float Y1 { readonly get => y1; set => y1 = value; }
    /// <summary>The radius of a circle or capsule.</summary>
    public float Radius { readonly get => radius; set => radius = value; }
    /// <summary>The cosine of a turn from +x towards +y. With the sine 0 too, there is no turn.</summary>
    public float Cosine { readonly get => cosine; set => cosine = value; }
    /// <summary>The sine of that turn.</summary>
    public float Sine { readonly get => sine; set => sine = value; }
    /// <summary>The motion over one step.</summary>
    public Vector2 Motion { readonly get => new(dx, dy); set => (dx, dy) = (value.X, value.Y); }
    /// <summary>The index of a polygon's outline or a sprite's pixel mask in its <see cref="Assets"/>.</summary>
    public int Asset { readonly get => asset; set => asset = value; }

    /// <summary>A point.</summary>
    public static Shape Point(float x, float y) => new() { Kind = ShapeKind.Point, X0 = x, Y0 = y };

    /// <summary>A point that moves, for sweeps and casts.</summary>
    public static Shape Ray(float x, float y, float dx, float dy) => Point(x, y) with { Motion = new(dx, dy) };

    /// <summary>A circle about its centre.</summary>
    public static Shape Circle(float x, float y, float radius) =>
        Point(x, y) with { Kind = ShapeKind.Circle, Radius = radius };

    /// <summary>A box between two corners.</summary>
    public static Shape Box(float minX, float minY, float maxX, float maxY) =>
        new() { Kind = ShapeKind.Box, X0 = minX, Y0 = minY, X1 = maxX, Y1 = maxY };

    /// <summary>A box from its min corner and size, as a MonoGame Rectangle has them.</summary>
    public static Shape Rectangle(float x, float y, float width, float height) => Box(x, y, x + width, y + height);

    /// <summary>A segment between two ends.</summary>
    public static Shape Segment(float x0, float y0, float x1, float y1) =>
        Box(x0, y0, x1, y1) with { Kind = ShapeKind.Segment };

    /// <summary>All that lies within a radius of a segment.</summary>
    public static Shape Capsule(float x0, float y0, float x1, float y1, float radius) =>
        Box(x0, y0, x1, y1) with { Kind = ShapeKind.Capsule, Radius = radius };

    /// <summary>A box about its centre, which may be turned.</summary>
    public static Shape RotatedBox(float x, float y, float halfWidth, float halfHeight) =>
        Box(x, y, halfWidth, halfHeight) with { Kind = ShapeKind.RotatedBox };

    /// <summary>An outline with its origin at a position.</summary>
    public static Shape Polygon(float x, float y, int outline) =>
        Point(x, y) with { Kind = ShapeKind.Polygon, Asset = outline };

    /// <summary>A pixel mask with its origin at a position. A negative scale flips it.</summary>
    public static Shape Sprite(float x, float y, int pixelMask, float scaleX = 1, float scaleY = 1) =>
        Box(x, y, scaleX, scaleY) with { Kind = ShapeKind.Sprite, Asset = pixelMask };

    /// <inheritdoc cref="Point(float, float)"/>
    public static Shape Point(Vector2 position) => Point(position.X, position.Y);

    /// <inheritdoc cref="Ray(float, float, float, float)"/>
    public static Shape Ray(Vector2 start, Vector2 motion) => Ray(start.X, start.Y, motion.X, motion.Y);

    /// <inheritdoc cref="Circle(float, float, float)"/>
    public static Shape Circle(Vector2 centre, float radius) => Circle(centre.X, centre.Y, radius);

    /// <inheritdoc cref="Box(float, float, float, float)"/>
    public static Shape Box(Vector2 min, Vector2 max) => Box(min.X, min.Y, max.X, max.Y);

    /// <inheritdoc cref="Rectangle(float, float, float, float)"/>
    public static Shape Rectangle(Vector2 min, Vector2 size) => Box(min, min + size);

    /// <inheritdoc cref="Segment(float, float, float, float)"/>
    public static Shape Segment(Vector2 start, Vector2 end) => Segment(start.X, start.Y, end.X, end.Y);

    /// <inheritdoc cref="Capsule(float, float, float, float, float)"/>
    public static Shape Capsule(Vector2 start, Vector2 end, float radius) =>
        Capsule(start.X, start.Y, end.X, end.Y, radius);

    /// <inheritdoc cref="RotatedBox(float, float, float, float)"/>
    public static Shape RotatedBox(Vector2 centre, Vector2 halfSize) =>
        RotatedBox(centre.X, centre.Y, halfSize.X, halfSize.Y);

    /// <inheritdoc cref="Polygon(float, float, int)"/>
    public static Shape Polygon(Vector2 position, int outline) => Polygon(position.X, position.Y, outline);

    /// <inheritdoc cref="Sprite(float, float, int, float, float)"/>
    public static Shape Sprite(Vector2 position, int pixelMask, Vector2? scale = null) =>
        Sprite(position.X, position.Y, pixelMask, scale?.X ?? 1, scale?.Y ?? 1);

    /// <summary>A rotated box, polygon or sprite at an angle from +x towards +y.</summary>
    /// <remarks>Sines differ between platforms. For the same bits everywhere, set them yourself.</remarks>
    public readonly Shape TurnedTo(float radians) =>
        this with { Cosine = MathF.Cos(radians), Sine = MathF.Sin(radians) };

    /// <summary>Whether the depth of the two is above zero. For many pairs, <see cref="Collide"/> is faster.</summary>
    public readonly bool Overlaps(in Shape other, Assets? assets = null, in CollisionOptions options = default)
    {
        // Two boxes take only comparisons, which cost a fraction of a native call. A test holds them to C's answers.
        if (Kind != ShapeKind.Box || other.Kind != ShapeKind.Box || !options.IsPlain)
            return OverlapsInC(other, assets, options);
        return x0 < other.x1 & other.x0 < x1 & y0 < other.y1 & other.y0 < y1 & IsValidBox & other.IsValidBox;
    }

    private readonly bool IsValidBox => x0 <= x1 & y0 <= y1;

    private readonly bool OverlapsInC(in Shape other, Assets? assets, in CollisionOptions options)
    {
        int overlaps;
        fixed (Shape* a = &this, b = &other)
        fixed (CollisionOptions* given = &options)
            Check(graze_shape_overlap(a, b, Assets.Address(assets), given, &overlaps), assets);
        return overlaps != 0;
    }

    /// <summary>Whether it holds all of the other. A box holds its min edges and not its max edges.</summary>
    public readonly bool Contains(in Shape other, Assets? assets = null)
    {
        int contains;
        fixed (Shape* a = &this, b = &other)
            Check(graze_shape_contains(a, b, Assets.Address(assets), null, &contains), assets);
        return contains != 0;
    }

    /// <summary>If the two overlap, the shortest move of this one that parts them.</summary>
    public readonly bool TryContact(
        in Shape other, out Hit hit, Assets? assets = null, in CollisionOptions options = default)
    {
        CHit found;
        fixed (Shape* a = &this, b = &other)
        fixed (CollisionOptions* given = &options)
            Check(graze_shape_contact(a, b, Assets.Address(assets), given, &found), assets);
        return IsHit(found, out hit);
    }

    /// <summary>If the two hit as both move, when and where they first do.</summary>
    public readonly bool TrySweep(
        in Shape other, out Hit hit, Assets? assets = null, in CollisionOptions options = default)
    {
        CHit found;
        fixed (Shape* a = &this, b = &other)
        fixed (CollisionOptions* given = &options)
            Check(graze_shape_sweep(a, b, Assets.Address(assets), given, &found), assets);
        return IsHit(found, out hit);
    }

    /// <summary>As <see cref="TrySweep"/>, while this one turns too.</summary>
    public readonly bool TrySwing(
        Turn turn, in Shape other, out Hit hit, Assets? assets = null, in CollisionOptions options = default)
    {
        CHit found;
        fixed (Shape* a = &this, b = &other)
        fixed (CollisionOptions* given = &options)
            Check(graze_shape_swing(a, &turn, b, Assets.Address(assets), given, &found), assets);
        return IsHit(found, out hit);
    }

    /// <summary>How far it is from the other, and where the two are closest.</summary>
    public readonly Gap GapTo(in Shape other, Assets? assets = null, float within = float.MaxValue)
    {
        CGap c;
        fixed (Shape* a = &this, b = &other)
            Check(graze_shape_distance(a, b, Assets.Address(assets), within, null, &c), assets);
        return new(0, 0, c.distance, new(c.ax, c.ay), new(c.bx, c.by));
    }

    /// <summary>Taking the assets keeps them alive until the call that reads them has returned.</summary>
    private static void Check(Status status, Assets? assets)
    {
        GC.KeepAlive(assets);
        status.Check();
    }

    private static bool IsHit(in CHit c, out Hit hit)
    {
        hit = new(0, 0, (Outcome)c.outcome, c.t, new(c.nx, c.ny), c.depth, new(c.x, c.y));
        return hit.Outcome != Outcome.Miss;
    }
}
