using System.Runtime.InteropServices;

namespace Graze.Tests.Conformance;

/// <summary>One run of one check on one backend, as tests/conformance/conformance.h describes.</summary>
internal sealed class Trial
{
    public const int SmallTier = 21, LargeTier = 2003, Unit = 65536;
    public const int MostPaired = 301;

    public CollisionOptions Options;
    public (uint Random, uint Hash) State = (2463534242, 2166136261);

    public int Count { get; private init; }
    public bool IsSmall => Count == SmallTier;
    public int RoomySide => IsSmall ? 24 : 256;
    public Assets? Assets { get; private set; }
    public int OutlineCount { get; private set; }
    public int PixelMaskCount { get; private set; }

    public static uint HashOf(Action<Trial> check, Backend backend, int count)
    {
        Trial trial = new() { Count = count, Options = new() { Backend = backend } };
        check(trial);
        return trial.State.Hash;
    }

    public static float Real(int steps) => (float)steps / Unit;

    public static Pairs FixedPairs(int capacity) => new(capacity) { Grows = false };

    public static Hits FixedHits(int capacity) => new(capacity) { Grows = false };

    public void Use(Outline[] outlines, PixelMask[] masks) =>
        (Assets, OutlineCount, PixelMaskCount) = (new(outlines, masks), outlines.Length, masks.Length);

    public int Draw(int limit)
    {
        ref uint random = ref State.Random;
        random ^= random << 13;
        random ^= random >> 17;
        random ^= random << 5;
        return (int)(random % (uint)limit);
    }

    /// <summary>From -units up to units.</summary>
    public float DrawWithin(int units) => Real(Draw(2 * units * Unit) - units * Unit);

    public Pairs DrawPairs(int count, int aCount, int bCount)
    {
        Pairs list = new(0);
        while (list.Count < count) list.Add(Draw(aCount), Draw(bCount));
        return list;
    }

    public void Hash(int word)
    {
        for (int shift = 0; shift < 32; shift += 8) State.Hash = (State.Hash ^ (byte)(word >> shift)) * 16777619;
    }

    /// <summary>The bits of 32-bit values.</summary>
    public void Hash<T>(ReadOnlySpan<T> values) where T : struct
    {
        foreach (int word in MemoryMarshal.Cast<T, int>(values)) Hash(word);
    }

    public void Hash(Vector2 vector) => Hash<float>([vector.X, vector.Y]);

    public void Hash(Status status) => Hash((int)status);

    /// <summary>The status of a call that may be refused.</summary>
    public void HashStatusOf(Action call)
    {
        try
        {
            call();
            Hash(Status.Ok);
        }
        catch (GrazeException refusal)
        {
            Hash(refusal.Status);
        }
    }

    /// <summary>The status that the call had, and then its output.</summary>
    public void Hash(Pairs pairs)
    {
        HashTotal(pairs);
        Hash(pairs.A);
        Hash(pairs.B);
    }

    /// <inheritdoc cref="Hash(Pairs)"/>
    public void Hash(Hits hits)
    {
        HashTotal(hits);
        Hash(hits.A);
        Hash(hits.B);
        foreach (Outcome outcome in hits.Outcome) Hash((int)outcome);
        Hash(hits.T);
        Hash(hits.Nx);
        Hash(hits.Ny);
        Hash(hits.Depth);
        Hash(hits.X);
        Hash(hits.Y);
    }

    /// <inheritdoc cref="Hash(Pairs)"/>
    public void Hash(Gaps gaps)
    {
        HashTotal(gaps);
        Hash<int>([.. gaps.A, .. gaps.B]);
        Hash<float>([.. gaps.Distance, .. gaps.Ax, .. gaps.Ay, .. gaps.Bx, .. gaps.By]);
    }

    /// <summary>The status of a call that returned, and then what it wrote.</summary>
    public void HashWritten<T>(T[] values) where T : struct
    {
        Hash(Status.Ok);
        Hash<T>(values);
    }

    public void HashBoxes(in Shapes boxes)
    {
        Hash(Status.Ok);
        Hash(boxes.X0);
        Hash(boxes.Y0);
        Hash(boxes.X1);
        Hash(boxes.Y1);
    }

    public static BoxColumns NewBoxes(int count) =>
        new(new float[count], new float[count], new float[count], new float[count]);

    public void HashTests(in Shapes a, in Shapes b, Pairs? list = null)
    {
        int tests = list?.Count ?? (a.Count == 1 ? b.Count : a.Count);
        (var bits, Pairs pairs, Hits hits) = (new uint[Bits.WordsFor(tests)], FixedPairs(tests), FixedHits(tests));
        foreach (bool touching in new[] { false, true })
        {
            CollisionOptions options = Options with { Touching = touching };
            Hash(Collide.Overlap(a, b, pairs, list, options));
            Collide.Overlap(a, b, bits, list, options);
            HashWritten(bits);
            Hash(Collide.Contains(a, b, pairs, list, options));
            Collide.Contains(a, b, bits, list, options);
            HashWritten(bits);
            Hash(Collide.Contact(a, b, hits, list, options));
            Hash(Collide.Sweep(a, b, hits, list, options));
        }
    }

    private Shapes DrawCapped(Recipe how) => (how with { Count = Math.Min(how.Count, MostPaired) }).DrawScene(this);

    public void HashDistances(Recipe first, Recipe second)
    {
        Shapes a = DrawCapped(first), b = DrawCapped(second);
        Gaps gaps = new(a.Count) { Grows = false };
        Hash(Collide.Distance(a, b, gaps, options: Options));
        Hash(Collide.Distance(a, b, gaps, DrawPairs(a.Count, a.Count, b.Count), 5, Options));
    }

    public void HashPairings(Recipe first, Recipe second)
    {
        Shapes a = DrawCapped(first), b = DrawCapped(second);
        HashTests(a, b);
        HashTests(a[..1], b);
        HashTests(a, b[..1]);
        HashTests(a, b, DrawPairs(a.Count, a.Count, b.Count));
    }

    public void HashBounds(in Shapes shapes)
    {
        HashBoxes(NewBoxes(shapes.Count).Bounds(shapes, Options));
        HashBoxes(NewBoxes(shapes.Count).Bounds(shapes, Options with { Swept = true }));
        var bad = new int[shapes.Count];
        int total = Collide.FindBad(shapes, bad, Options);
        HashWritten<int>([total, .. bad[..total]]);
    }

    public void HashTotal(Rows rows)
    {
        Hash(rows.IsTruncated ? Status.Full : Status.Ok);
        Hash((int)rows.Total);
    }
}
