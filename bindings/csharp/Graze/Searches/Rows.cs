using System.Collections;

namespace Graze;

/// <summary>A reusable output. Make it once; each call replaces its rows.</summary>
/// <remarks>Like a list, it grows when it must, and so makes no garbage once it is large enough.</remarks>
public abstract class Rows
{
    private const int MostRows = 0x7FFFFFC7; // as in an array

    private PinnedMemory? columns;

    private protected Rows() { }

    /// <summary>If false, a call keeps only the rows that fit, and <see cref="Total"/> counts them all.</summary>
    public bool Grows { get; init; } = true;
    /// <summary>The rows that it has room for.</summary>
    public abstract int Capacity { get; }
    /// <summary>The rows that it holds.</summary>
    public abstract int Count { get; }
    /// <summary>The rows that the last call found, whether they fitted or not.</summary>
    public abstract long Total { get; }
    /// <summary>Whether rows were left out, which happens only if it does not grow.</summary>
    public bool IsTruncated => Total > Count;

    /// <summary>Takes the status of a call. True if it grew, so that the call must be repeated.</summary>
    internal bool Grew(Status status)
    {
        if (status.Unless(Status.Full) || !Grows) return false;
        MakeRoom(Total);
        return true;
    }

    /// <summary>Twice what is needed, since sorting is faster with a spare half.</summary>
    private protected void MakeRoom(long needed)
    {
        if (needed > MostRows) throw new GrazeException(Status.TooLarge, $"there are {needed} results");
        Resize((int)Math.Min(2 * needed, MostRows));
    }

    /// <summary>Replaces the columns with empty ones; or changes nothing, if there is no memory for them.</summary>
    private protected void Resize(int capacity)
    {
        PinnedMemory memory = new();
        Place(memory, capacity);
        columns = memory;
    }

    private protected abstract void Place(PinnedMemory memory, int capacity);
}

/// <summary>An output whose rows can be read one at a time.</summary>
public abstract class Rows<T> : Rows, IReadOnlyList<T> where T : struct
{
    private protected Rows() { }

    /// <summary>One row.</summary>
    public abstract T this[int index] { get; }

    /// <summary>Enumerates the rows, without garbage.</summary>
    public Enumerator GetEnumerator() => new(this);

    IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    /// <summary>Enumerates rows in order.</summary>
    public struct Enumerator(Rows<T> rows) : IEnumerator<T>
    {
        private int next;

        /// <inheritdoc/>
        public readonly T Current => rows[next - 1];

        readonly object IEnumerator.Current => Current;

        /// <inheritdoc/>
        public bool MoveNext() => next++ < rows.Count;

        /// <inheritdoc/>
        public void Reset() => next = 0;

        /// <inheritdoc/>
        public readonly void Dispose() { }
    }
}
