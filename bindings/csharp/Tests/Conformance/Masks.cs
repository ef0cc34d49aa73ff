using static Graze.Tests.Conformance.Recipe;

namespace Graze.Tests.Conformance;

/// <summary>The checks of tests/conformance/masks.c.</summary>
internal static class Masks
{
    public static readonly Dictionary<string, Action<Trial>> Checks = new()
    {
        ["sprites"] = SpritesWithSprites,
        ["others"] = SpritesWithOthers,
        ["unscaled"] = UnscaledSprites,
        ["queries"] = AreasPixelsAndBounds,
        ["distance"] = Distances,
    };

    /// <summary>Gives the trial its masks.</summary>
    private static Recipe Sprites(Trial t)
    {
        static PixelMask Row(byte[] bits, int width) => new(bits, width, 1, new() { Format = PixelFormat.MsbBits });
        PixelMask Drawn(int width, int height, int limit) => PixelMask.From(
            Enumerable.Range(0, width * height).Select(_ => (byte)t.Draw(limit)).ToArray(), width, height,
            new() { Format = PixelFormat.Alpha, Origin = new(width / 2f, height / 2f) });

        t.Use([], [Row([0x80], 5), Row([0xC0], 2), Row([0x80, 0, 0, 1], 32), Drawn(9, 7, 80), Drawn(35, 18, 22)]);
        return new([ShapeKind.Sprite], Math.Min(t.Count, 139), 12);
    }

    private static void SpritesWithSprites(Trial t)
    {
        Recipe sprites = Sprites(t);
        t.HashPairings(sprites, sprites);
    }

    private static void SpritesWithOthers(Trial t)
    {
        Recipe sprites = Sprites(t), others = sprites with { Kinds = Basic };
        t.HashPairings(sprites, others);
        t.HashPairings(others, sprites);
    }

    private static void HashAreas(Trial t, in Shapes sprites, in Shapes others)
    {
        var area = new float[sprites.Count];
        Collide.OverlapArea(sprites, others, area, options: t.Options);
        t.HashWritten(area);
    }

    private static void UnscaledSprites(Trial t)
    {
        Recipe sprites = Sprites(t);
        Shapes Draw() => sprites.DrawScene(t) with { X1 = [], Y1 = [], Cosine = [], Sine = [] };
        Shapes a = Draw(), b = Draw();
        t.HashTests(a, b);
        HashAreas(t, a, b);
    }

    private static void AreasPixelsAndBounds(Trial t)
    {
        Recipe recipe = Sprites(t);
        Shapes sprites = recipe.DrawScene(t);
        Shapes others = (recipe with { Kinds = [ShapeKind.Sprite, .. Basic] }).DrawScene(t);
        HashAreas(t, sprites, others);
        t.HashBounds(others);

        (int[] column, int[] row) = (new int[recipe.Count], new int[recipe.Count]);
        Shapes points = Shapes.Points(others.X0, others.Y0) with { Dx = others.Dx, Dy = others.Dy };
        Collide.FirstPixel(sprites, points, column, row, options: t.Options);
        t.HashWritten<int>([.. column, .. row]);
    }

    private static void Distances(Trial t)
    {
        Recipe sprites = Sprites(t) with { Side = 40 };
        t.HashDistances(sprites with { Kinds = [ShapeKind.Sprite, .. Basic] }, sprites);
    }
}
