namespace Graze.Tests.Conformance;

/// <summary>The checks of tests/conformance/editors.c.</summary>
internal static class Editors
{
    private const int Side = 6;

    public static readonly Dictionary<string, Action<Trial>> Checks = new()
    {
        ["layers"] = Layers,
        ["keyholes"] = Keyholes,
    };

    private static readonly Tile[] Table =
    [
        Tile.Empty,
        Tile.Full,
        Tile.Polygon(new(0, 0), new(16, 0), new(16, 8)),
        Tile.Boxes((4, -0.25f, 12, 24)) with { OneWay = Direction.PlusY },
        Tile.Circles((new(5, 6), 4)).And(Tile.Capsules((new(0, 3), new(20, 9), 1))),
    ];

    private static TileMap DrawFlippedMap(Trial t)
    {
        var cells = new int[Side * Side];
        foreach (ref int cell in cells.AsSpan())
        {
            int id = t.Draw(3 * Table.Length);
            cell = (id < Table.Length ? id : 0) | t.Draw(8) * TileMap.FlipDiagonal;
        }
        return TileMap.From(Side, Side, new(16, 16), cells, Table, origin: new(-48, -48), readOnly: true);
    }

    private static void Layers(Trial t)
    {
        Recipe walkers = new([ShapeKind.Box, ShapeKind.Circle], 0, 96);
        Scenery scenery = new(DrawFlippedMap(t), more: new(DrawFlippedMap(t)));
        for (int k = 0; k < (t.IsSmall ? 16 : 200); k++)
        {
            Shape shape = walkers.DrawShape(t, 0);
            MoveResult moved = scenery.Move(new(shape, default, shape.Motion), new() { Slopes = (SlopeMode)(k % 2) });
            t.HashWritten([moved.Position]);
            t.Hash((int)moved.Flags);
        }
    }

    private static void Keyholes(Trial t)
    {
        using Outline ring = new([0, 8, 8, 0, 0, 2, 2, 6, 6, 0], [0, 0, 16, 16, 4, 4, 12, 12, 4, 4]);
        t.Use([ring.Scaled(new(-1, 0.5f))], []);
        int count = Math.Min(t.Count, 101);
        t.HashPairings(new(Recipe.Basic, count, 8), new([ShapeKind.Polygon], count, 8));
    }
}
