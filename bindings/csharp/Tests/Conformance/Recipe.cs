using static Graze.Tests.Conformance.Trial;

namespace Graze.Tests.Conformance;

/// <summary>The scenes of tests/conformance/scene.c.</summary>
internal sealed record Recipe(ShapeKind[] Kinds, int Count, int Side, int Far = 0)
{
    public static readonly ShapeKind[] Basic = [ShapeKind.Box, ShapeKind.Circle, ShapeKind.Point];

    private static readonly (int Along, int Across, int Length)[] Triangles =
        [(1, 0, 1), (3, 4, 5), (12, 5, 13), (8, 15, 17)];

    public Shape DrawShape(Trial t, int row)
    {
        ShapeKind kind = Kinds[t.Draw(Kinds.Length)];
        bool whole = t.Draw(2) == 0;
        int Span(int units) => t.Draw(units * Unit) & (whole ? -Unit : -1);

        int corner = (row % 2 * Far - Side / 2) * Unit;
        int x = Span(Side) + corner, y = Span(Side) + corner, w = Span(8), h = Span(8), radius = Span(4);
        Vector2 motion = new(Real(Span(16) - 8 * Unit), Real(Span(16) - 8 * Unit));
        int sign = t.Draw(16) == 0 ? -1 : 1;

        Shape shape = Shape.Box(Real(x), Real(y), Second(kind, x, sign * w), Second(kind, y, h)) with
        {
            Kind = kind,
            Radius = Real(sign * radius),
            Motion = motion,
        };
        if (kind >= ShapeKind.RotatedBox) (shape.Cosine, shape.Sine) = DrawTurn(t, whole);
        if (kind == ShapeKind.Polygon) shape.Asset = t.Draw(t.OutlineCount);
        if (kind == ShapeKind.Sprite) shape.Asset = t.Draw(t.PixelMaskCount);
        return shape;
    }

    public Shapes DrawScene(Trial t)
    {
        var rows = new (Shape Shape, uint Layer, uint Mask, bool Active)[Count];
        for (int row = 0; row < Count; row++)
            rows[row] = (DrawShape(t, row), 1u << t.Draw(3), (uint)(7 - t.Draw(4)), t.Draw(16) != 0);
        T[] Column<T>(Func<Shape, T> field) => Array.ConvertAll(rows, row => field(row.Shape));

        (float[] x0, float[] y0, float[] radius) = (Column(s => s.X0), Column(s => s.Y0), Column(s => s.Radius));
        (float[] x1, float[] y1) = (Column(s => s.X1), Column(s => s.Y1));
        Shapes scene = Kinds switch
        {
            [ShapeKind.Box] => Shapes.Boxes(x0, y0, x1, y1),
            [ShapeKind.Circle] => Shapes.Circles(x0, y0, radius),
            [ShapeKind.Point] => Shapes.Points(x0, y0),
            [ShapeKind.Segment] => Shapes.Segments(x0, y0, x1, y1),
            [ShapeKind.Capsule] => Shapes.Capsules(x0, y0, x1, y1, radius),
            [ShapeKind.RotatedBox] => Shapes.RotatedBoxes(x0, y0, x1, y1),
            [ShapeKind.Polygon] => Shapes.Polygons(x0, y0, Column(s => s.Asset), t.Assets!),
            [ShapeKind.Sprite] => Shapes.Sprites(x0, y0, Column(s => s.Asset), t.Assets!) with { X1 = x1, Y1 = y1 },
            _ => Shapes.Mixed(Column(s => s.Kind), x0, y0, x1, y1, radius) with
            {
                Asset = Column(s => s.Asset),
                Assets = t.Assets,
            },
        };
        bool turns = Kinds.Max() >= ShapeKind.RotatedBox;
        return scene with
        {
            Cosine = turns ? Column(s => s.Cosine) : null,
            Sine = turns ? Column(s => s.Sine) : null,
            Dx = Column(s => s.Motion.X),
            Dy = Column(s => s.Motion.Y),
            Layer = Array.ConvertAll(rows, row => row.Layer),
            Mask = Array.ConvertAll(rows, row => row.Mask),
            Active = Array.ConvertAll(rows, row => row.Active),
        };
    }

    private static (float Cosine, float Sine) DrawTurn(Trial t, bool whole)
    {
        (int along, int across, int length) = Triangles[t.Draw(whole ? 1 : Triangles.Length)];
        (int cosine, int sine) = (along * Unit / length, across * Unit / length);
        for (int quarters = t.Draw(4); quarters > 0; quarters--) (cosine, sine) = (-sine, cosine);
        return (Real(cosine), Real(sine));
    }

    private static float Second(ShapeKind kind, int first, int size) => Real(kind switch
    {
        ShapeKind.Segment or ShapeKind.Capsule => first + 2 * size - 8 * Unit,
        ShapeKind.RotatedBox => size / 2,
        ShapeKind.Sprite => size < 2 * Unit ? -Unit : size / 4,
        _ => first + size,
    });
}
