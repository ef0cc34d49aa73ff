using System.Numerics;
using static Graze.Spans;

namespace Graze;

/// <summary>How a test came out.</summary>
public enum Outcome : byte
{
    /// <summary>The shapes do not meet.</summary>
    Miss = 0,
    /// <summary>They meet.</summary>
    Hit = 1,
    /// <summary>A sweep whose shapes already overlap at t = 0.</summary>
    StartedInside = 2,
}

/// <summary>Where two shapes meet. A miss holds zeros but for A and B.</summary>
/// <param name="A">The row of the first set.</param>
/// <param name="B">The row of the second set, or the cell of a map.</param>
/// <param name="Outcome">Whether they meet.</param>
/// <param name="T">The fraction of the motion, 0 to 1; 0 for a contact.</param>
/// <param name="Normal">A unit vector from B to A.</param>
/// <param name="Depth">Moving A by normal × depth parts them; 0 at an impact.</param>
/// <param name="Point">Midway between the surfaces, in the middle of a shared face.</param>
public readonly record struct Hit(int A, int B, Outcome Outcome, float T, Vector2 Normal, float Depth, Vector2 Point)
{
    /// <summary>The move of A that parts them.</summary>
    public Vector2 Push => Normal * Depth;
}

/// <summary>The output of contacts, sweeps and casts: rows of <see cref="Hit"/>, or columns.</summary>
public sealed unsafe class Hits : Rows<Hit>, IOutput<Hits, CHits>
{
    [ThreadStatic]
    private static Hits? single;

    internal CHits c;

    /// <summary>Starts with room for <paramref name="capacity"/> hits.</summary>
    public Hits(int capacity = 256) => Resize(capacity);

    /// <inheritdoc/>
    public override int Capacity => c.capacity;
    /// <inheritdoc/>
    public override int Count => c.count;
    /// <inheritdoc/>
    public override long Total => c.total;
    /// <summary>The column of <see cref="Hit.A"/>.</summary>
    public ReadOnlySpan<int> A => View(this, c.a, Count);
    /// <summary>The column of <see cref="Hit.B"/>.</summary>
    public ReadOnlySpan<int> B => View(this, c.b, Count);
    /// <summary>The column of <see cref="Hit.Outcome"/>.</summary>
    public ReadOnlySpan<Outcome> Outcome => View(this, (Outcome*)c.outcome, Count);
    /// <summary>The column of <see cref="Hit.T"/>.</summary>
    public ReadOnlySpan<float> T => View(this, c.t, Count);
    /// <summary>The x of each <see cref="Hit.Normal"/>.</summary>
    public ReadOnlySpan<float> Nx => View(this, c.nx, Count);
    /// <summary>The y of each <see cref="Hit.Normal"/>.</summary>
    public ReadOnlySpan<float> Ny => View(this, c.ny, Count);
    /// <summary>The column of <see cref="Hit.Depth"/>.</summary>
    public ReadOnlySpan<float> Depth => View(this, c.depth, Count);
    /// <summary>The x of each <see cref="Hit.Point"/>.</summary>
    public ReadOnlySpan<float> X => View(this, c.x, Count);
    /// <summary>The y of each <see cref="Hit.Point"/>.</summary>
    public ReadOnlySpan<float> Y => View(this, c.y, Count);

    /// <summary>This thread's output for the calls that give one <see cref="Hit"/>.</summary>
    internal static Hits Single => single ??= new(1);

    /// <inheritdoc/>
    public override Hit this[int index] => new(
        A[index], B[index], Outcome[index], T[index], new(Nx[index], Ny[index]), Depth[index], new(X[index], Y[index]));

    internal bool TryFirst(out Hit hit)
    {
        hit = Count == 0 ? default : this[0];
        return hit.Outcome != Graze.Outcome.Miss;
    }

    ref CHits IOutput<Hits, CHits>.Native => ref c;

    private protected override void Place(PinnedMemory memory, int capacity) => c = new()
    {
        a = memory.New<int>(capacity),
        b = memory.New<int>(capacity),
        outcome = memory.New<byte>(capacity),
        t = memory.New<float>(capacity),
        nx = memory.New<float>(capacity),
        ny = memory.New<float>(capacity),
        depth = memory.New<float>(capacity),
        x = memory.New<float>(capacity),
        y = memory.New<float>(capacity),
        capacity = capacity,
    };
}
