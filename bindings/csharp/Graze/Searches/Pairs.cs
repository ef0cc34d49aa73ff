using static Graze.Spans;

namespace Graze;

/// <summary>Pairs of indices: an output of tests and searches, and a list of tests to make.</summary>
public sealed unsafe class Pairs : Rows<(int A, int B)>, IOutput<Pairs, CPairs>
{
    internal CPairs c;

    /// <summary>Starts with room for <paramref name="capacity"/> pairs.</summary>
    public Pairs(int capacity = 256) => Resize(capacity);

    /// <inheritdoc/>
    public override int Capacity => c.capacity;
    /// <inheritdoc/>
    public override int Count => c.count;
    /// <inheritdoc/>
    public override long Total => c.total;
    /// <summary>The rows of the first set.</summary>
    public ReadOnlySpan<int> A => View(this, c.a, Count);
    /// <summary>The rows of the second set.</summary>
    public ReadOnlySpan<int> B => View(this, c.b, Count);
    /// <inheritdoc/>
    public override (int A, int B) this[int index] => (A[index], B[index]);

    /// <summary>Empties the list.</summary>
    public void Clear() => (c.count, c.total) = (0, 0);

    /// <summary>Adds a pair to test.</summary>
    /// <exception cref="GrazeException">The list is full, and does not grow.</exception>
    public void Add(int a, int b)
    {
        if (Count == Capacity) GrowAndKeep();
        (c.a[Count], c.b[Count]) = (a, b);
        c.total = ++c.count;
    }

    /// <summary>For <c>fixed</c>, which gives null where there is no list.</summary>
    internal ref CPairs GetPinnableReference() => ref c;

    ref CPairs IOutput<Pairs, CPairs>.Native => ref c;

    private protected override void Place(PinnedMemory memory, int capacity) =>
        c = new() { a = memory.New<int>(capacity), b = memory.New<int>(capacity), capacity = capacity };

    private void GrowAndKeep()
    {
        if (!Grows) throw new GrazeException(Status.NoRoom);
        ReadOnlySpan<int> oldA = A, oldB = B;
        MakeRoom(Count + 1L);
        c.count = oldA.Length;
        oldA.CopyTo(View(this, c.a, Count));
        oldB.CopyTo(View(this, c.b, Count));
    }
}

/// <summary>The bit masks that tests and casts write: test i is bit i % 32 of word i / 32.</summary>
public static class Bits
{
    /// <summary>The words that hold a bit for each of <paramref name="tests"/>.</summary>
    public static int WordsFor(int tests) => (int)((tests + 31L) / 32);

    /// <summary>Whether a test hit.</summary>
    public static bool IsSet(ReadOnlySpan<uint> bits, int test) => (bits[test >> 5] >> test & 1) != 0;
}
