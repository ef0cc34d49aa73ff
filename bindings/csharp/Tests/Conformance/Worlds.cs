using static Graze.Tests.Conformance.Recipe;
using static Graze.Tests.Conformance.Trial;

namespace Graze.Tests.Conformance;

/// <summary>The checks of tests/conformance/world.c.</summary>
internal static class Worlds
{
    public static readonly Dictionary<string, Action<Trial>> Checks = new()
    {
        ["replay"] = t => new Room(t).Replay(),
        ["platforms"] = t => new Level(t).Play(),
        ["by-hand"] = RunsByHand,
        ["queries"] = Queries,
        ["nearest"] = NearestBodies,
        ["respond"] = PlainColumns,
    };

    private static readonly Recipe SmallShape = new(Basic, 1, 4);

    private static void Hash(this Trial t, Body body) => t.Hash<ulong>([body.Id]);

    private static void Hash(this Trial t, CollisionEvent e)
    {
        t.Hash(e.A);
        t.Hash(e.B);
        t.Hash((int)(e.AUser + 3 * e.BUser));
        t.Hash<float>([e.Normal.X, e.Normal.Y, e.Depth, e.T, e.Point.X, e.Point.Y]);
        t.Hash(e.Column + 256 * e.Row + 65536 * e.Tile);
        t.Hash((int)e.Type + (e.IsTrigger ? 8 : 0) + 16 * e.RelationshipId);
        t.Hash(e.ASlot + 256 * e.BSlot);
    }

    private static void HashPlaces(this Trial t, BodyGroup group) =>
        t.Hash<float>([.. group.Columns.X, .. group.Columns.Y]);

    private static void AddBlock(this BodyGroup group, int x, int y, int width, int height) =>
        group.Add(Shape.Box(0, 0, width, height), x, y);

    private static void Spawn(Trial t, BodyGroup group, Recipe recipe, int reach, int speed)
    {
        (Shape shape, float x, float y) = (recipe.DrawShape(t, 0), t.DrawWithin(reach), t.DrawWithin(reach));
        BodyOptions rest = new() { Velocity = new(t.DrawWithin(speed), t.DrawWithin(speed)), User = t.State.Random };
        try
        {
            t.Hash(group.TryAdd(shape, x, y, out _, rest) ? Status.Ok : Status.NoRoom);
        }
        catch (GrazeException refusal)
        {
            t.Hash(refusal.Status);
        }
    }

    private static int CrowdSize(Trial t) => t.IsSmall ? 12 : 150;

    private static int CrowdReach(Trial t) => t.IsSmall ? 6 : 36;

    private static void Alter(Trial t, BodyGroup crowd, int row)
    {
        Shape shape = SmallShape.DrawShape(t, 0);
        if (!crowd.TryAt(row, out Body body)) return;
        switch (row % 7)
        {
            case 0: body.Teleport(shape.Motion.X, shape.Motion.Y); return;
            case 1: body.Position = shape.Motion; return;
            case 2: (body.Layer, body.Mask) = (1, 2); return;
            case 3: body.Active = row % 2 == 1; return;
            case 4: body.User = (ulong)row; return;
        }
        try
        {
            body.SetShape(3, shape);
        }
        catch (GrazeException)
        {
            return;
        }
        body.SetDefault(3, row % 7 == 5);
        t.Hash<float>([body.GetPlacedShape(3).X0, body.GetPlacedShape(3).Y0]);
    }

    private static BodyGroup Crowd(Trial t, int events)
    {
        int count = CrowdSize(t);
        BodyGroup crowd = new(count) { ExtraShapes = count / 3 };
        new World(new WorldOptions { MaxPairs = 4 * count, MaxEvents = events }, crowd).Relate(crowd, crowd,
            new() { Response = ResponseKind.MoveBoth, OnOccurred = e => t.Hash(e), Disabled = true, Manual = true });
        for (int i = 0; i < count; i++) Spawn(t, crowd, SmallShape, CrowdReach(t), 4);
        for (int row = 0; row < count; row++) Alter(t, crowd, row);
        return crowd;
    }

    private static void RunsByHand(Trial t)
    {
        BodyGroup crowd = Crowd(t, 3 * CrowdSize(t));
        Relationship byHand = crowd.World.Relationships[0];
        byHand.Run(t.Options);
        foreach (CollisionEvent e in crowd.World.TakeEvents())
        {
            e.A.TryContact(e.B, out CollisionEvent hit, uint.MaxValue, 0, t.Options);
            t.Hash(hit);
            byHand.Apply(e.A, e.B, out hit);
            t.Hash(hit);
        }
        t.HashPlaces(crowd);
        t.Hash<int>([(int)byHand.Report.Possible, (int)byHand.Report.Hits]);
    }

