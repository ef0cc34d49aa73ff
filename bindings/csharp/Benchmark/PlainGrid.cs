namespace Graze.Benchmark;

/// <summary>A grid in safe C# that makes no garbage. It is told the screen and the largest bullet in advance.</summary>
/// <remarks>A target is listed in every cell from which a bullet could reach it, so a bullet reads one cell.</remarks>
internal sealed class PlainGrid(int cellSize, float largestBullet)
{
    private readonly int columns = Circles.Width / cellSize + 1, rows = Circles.Height / cellSize + 1;
    private readonly int[] firstEntry = new int[(Circles.Width / cellSize + 1) * (Circles.Height / cellSize + 1)];
    private readonly List<Entry> entries = [];
    private readonly float perCell = 1f / cellSize;

    public List<(int Bullet, int Target)> Found { get; } = [];

    public void Build(Circles targets)
    {
        Array.Fill(firstEntry, -1);
        entries.Clear();
        for (int target = 0; target < targets.Count; target++)
        {
            (float x, float y, float radius) = (targets.X[target], targets.Y[target], targets.Radius[target]);
            float reach = radius + largestBullet;
            (int left, int right) = (Cell(x - reach, columns), Cell(x + reach, columns));
            for (int row = Cell(y - reach, rows), last = Cell(y + reach, rows); row <= last; row++)
            {
                for (int cell = row * columns + left; cell <= row * columns + right; cell++)
                {
                    entries.Add(new(x, y, radius, target, firstEntry[cell]));
                    firstEntry[cell] = entries.Count - 1;
                }
            }
        }
    }

    public void Query(Circles bullets)
    {
        Found.Clear();
        ReadOnlySpan<float> x = bullets.X, y = bullets.Y, radius = bullets.Radius;
        ReadOnlySpan<Entry> all = System.Runtime.InteropServices.CollectionsMarshal.AsSpan(entries);
        for (int bullet = 0; bullet < x.Length; bullet++)
        {
            int next = firstEntry[(int)(y[bullet] * perCell) * columns + (int)(x[bullet] * perCell)];
            while (next >= 0)
            {
                ref readonly Entry entry = ref all[next];
                (float dx, float dy) = (x[bullet] - entry.X, y[bullet] - entry.Y);
                float reach = radius[bullet] + entry.Radius;
                if (dx * dx + dy * dy < reach * reach) Found.Add((bullet, entry.Target));
                next = entry.Next;
            }
        }
    }

    private int Cell(float coordinate, int cells) => Math.Clamp((int)(coordinate * perCell), 0, cells - 1);

    private readonly record struct Entry(float X, float Y, float Radius, int Target, int Next);
}
