using System.Runtime.CompilerServices;

namespace Graze;

/// <summary>Pairs of indices: an output of tests and searches, and a list of tests to make.</summary>
public sealed unsafe class Pairs : Rows<(int A, int B)>
{
    private int[] a = [], b = [];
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
    public ReadOnlySpan<int> A => a.AsSpan(0, Count);
    /// <summary>The rows of the second set.</summary>
    public ReadOnlySpan<int> B => b.AsSpan(0, Count);
    /// <inheritdoc/>
    public override (int A, int B) this[int index] => (A[index], b[index]);

    /// <summary>Empties the list.</summary>
    public void Clear() => (c.count, c.total) = (0, 0);

    /// <summary>Adds a pair to test.</summary>
    /// <exception cref="GrazeException">The list is full, and does not grow.</exception>
    public void Add(int a, int b)
    {
        if (Count == Capacity) GrowAndKeep();
        (this.a[Count], this.b[Count]) = (a, b);
        c.total = ++c.count;
    }

    internal static ref CPairs OrNull(Pairs? list) => ref list is null ? ref Unsafe.NullRef<CPairs>() : ref list.c;

    private protected override void Resize(int capacity)
    {
        (a, b) = (Pinned.Array<int>(capacity), Pinned.Array<int>(capacity));
        c = new() { a = Pinned.Address(a), b = Pinned.Address(b), capacity = capacity };
    }

    private void GrowAndKeep()
    {
        if (!Grows) throw new GrazeException(Status.NoRoom);
        (int[] oldA, int[] oldB) = (a, b);
        MakeRoom(Count + 1L);
        oldA.CopyTo(a, 0);
        oldB.CopyTo(b, 0);
        c.count = oldA.Length;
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
