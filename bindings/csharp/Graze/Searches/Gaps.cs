using System.Numerics;
using static Graze.Spans;

namespace Graze;

/// <summary>How far apart two shapes are. Those that touch or overlap have a distance of 0, and one point.</summary>
/// <param name="A">The row of the first set.</param>
/// <param name="B">The row of the second set.</param>
/// <param name="Distance">Between the surfaces; float.MaxValue past the limit, or for a bad shape.</param>
/// <param name="PointA">The point of A that is closest to B.</param>
/// <param name="PointB">The point of B that is closest to that.</param>
public readonly record struct Gap(int A, int B, float Distance, Vector2 PointA, Vector2 PointB);

/// <summary>The output of distances: rows of <see cref="Gap"/>, or columns.</summary>
public sealed unsafe class Gaps : Rows<Gap>, IOutput<Gaps, CGaps>
{
    internal CGaps c;

    /// <summary>Starts with room for <paramref name="capacity"/> gaps.</summary>
    public Gaps(int capacity = 256) => Resize(capacity);

    /// <inheritdoc/>
    public override int Capacity => c.capacity;
    /// <inheritdoc/>
    public override int Count => c.count;
    /// <inheritdoc/>
    public override long Total => c.total;
    /// <summary>The column of <see cref="Gap.Distance"/>.</summary>
    public ReadOnlySpan<float> Distance => View(this, c.distance, Count);
    /// <summary>The column of <see cref="Gap.A"/>.</summary>
    public ReadOnlySpan<int> A => View(this, c.a, Count);
    /// <summary>The x of each <see cref="Gap.PointA"/>.</summary>
    public ReadOnlySpan<float> Ax => View(this, c.ax, Count);
    /// <summary>The y of each <see cref="Gap.PointA"/>.</summary>
    public ReadOnlySpan<float> Ay => View(this, c.ay, Count);
    /// <summary>The column of <see cref="Gap.B"/>.</summary>
    public ReadOnlySpan<int> B => View(this, c.b, Count);
    /// <summary>The x of each <see cref="Gap.PointB"/>.</summary>
    public ReadOnlySpan<float> Bx => View(this, c.bx, Count);
    /// <summary>The y of each <see cref="Gap.PointB"/>.</summary>
    public ReadOnlySpan<float> By => View(this, c.by, Count);

    /// <inheritdoc/>
    public override Gap this[int index] =>
        new(A[index], B[index], Distance[index], new(Ax[index], Ay[index]), new(Bx[index], By[index]));

    ref CGaps IOutput<Gaps, CGaps>.Native => ref c;

    private protected override void Place(PinnedMemory memory, int capacity) => c = new()
    {
        a = memory.New<int>(capacity),
        b = memory.New<int>(capacity),
        distance = memory.New<float>(capacity),
        ax = memory.New<float>(capacity),
        ay = memory.New<float>(capacity),
        bx = memory.New<float>(capacity),
        by = memory.New<float>(capacity),
        capacity = capacity,
    };
}
