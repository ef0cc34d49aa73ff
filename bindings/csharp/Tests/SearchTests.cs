namespace Graze.Tests;

internal static class SearchTests
{
    private static readonly float[] X = [0, 10, 20], Zeros = [0, 0, 0], Ones = [1, 1, 1];

    private static Shapes Balls => Shapes.Circles(X, Zeros, Ones);

    public static void AQueryAgreesWithAPlainLoopFromManyThreads()
    {
        Random random = new(1);
        float[] Column() => [.. Enumerable.Range(0, 500).Select(_ => (float)random.Next(300))];
        (float[] x, float[] y, float[] radius) = (Column(), Column(), [.. Enumerable.Repeat(4f, 500)]);
        (int, int)[] wanted =
        [
            .. from a in Enumerable.Range(0, 500)
               from b in Enumerable.Range(0, 100)
               where Vector2.DistanceSquared(new(x[a], y[a]), new(x[b], y[b])) < 64
               select (a, b),
        ];
        using Grid grid = new(100);
        grid.Build(Shapes.Circles(x, y, radius)[..100]);
        Parallel.For(0, 16,
            _ => Sequence(grid.Query(Shapes.Circles(x, y, radius), new Pairs(1), new() { Sorted = true }), wanted));
    }

    public static void AFrameInOneCallIsTheSameOnThreads()
    {
        Random random = new(2);
        float[] Column() => [.. Enumerable.Range(0, 20000).Select(_ => (float)random.Next(2000))];
        (float[] x, float[] y, float[] radius) = (Column(), Column(), [.. Enumerable.Repeat(4f, 20000)]);
        using Workspace workspace = new(20000);
        using Grid grid = new(20000);
        grid.Build(Shapes.Circles(x, y, radius));
        (int, int)[] wanted = [.. grid.FindPairs(new Pairs(1), new() { Sorted = true })];
        Expect(wanted.Length > 1000);
        workspace.UseThreads(3);
        Sequence(workspace.FindPairs(Shapes.Circles(x, y, radius), new Pairs(1), new() { Sorted = true }), wanted);
        Equal(workspace.FindContacts(Shapes.Circles(x, y, radius), new Hits(1)).Count, wanted.Length);
        Sequence(workspace.FindPairs(Balls, Balls[1..], new Pairs(1), new() { Sorted = true }), [(1, 0), (2, 1)]);
        Equal(workspace.FindContacts(Balls, Balls[2..], new Hits(1))[0].Depth, 2f);
    }

    public static void OutputsGrowOrSayWhatTheyLeftOut()
    {
        Shape all = Shape.Box(-5, -5, 25, 5);
        Pairs growing = Collide.Overlap(Balls, all, new Pairs(0));
        Sequence(growing, [(0, 0), (1, 0), (2, 0)]);
        Expect(!growing.IsTruncated);
        Sequence(Collide.Contact(Balls, all, new Hits(1)).Select(hit => hit.A), [0, 1, 2]);

        Pairs limited = Collide.Overlap(Balls, all, new Pairs(2) { Grows = false });
        Equal((limited.Count, limited.Total, limited.IsTruncated), (2, 3L, true));
        Refused(Status.NoRoom, () => limited.Add(0, 0));
        Throws<IndexOutOfRangeException>(() => _ = growing[3]);
        Throws<ArgumentOutOfRangeException>(() => new Hits(-1));
        Throws<ArgumentNullException>(() => Collide.Contact(Balls, Balls, null!));
    }

    public static void AListIsFilteredInPlace()
    {
        Pairs list = new(1);
        foreach ((int a, int b) in new[] { (0, 1), (1, 1), (2, 0), (2, 2) }) list.Add(a, b);
        Sequence(Collide.Overlap(Balls, Balls, list, list), [(1, 1), (2, 2)]);
        list.Clear();
        list.Add(-1, 0);
        Refused(Status.OutOfRange, () => Collide.Overlap(Balls, Balls, list, list));
    }

    public static void Casts()
    {
        using Grid grid = new(3);
        grid.Build(Balls);
        Shape ray = Shape.Ray(-11, 0, 40, 0);
        Expect(grid.TryCast(ray, out Hit first) && first is { B: 0, T: 0.25f });
        Expect(grid.TryCast(ray, out Hit second, ignored: 0) && second is { B: 1, T: 0.5f });
        Expect(!grid.TryCast(Shape.Ray(0, 5, 9, 0), out _));
        Sequence(grid.CastAll(ray, new Hits(1)).Select(hit => hit.T), [0.25f, 0.5f, 0.75f]);

        var blocked = new uint[Bits.WordsFor(3)];
        grid.CastAny(Shapes.Points(X, Zeros) with { Dx = [10, 5, -10] }, blocked, ignored: [0, 1, 2]);
        Expect(Bits.IsSet(blocked, 0) && !Bits.IsSet(blocked, 1) && Bits.IsSet(blocked, 2));
        Throws<ArgumentException>(() => grid.Cast(Balls, new Hits(), ignored: [0]));
    }

    public static void AGridRefusesMisuseAndStaysAsItWas()
    {
        Throws<ArgumentOutOfRangeException>(() => new Grid(-1));
        Refused(Status.TooLarge, () => new Grid(int.MaxValue));
        using Grid grid = new(2);
        grid.Build(Balls[..2]);
        Refused(Status.NoRoom, () => grid.Build(Balls));
        Refused(Status.Unsupported, () => grid.Build(Balls[..1], new() { Backend = Backend.Wasm }));
        Equal((grid.Count, grid.Capacity), (2, 2));
        Sequence(grid.Pick(Shape.Point(10, 0), new Pairs()), [(0, 1)]);
    }

    public static void EntitiesAreRemovedWhileTheirHitsAreRead()
    {
        using Entities entities = new(3);
        Entity[] added = [.. X.Select(x => entities.Add(Shape.Circle(x, 0, 11)))];
        Expect(!entities.TryAdd(Shape.Point(0, 0), out _));
        Refused(Status.NoRoom, () => entities.Add(Shape.Point(0, 0)));

        entities.SetLayers(added[0], 1, 0);
        Sequence(entities.FindPairs(new()), [(1, 2)]);
        entities.SetLayers(added[0], 1, 1);
        entities.SetActive(added[1], false);
        Sequence(entities.FindPairs(new()), [(0, 2)]);

        entities.SetActive(added[1], true);
        foreach (Hit hit in entities.FindContacts(new Hits(0), new() { Sorted = true }))
            if (entities.TryAt(hit.B, out Entity victim)) entities.Remove(victim);
        Sequence(added.Select(entities.Contains), [true, false, false]);
        Refused(Status.StaleHandle, () => entities.Remove(added[1]));
        Refused(Status.StaleHandle, () => entities.RowOf(default));
        Refused(Status.OutOfRange, () => entities.At(-1));
    }
}