    private static void Queries(Trial t)
    {
        BodyGroup crowd = Crowd(t, 0);
        Shapes shapes = new Recipe(Basic, CrowdSize(t), 2 * CrowdReach(t)).DrawScene(t);
        (Pairs pairs, Hits hits) = (FixedPairs(3 * shapes.Count), FixedHits(3 * shapes.Count));
        crowd.Refresh();
        foreach (BodyFilter filter in new BodyFilter[] { new(Slots: 0), new(Slots: 9) })
        {
            t.Hash(crowd.Query(shapes, pairs, filter, t.Options));
            t.Hash(crowd.Pick(shapes, pairs, filter, t.Options));
            t.Hash(crowd.Cast(shapes, hits, filter, t.Options));
            t.Hash(crowd.CastAll(shapes, hits, filter, t.Options));
        }

        Lines lines = new(8 * shapes.Count) { Grows = false };
        t.HashTotal(crowd.World.Draw(lines, LineKinds.Shapes | LineKinds.OtherShapes));
        t.Hash<float>([.. lines.Select(line => line.From.X), .. lines.Select(line => line.To.Y)]);
    }

    private static void NearestBodies(Trial t)
    {
        BodyGroup crowd = Crowd(t, 0);
        Shapes shapes = new Recipe(Basic, 7, 2 * CrowdReach(t)).DrawScene(t);
        Gaps gaps = new(2 * shapes.Count) { Grows = false };
        foreach (BodyFilter filter in new BodyFilter[] { new(Slots: 0), new(Slots: 9) })
            t.Hash(crowd.Nearest(shapes, gaps, 2, filter: filter, options: t.Options));
    }

    private static void PlainColumns(Trial t)
    {
        int count = CrowdSize(t);
        Shapes shapes = new Recipe([ShapeKind.Box, ShapeKind.Circle], count, 6).DrawScene(t);
        Hits hits = Collide.Contact(shapes, shapes, new(), t.DrawPairs(count, count, count), t.Options);
        float[] Column() => [.. Enumerable.Range(0, count).Select(_ => Real(t.Draw(8) * (Unit / 3)))];
        ResponseSide side = new() { X = Column(), Y = Column(), Vx = Column(), Vy = Column(), Mass = Column() };
        for (ResponseKind kind = 0; kind <= ResponseKind.BounceBoth; kind++)
        {
            new Response(kind, Elasticity: 0.75f).Apply(hits, side, side);
            t.Hash<float>([.. side.X, .. side.Y, .. side.Vx, .. side.Vy]);
        }
    }

    /// <summary>Balls in a room, and shots that destroy them.</summary>
    private sealed class Room
    {
        private const int RollbackEvery = 25, RollbackSteps = 5;

        private readonly Trial t;
        private readonly int reach;
        private readonly BodyGroup balls, shots, walls = new(4) { Kind = ShapeKind.Box, IsStatic = true };
        private readonly World world;

        public Room(Trial trial)
        {
            (t, reach) = (trial, trial.IsSmall ? 14 : 64);
            balls = new(t.IsSmall ? 12 : 200);
            shots = new(balls.Capacity / 4) { Kind = ShapeKind.Point };
            world = new(new WorldOptions { MaxPairs = 4 * balls.Capacity }, balls, walls, shots);

            Action<CollisionEvent> note = e => t.Hash(e);
            world.Relate(balls, balls,
                new() { Response = new(ResponseKind.BounceBoth, 1, 2, 0.9f), OnStarted = note, OnEnded = note });
            world.Relate(balls, walls, new() { Response = new(ResponseKind.BounceFirst, Elasticity: 1), Swept = true });
            world.Relate(shots, balls,
                new() { OnStarted = OnShot, OnOccurred = note, OnEnded = note, Swept = true, FirstHitOnly = true });
            foreach (int edge in new[] { -reach - 36, reach + 4 })
            {
                walls.AddBlock(edge, -reach - 36, 32, 2 * reach + 72);
                walls.AddBlock(-reach - 36, edge, 2 * reach + 72, 32);
            }
        }

        public void Replay()
        {
            var snapshot = new byte[world.SnapshotSize];
            for (int step = 0; step < (t.IsSmall ? 1000 : 50); step += RollbackEvery)
            {
                Play(RollbackEvery - RollbackSteps);
                world.Save(snapshot);
                var saved = t.State;
                Play(RollbackSteps);
                world.Restore(snapshot);
                t.State = saved;
                Play(RollbackSteps);
            }
        }

