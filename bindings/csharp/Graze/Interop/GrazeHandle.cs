using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace Graze;

/// <summary>A native container, set up in a pinned array.</summary>
/// <remarks>
/// The garbage collector owns the array, so it lasts as long as any span into it and any container that uses it.
/// Disposing is optional: it lets go of the array, and makes later calls throw <see cref="ObjectDisposedException"/>.
/// </remarks>
public abstract unsafe class GrazeHandle : SafeHandle
{
    private ulong[]? memory;

    private protected GrazeHandle() : base(0, ownsHandle: true) { }

    /// <inheritdoc/>
    public override bool IsInvalid => handle == 0;

    /// <summary>The pinned things that the native object points to.</summary>
    private protected object? Kept { get; set; }

    /// <summary>The native object for another to point to, for as long as that one holds on to the owner.</summary>
    internal (nint Pointer, object Owner) Share()
    {
        object owner = (memory, Kept);
        ObjectDisposedException.ThrowIf(IsClosed, this);
        return (handle, owner);
    }

    /// <summary>A size of 0 stands for a bad description, which the call that sets it up will then explain.</summary>
    private protected void* Allocate(nuint size)
    {
        memory = Pinned.Array<ulong>(checked((int)(size / sizeof(ulong) + 1)));
        return Pinned.Address(memory);
    }

    /// <summary>A span into the array. It is a reference that the collector sees, which a pointer is not.</summary>
    internal Span<T> View<T>(T* column, int count) where T : unmanaged
    {
        Span<T> view = column is null ? default : new(column, count);
        GC.KeepAlive(this);
        return view;
    }

    /// <inheritdoc/>
    protected override bool ReleaseHandle()
    {
        memory = null;
        Kept = null;
        return true;
    }
}

/// <summary>Arrays that never move, so that native code may point into them while they are reachable.</summary>
internal static unsafe class Pinned
{
    public static T[] Array<T>(int capacity) where T : unmanaged
    {
        ArgumentOutOfRangeException.ThrowIfNegative(capacity);
        return GC.AllocateArray<T>(capacity, pinned: true);
    }

    public static T[] Copy<T>(ReadOnlySpan<T> items) where T : unmanaged
    {
        T[] copy = Array<T>(items.Length);
        items.CopyTo(copy);
        return copy;
    }

    public static T* Address<T>(T[] pinned) where T : unmanaged =>
        (T*)Unsafe.AsPointer(ref MemoryMarshal.GetArrayDataReference(pinned));
}
