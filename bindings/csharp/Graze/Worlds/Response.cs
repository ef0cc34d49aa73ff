using System.Runtime.InteropServices;

namespace Graze;

/// <summary>A move shares the push between two. A bounce also reverses their speed of approach.</summary>
public enum ResponseKind : uint
{
    /// <summary>Nothing moves.</summary>
    Trigger = 0,
    /// <summary>The first is pushed out.</summary>
    MoveFirst = 1,
    /// <summary>The second is pushed out.</summary>
    MoveSecond = 2,
    /// <summary>Both are pushed, by their masses.</summary>
    MoveBoth = 3,
    /// <summary>The first bounces.</summary>
    BounceFirst = 4,
    /// <summary>The second bounces.</summary>
    BounceSecond = 5,
    /// <summary>Both bounce, by their masses.</summary>
    BounceBoth = 6,
    /// <summary>In a world that has a <see cref="Crowd"/>: they are parted as one is.</summary>
    Separate = 7,
}

/// <summary>What a hit does to the two that meet. Its numbers must be finite and not negative.</summary>
/// <param name="Kind">Which of them respond, and how.</param>
/// <param name="FirstMass">When both respond, a mass of 0 takes all of the push, and two zeros share it.</param>
/// <param name="SecondMass">The other mass.</param>
/// <param name="Elasticity">For a bounce: 0 stops dead, and 1 loses nothing.</param>
[StructLayout(LayoutKind.Sequential)]
public readonly unsafe record struct Response(
    ResponseKind Kind, float FirstMass = 0, float SecondMass = 0, float Elasticity = 0)
{
    /// <inheritdoc cref="SeparationOptions.Softness"/>
    public float Softness { get; init; }
    /// <inheritdoc cref="SeparationOptions.Passes"/>
    public byte Passes { get; init; }
    private readonly byte reservedFlag0, reservedFlag1, reservedFlag2;

    /// <summary>A response of this kind, with equal masses and no elasticity.</summary>
    public static implicit operator Response(ResponseKind kind) => new(kind);

    /// <summary>Without a world: applies each hit in order to the rows that it names. Misses change nothing.</summary>
    /// <remarks>The two sides may be the same columns.</remarks>
    public void Apply(Hits hits, in ResponseSide a, in ResponseSide b)
    {
        Checks.NotNull(hits);
        fixed (float* ax = a.X, ay = a.Y, avx = a.Vx, avy = a.Vy, aMass = a.Mass)
        fixed (float* bx = b.X, by = b.Y, bvx = b.Vx, bvy = b.Vy, bMass = b.Mass)
        {
            CResponseSide first = new() { x = ax, y = ay, vx = avx, vy = avy, mass = aMass, count = a.CheckedCount() };
            CResponseSide second = new() { x = bx, y = by, vx = bvx, vy = bvy, mass = bMass, count = b.CheckedCount() };
            fixed (CHits* rows = &hits.c)
            fixed (Response* response = &this)
                Native.graze_respond(rows, response, &first, &second).Check();
        }
    }
}

/// <summary>One side of <see cref="Response.Apply"/>. The default is a side at rest that is never moved.</summary>
public readonly ref struct ResponseSide
{
    /// <summary>The x of each position; it may be empty for a side that the response does not move.</summary>
    public Span<float> X { get; init; }
    /// <summary>The y of the same.</summary>
    public Span<float> Y { get; init; }
    /// <summary>The x of each velocity; it may be empty likewise, or without a bounce.</summary>
    public Span<float> Vx { get; init; }
    /// <summary>The y of the same.</summary>
    public Span<float> Vy { get; init; }
    /// <summary>Each row's own mass; empty is the response's.</summary>
    public ReadOnlySpan<float> Mass { get; init; }

    /// <summary>A side with no columns has no rows to run out of.</summary>
    internal int CheckedCount()
    {
        int count = Math.Max(Math.Max(X.Length, Y.Length), Math.Max(Math.Max(Vx.Length, Vy.Length), Mass.Length));
        Checks.Optional<float>(X, count);
        Checks.Optional<float>(Y, count);
        Checks.Optional<float>(Vx, count);
        Checks.Optional<float>(Vy, count);
        Checks.Optional(Mass, count);
        return count == 0 ? int.MaxValue : count;
    }
}