        private void OnShot(CollisionEvent e)
        {
            t.Hash(e);
            e.A.Remove();
            if (t.Draw(4) == 0) e.B.Remove();
        }

        private void Play(int steps)
        {
            while (steps-- > 0)
            {
                if (shots.TryAt(t.Draw(4), out Body stray)) stray.Remove();
                for (int i = 0; i <= t.Count / 256; i++)
                {
                    Spawn(t, balls, new([ShapeKind.Box, ShapeKind.Circle], 1, 2), reach - 4, 4);
                    Spawn(t, shots, new([ShapeKind.Point], 1, 2), reach, 24);
                }
                world.Advance(0.5f);
                t.Hash(world.TryStep(out _, t.Options) ? Status.Ok : Status.Full);
                t.HashPlaces(balls);
            }
        }
    }

    /// <summary>Crates that fall and heroes that walk, on tiles, bricks and a lift.</summary>
    private sealed class Level
    {
        private const int Walkers = 4;

        private readonly Trial t;
        private readonly BodyGroup crates = new(Walkers) { Kind = ShapeKind.Box };
        private readonly BodyGroup heroes = new(Walkers) { Kind = ShapeKind.Circle };
        private readonly BodyGroup bricks = new(3) { Kind = ShapeKind.Box, IsStatic = true, SolidGrid = true };
        private readonly BodyGroup lifts = new(1) { Kind = ShapeKind.Box };
        private readonly World world;

        public Level(Trial trial)
        {
            t = trial;
            world = new(new WorldOptions { MaxPairs = 40, Up = Direction.PlusY }, crates, heroes, bricks, lifts);
            using TileMap map = new(10, 5, new(8, 10), tiles: [Tile.Empty, Tile.Full, Tile.Full with { Trigger = 1 }],
                origin: new(-40, -24));
            map.SetRing(0, 0, map.Columns, map.Rows, 1);
            map[4, 1] = 2;

            Action<CollisionEvent> note = e => t.Hash(e);
            RelationshipOptions rule = new() { OnStarted = note, OnOccurred = note, OnEnded = note };
            rule = rule with { Response = ResponseKind.BounceFirst, Swept = !t.IsSmall };
            foreach (BodyGroup walkers in new[] { crates, heroes })
            {
                world.Relate(walkers, map, rule);
                world.Relate(walkers, bricks, rule);
                world.Relate(walkers, lifts, rule with { OneWay = Direction.PlusY, Droppable = true });
            }
            for (int i = 0; i < 3; i++) bricks.AddBlock(12 + 4 * i, -14, 4, 4);
            lifts.AddBlock(-28, -8, 24, 2);
            for (int i = 0; i < Walkers; i++)
            {
                heroes.Add(Shape.Circle(0, 0, 2), 14 * i - 22, 0);
                crates.AddBlock(14 * i - 26, 0, 3, 4);
            }
        }

        public void Play()
        {
            Body lift = lifts.At(0);
            for (int step = 0; step < 48; step++)
            {
                lift.Velocity = new(step / 8 % 2 == 1 ? -0.5f : 0.5f);
                foreach (Body crate in crates) Drive(crate);
                world.Advance(1);
                WalkHeroes();
                world.Step(t.Options);
                t.HashPlaces(crates);
                t.HashPlaces(heroes);
            }
        }

        private void Drive(Body crate)
        {
            t.Hash(crate.Ground);
            t.Hash<float>([crate.GroundVelocity.Y]);
            float vy = crate.IsGrounded && t.Draw(4) == 0 ? 3 : crate.Velocity.Y - 0.5f;
            crate.Velocity = new(t.DrawWithin(2), vy);
            crate.DropThrough = t.Draw(32) == 0;
        }

        private void WalkHeroes()
        {
            (float[] dx, float[] dy) = (new float[Walkers], new float[Walkers]);
            for (int i = 0; i < Walkers; i++) (dx[i], dy[i]) = (t.DrawWithin(3), t.Draw(8) != 0 ? -2 : 9);
            heroes.Move(dx, dy);

            Body hero = heroes.At(t.Draw(Walkers));
            MoveResult way = t.Draw(2) != 0 ? hero.Move(dx[0], dy[0]) : hero.TestMove(dx[0], dy[0]);
            t.Hash(way.Position);
            t.Hash((int)way.Flags);
            t.Hash(world.BodyOf(way.Ground.BodyId));
        }
    }
}
