using System.Numerics;

namespace Graze;

/// <summary>How far apart two shapes are. Those that touch or overlap have a distance of 0, and one point.</summary>
/// <param name="A">The row of the first set.</param>
/// <param name="B">The row of the second set.</param>
/// <param name="Distance">Between the surfaces; float.MaxValue past the limit, or for a bad shape.</param>
/// <param name="PointA">The point of A that is closest to B.</param>
/// <param name="PointB">The point of B that is closest to that.</param>
public readonly record struct Gap(int A, int B, float Distance, Vector2 PointA, Vector2 PointB);

/// <summary>The output of distances: rows of <see cref="Gap"/>, or columns.</summary>
public sealed unsafe class Gaps : Rows<Gap>
{
    private int[] a = [], b = [];
    private float[] distance = [], ax = [], ay = [], bx = [], by = [];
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
    public ReadOnlySpan<float> Distance => distance.AsSpan(0, Count);
    /// <summary>The column of <see cref="Gap.A"/>.</summary>
    public ReadOnlySpan<int> A => a.AsSpan(0, Count);
    /// <summary>The x of each <see cref="Gap.PointA"/>.</summary>
    public ReadOnlySpan<float> Ax => ax.AsSpan(0, Count);
    /// <summary>The y of each <see cref="Gap.PointA"/>.</summary>
    public ReadOnlySpan<float> Ay => ay.AsSpan(0, Count);
    /// <summary>The column of <see cref="Gap.B"/>.</summary>
    public ReadOnlySpan<int> B => b.AsSpan(0, Count);
    /// <summary>The x of each <see cref="Gap.PointB"/>.</summary>
    public ReadOnlySpan<float> Bx => bx.AsSpan(0, Count);
    /// <summary>The y of each <see cref="Gap.PointB"/>.</summary>
    public ReadOnlySpan<float> By => by.AsSpan(0, Count);

    /// <inheritdoc/>
    public override Gap this[int index] =>
        new(A[index], b[index], distance[index], new(ax[index], ay[index]), new(bx[index], by[index]));

    private protected override void Resize(int capacity)
    {
        float[] Reals() => Pinned.Array<float>(capacity);
        (a, b, distance, ax, ay, bx, by) =
            (Pinned.Array<int>(capacity), Pinned.Array<int>(capacity), Reals(), Reals(), Reals(), Reals(), Reals());
        c = new()
        {
            a = Pinned.Address(a),
            b = Pinned.Address(b),
            distance = Pinned.Address(distance),
            ax = Pinned.Address(ax),
            ay = Pinned.Address(ay),
            bx = Pinned.Address(bx),
            by = Pinned.Address(by),
            capacity = capacity,
        };
    }
}
