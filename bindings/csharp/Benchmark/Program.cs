// Usage: Graze.Benchmark [--quick]
// 50,000 bullets against 200 targets, from C, from C#, and by a plain C# grid; then one pair.
// See docs/benchmarks.md.
using System.Diagnostics;
using System.Runtime.InteropServices;
using Graze;
using Graze.Benchmark;

const float LargestBullet = 4;
(int warmUpFrames, int timedFrames) = args is ["--quick"] ? (1, 5) : (300, 600);

Random random = new(1);
Circles bullets = new(50_000, 2, LargestBullet, random), targets = new(200, 8, 24, random);
using Grid grid = new(targets.Count);
Pairs found = new(1 << 17);

List<Contestant> contestants = [new("Graze from C", FromC), new("Graze from C#", FromCSharp)];
foreach (int cellSize in new[] { 8, 16, 32, 64 })
{
    PlainGrid plain = new(cellSize, LargestBullet);
    contestants.Add(new($"plain C# grid, cells of {cellSize}", () => Plainly(plain)));
}

Contestant[] turns = [.. contestants];
for (int frame = -warmUpFrames; frame < timedFrames; frame++)
{
    HashSet<long> digests = [];
    bullets.Drift();
    targets.Drift();
    random.Shuffle(turns);
    foreach (Contestant next in turns)
    {
        (double nanoseconds, long digest) = next.Run();
        digests.Add(digest);
        if (frame >= 0) next.Times.Add(nanoseconds);
    }
    if (digests.Count > 1) throw new InvalidOperationException($"The pairs differ in frame {frame}.");
}

Console.WriteLine($"{bullets.Count} bullets, {targets.Count} targets, {found.Count} pairs, {Backend.Best.Name()}");
foreach (Contestant each in contestants)
    Console.WriteLine($"{each.Name,-28} {each.Median / 1000,8:F1} us {each.Median / contestants[0].Median,6:F2} x C");
OnePair.Report(rounds: timedFrames, warmUpMilliseconds: 2 * warmUpFrames);

(double, long) FromC()
{
    long nanoseconds = time_frame(bullets.Columns, bullets.Count, targets.Columns, targets.Count, out long digest);
    return nanoseconds >= 0 ? (nanoseconds, digest) : throw new InvalidOperationException("The C frame failed.");
}

(double, long) FromCSharp()
{
    long start = Stopwatch.GetTimestamp();
    grid.Build(Shapes.Circles(targets.X, targets.Y, targets.Radius));
    grid.Query(Shapes.Circles(bullets.X, bullets.Y, bullets.Radius), found);
    return (Stopwatch.GetElapsedTime(start).TotalNanoseconds, Digest(found));
}

(double, long) Plainly(PlainGrid plain)
{
    long start = Stopwatch.GetTimestamp();
    plain.Build(targets);
    plain.Query(bullets);
    return (Stopwatch.GetElapsedTime(start).TotalNanoseconds, Digest(plain.Found));
}

static long Digest(IEnumerable<(int A, int B)> pairs) => pairs.Sum(pair => (pair.A + 1L) * (pair.B + 1));

[DllImport("libframe")]
static extern long time_frame(float[] bullets, int bulletCount, float[] targets, int targetCount, out long digest);

internal sealed record Contestant(string Name, Func<(double Nanoseconds, long Digest)> Run)
{
    public List<double> Times { get; } = [];
    public double Median => Times.Order().ElementAt(Times.Count / 2);
}
