using System.Runtime.InteropServices;
using System.Text;

namespace Graze;

/// <summary>Arrays that never move, so that native code may point into them while this is reachable.</summary>
internal sealed unsafe class PinnedMemory
{
#if NETSTANDARD
    private readonly List<GCHandle> pins = [];

    ~PinnedMemory() => pins.ForEach(pin => pin.Free());

    private ulong[] NewWords(int count)
    {
        var words = new ulong[count];
        pins.Add(GCHandle.Alloc(words, GCHandleType.Pinned));
        return words;
    }
#else
    private readonly List<ulong[]> arrays = [];

    private ulong[] NewWords(int count)
    {
        arrays.Add(GC.AllocateArray<ulong>(count, pinned: true));
        return arrays[^1];
    }
#endif

    /// <summary>So many zeros. Even for none, the address is not null.</summary>
    public T* New<T>(long capacity = 1) where T : unmanaged
    {
        Checks.NotNegative(capacity);
        fixed (ulong* words = NewWords(checked((int)(capacity * sizeof(T) / sizeof(ulong) + 1)))) return (T*)words;
    }

    /// <summary>Null if there are no items.</summary>
    public T* Copy<T>(ReadOnlySpan<T> items) where T : unmanaged
    {
        if (items.IsEmpty) return null;
        T* copy = New<T>(items.Length);
        items.CopyTo(new(copy, items.Length));
        return copy;
    }

    /// <summary>As UTF-8, with a zero after it.</summary>
    public byte* CopyText(string? text) => text is null ? null : Copy<byte>(Encoding.UTF8.GetBytes(text + '\0'));
}

/// <summary>Spans from addresses. A span is a reference that the collector sees, which a pointer is not.</summary>
internal static unsafe class Spans
{
    /// <summary>A column in pinned memory, which <paramref name="owner"/> may be keeping; empty if null.</summary>
    public static Span<T> View<T>(object? owner, T* column, int count) where T : unmanaged
    {
        Span<T> view = column is null ? default : MemoryMarshal.CreateSpan(ref *column, count);
        GC.KeepAlive(owner);
        return view;
    }

    /// <summary>A variable, and any fields of its type that follow it.</summary>
    public static ReadOnlySpan<T> Over<T>(in T first, int count = 1) where T : unmanaged
    {
        fixed (T* start = &first) return MemoryMarshal.CreateReadOnlySpan(ref *start, count);
    }
}
