namespace Graze.Tests;

internal static class CrowdTests
{
    private static readonly Shape Ball = Shape.Circle(0, 0, 10);

    public static void TheLighterGivesWay()
    {
        using Crowd crowd = new(2, 1);
        float[] x = [0, 16], zeros = [0, 0];
        crowd.Separate(null, new(Ball, x, zeros, zeros, zeros), new() { X = x }, mass: [3, 1], new() { Passes = 8 });
        Near(new(x[0], x[1]), -1, 19);
    }

    public static void ACrowdSaysWhatRoomItLacks()
    {
        using Crowd crowd = new(3, 1);
        float[] x = [0, 1, 2], zeros = [0, 0, 0];
        Expect(!crowd.TrySeparate(null, new(Ball, x, zeros, zeros, zeros), default, out long pairs) && pairs == 3);
        Refused(Status.Full, () => crowd.Separate(null, new(Ball, x, zeros, zeros, zeros), default));
        Refused(Status.NoRoom, () => new Crowd(2, 9).Separate(null, new(Ball, x, zeros, zeros, zeros), default));
        Throws<ArgumentException>(() => crowd.Separate(null, new(Ball, x, zeros, zeros, zeros), default, mass: [1]));
    }

    public static void AWorldKeepsItsCrowdAndBodiesTheirMasses()
    {
        BodyGroup group = new(2) { HasMass = true };
        using World world = new(group);
        RelationshipOptions parted = new() { Response = new(ResponseKind.Separate) { Passes = 8, Softness = 0.5f } };
        Refused(Status.NoRoom, () => world.Relate(group, group, parted));
        using (Crowd crowd = new(2, 4)) world.UseCrowd(crowd);
        world.Relate(group, group, parted);
        MemoryTests.OverwriteFreedMemory();

        Body heavy = group.Add(Ball, 0, 0), light = group.Add(Ball, 16, 0, new() { Mass = 1 });
        heavy.Mass = 3;
        Sequence([heavy.Mass, .. group.Columns.Mass], [3f, 3, 1]);
        world.Step();
        Near(new(heavy.Position.X, light.Position.X), -0.5f, 17.5f);
    }

    public static void CratesBlockOrArePushed()
    {
        foreach (bool pushable in new[] { false, true })
        {
            BodyGroup heroes = new(1), crates = new(1);
            using World world = new(heroes, crates);
            world.Relate(heroes, crates, new() { Blocking = !pushable, Pushable = pushable });
            Body hero = heroes.Add(Shape.Box(0, 0, 10, 10), 0, 0), crate = crates.Add(Shape.Box(0, 0, 10, 10), 12, 0);
            Equal(hero.Move(5, 0).Flags.HasFlag(MoveFlags.Pushed), pushable);
            Near(new(hero.Position.X, crate.Position.X), pushable ? 5 : 2, pushable ? 15 : 12);
        }
    }
}
