using System.Runtime.InteropServices;

namespace Graze;

/// <summary>A native container, set up in a pinned array.</summary>
/// <remarks>
/// The garbage collector owns the array, so it lasts as long as any span into it and any container that uses it.
/// Disposing is optional: it lets go of the array, and makes later calls throw <see cref="ObjectDisposedException"/>.
/// </remarks>
public abstract unsafe class GrazeHandle : SafeHandle
{
    private PinnedMemory? memory = new();

    private protected GrazeHandle() : base(IntPtr.Zero, ownsHandle: true) { }

    /// <inheritdoc/>
    public override bool IsInvalid => handle == IntPtr.Zero;

    /// <summary>The pinned things that the native object points to.</summary>
    private protected object? Kept { get; set; }

    /// <summary>The native object for another to point to, for as long as that one holds on to the owner.</summary>
    internal (nint Pointer, object Owner) Share()
    {
        object owner = (memory, Kept);
        return IsClosed ? throw new ObjectDisposedException(GetType().FullName) : (handle, owner);
    }

    /// <summary>A size of 0 stands for a bad description, which the call that sets it up will then explain.</summary>
    private protected void* Allocate(nuint size) => memory!.New<byte>((long)size);

    /// <inheritdoc/>
    protected override bool ReleaseHandle()
    {
        memory = null;
        Kept = null;
        return true;
    }
}
