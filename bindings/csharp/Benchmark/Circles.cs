namespace Graze.Benchmark;

/// <summary>Circles that drift over a screen and wrap round it.</summary>
internal sealed class Circles
{
    public const int Width = 1920, Height = 1080;

    private readonly float[] velocities;

    public Circles(int count, float minRadius, float maxRadius, Random random)
    {
        IEnumerable<float> Drawn(float min, float max) =>
            Enumerable.Range(0, count).Select(_ => min + random.NextSingle() * (max - min));
        Count = count;
        Columns = [.. Drawn(0, Width), .. Drawn(0, Height), .. Drawn(minRadius, maxRadius)];
        velocities = [.. Drawn(-8, 8), .. Drawn(-8, 8)];
    }

    public int Count { get; }
    public float[] Columns { get; }
    public Span<float> X => Columns.AsSpan(0, Count);
    public Span<float> Y => Columns.AsSpan(Count, Count);
    public Span<float> Radius => Columns.AsSpan(2 * Count, Count);

    public void Drift()
    {
        for (int i = 0; i < velocities.Length; i++)
        {
            float side = i < Count ? Width : Height, moved = Columns[i] + velocities[i];
            Columns[i] = moved < 0 ? moved + side : moved >= side ? moved - side : moved;
        }
    }
}
