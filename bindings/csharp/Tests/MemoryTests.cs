using System.Runtime.CompilerServices;

namespace Graze.Tests;

internal static class MemoryTests
{
    public static void AFrameMakesNoGarbage()
    {
        Game game = new();
        for (int frame = 0; frame < 3; frame++) game.Frame();
        long before = GC.GetAllocatedBytesForCurrentThread();
        for (int frame = 0; frame < 200; frame++) game.Frame();
        Equal(GC.GetAllocatedBytesForCurrentThread() - before, 0);
        Expect(game is { Found: > 0, CalledBack: > 0, Taken: > 0 });

        GC.KeepAlive(new byte[1]);
        Expect(GC.GetAllocatedBytesForCurrentThread() > before, "this runtime counts even one small array");
    }

    public static void WhatIsDisposedThrows()
    {
        BodyGroup group = new(1);
        (Grid grid, Entities entities, World world) = (new(1), new(1), new(group));
        (TileMap map, Outline outline, PixelMask mask) = (TileTests.Level(), Triangle(), new(new byte[4], 1, 1));
        Body body = group.Add(Shape.Point(0, 0), 0, 0);
        foreach (GrazeHandle handle in new GrazeHandle[] { grid, entities, world, map, outline, mask, grid })
            handle.Dispose();

        Action[] uses =
        [
            () => grid.FindPairs(new()),
            () => _ = entities.Columns,
            () => _ = body.Position,
            () => _ = map[0, 0],
            () => _ = outline.Points,
            () => mask.IsSolid(0, 0),
            () => new Assets([outline]),
            () => new Scenery(map),
        ];
        foreach (Action use in uses) Throws<ObjectDisposedException>(use);
    }

    public static void WhatIsStillUsedOutlivesItsOwner()
    {
        BodyGroup walkers = new(1);
        (Grid grid, Scenery scenery) = UseAndDispose(new World(walkers), walkers);
        Span<float> column = ColumnOfDisposedEntities();
        OverwriteFreedMemory();

        Sequence(grid.Pick(Shapes.Points([1, 7], [1, 7]), new()), [(0, 0)]);
        Near(scenery.Move(new(Shape.Circle(0, 0, 1), 35, 5, 0, 30)).Position, 35, 14);
        Near(walkers.Add(Shape.Circle(0, 0, 1), 35, 5).Move(0, 30).Position, 35, 14);
        Equal(column[0], 42f);
    }

    public static void AWorldThatIsDroppedIsCollected()
    {
        // On a thread of its own, since Mono takes anything left on a stack for a reference.
        WeakReference? world = null;
        Thread making = new(() => world = WorldWithACallback());
        making.Start();
        making.Join();
        OverwriteFreedMemory();
        Expect(!world!.IsAlive);
    }

    public static void ACallbackMayCollectAndDispose()
    {
        BodyGroup balls = new(3);
        World world = new(balls);
        int calls = 0;
        world.Relate(balls, balls, new()
        {
            OnStarted = e =>
            {
                world.Dispose();
                OverwriteFreedMemory();
                calls += e.Depth == 2 ? 1 : 0;
            },
        });
        while (balls.TryAdd(Shape.Circle(0, 0, 1), 0, 0, out _)) { }
        world.Step();
        Equal(calls, 3);
        Throws<ObjectDisposedException>(() => world.Step());
    }

    private static Outline Triangle() => new(new(0, 0), new(8, 0), new(0, 8));

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static (Grid, Scenery) UseAndDispose(World world, BodyGroup walkers)
    {
        using Outline outline = Triangle();
        using TileMap forScenery = TileTests.Level(readOnly: true), forWorld = TileTests.Level();
        Grid grid = new(1);
        grid.Build(Shapes.One(Shape.Polygon(0, 0, 0), new([outline])));
        world.Relate(walkers, forWorld, new() { Response = ResponseKind.MoveFirst });
        return (grid, new(forScenery));
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static Span<float> ColumnOfDisposedEntities()
    {
        using Entities entities = new(1);
        entities.Add(Shape.Point(42, 0));
        return entities.Columns.X0;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static WeakReference WorldWithACallback()
    {
        BodyGroup group = new(1);
        World world = new(group);
        world.Relate(group, group, new() { OnStarted = _ => world.Advance(0) });
        return new(world);
    }

    internal static unsafe void OverwriteFreedMemory()
    {
        GC.Collect();
        GC.WaitForPendingFinalizers();
        GC.Collect();
        PinnedMemory memory = new();
        for (int size = 2048; size >= 8; size /= 2)
            for (int i = 0; i < 2000; i++) new Span<byte>(memory.New<byte>(size), size).Fill(0xFF);
        GC.KeepAlive(memory);
    }
}
