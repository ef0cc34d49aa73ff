using System.Diagnostics;

namespace Graze.Benchmark;

/// <summary>Whether two boxes overlap, asked of one pair at a time.</summary>
internal static class OnePair
{
    private const int Count = 4096;

    public static void Report(int rounds, int warmUpMilliseconds)
    {
        Random random = new(1);
        Shape[] boxes =
            [.. Enumerable.Range(0, Count + 1).Select(_ => Shape.Rectangle(random.Next(30), random.Next(30), 16, 16))];
        Pairs found = new();
        (string Name, Func<Shape[], int> Run)[] ways =
        [
            ("Shape.Overlaps", BySingleCalls),
            ("the same, by a native call", ByNativeCalls),
            ("Collide.Overlap, sets of one", all => ByBatchesOfOne(all, found)),
            ("four comparisons in C#", ByComparisons),
        ];
        foreach ((string name, Func<Shape[], int> run) in ways)
        {
            // The JIT optimizes only what has been running for a while.
            for (var warming = Stopwatch.StartNew(); warming.ElapsedMilliseconds < warmUpMilliseconds;) run(boxes);
            var times = new double[rounds];
            for (int round = 0; round < rounds; round++)
            {
                long start = Stopwatch.GetTimestamp();
                int hits = run(boxes);
                times[round] = Stopwatch.GetElapsedTime(start).TotalNanoseconds / Count;
                if (hits != ByComparisons(boxes)) throw new InvalidOperationException($"{name} differs.");
            }
            Console.WriteLine($"{name,-28} {times.Order().ElementAt(rounds / 2),8:F1} ns a pair");
        }
    }

    private static int BySingleCalls(Shape[] boxes)
    {
        int hits = 0;
        for (int i = 0; i < Count; i++) hits += boxes[i].Overlaps(boxes[i + 1]) ? 1 : 0;
        return hits;
    }

    /// <summary>Naming a backend takes two boxes the way of every other pair.</summary>
    private static int ByNativeCalls(Shape[] boxes)
    {
        (int hits, CollisionOptions options) = (0, new() { Backend = Backend.Scalar });
        for (int i = 0; i < Count; i++) hits += boxes[i].Overlaps(boxes[i + 1], options: options) ? 1 : 0;
        return hits;
    }

    private static int ByBatchesOfOne(Shape[] boxes, Pairs found)
    {
        int hits = 0;
        for (int i = 0; i < Count; i++) hits += Collide.Overlap(boxes[i], boxes[i + 1], found).Count;
        return hits;
    }

    private static int ByComparisons(Shape[] boxes)
    {
        int hits = 0;
        for (int i = 0; i < Count; i++)
        {
            ref Shape a = ref boxes[i], b = ref boxes[i + 1];
            hits += a.X0 < b.X1 & b.X0 < a.X1 & a.Y0 < b.Y1 & b.Y0 < a.Y1 ? 1 : 0;
        }
        return hits;
    }
}
