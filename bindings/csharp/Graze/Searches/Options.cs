using System.Runtime.InteropServices;

namespace Graze;

/// <summary>An instruction set. Every backend gives the same bits.</summary>
public enum Backend : byte
{
    /// <summary>The fastest that this CPU runs.</summary>
    Best = 0,
    /// <summary>Plain C.</summary>
    Scalar = 1,
    /// <summary>x86-64, 128 bits.</summary>
    Sse2 = 2,
    /// <summary>x86-64, 256 bits.</summary>
    Avx2 = 3,
    /// <summary>x86-64, 512 bits.</summary>
    Avx512 = 4,
    /// <summary>Arm64, 128 bits.</summary>
    Neon = 5,
    /// <summary>WebAssembly, 128 bits.</summary>
    Wasm = 6,
}

/// <summary>The native library that is running.</summary>
public static class GrazeLibrary
{
    /// <summary>Its version.</summary>
    public static Version Version
    {
        get
        {
            int number = Native.graze_version();
            return new(number / 10000, number / 100 % 100, number % 100);
        }
    }
}

/// <summary>What this machine can run.</summary>
public static unsafe class Backends
{
    /// <summary>The backends that run here, best first. The last is always scalar.</summary>
    public static IReadOnlyList<Backend> Available => Enumerable.Range(0, int.MaxValue)
        .Select(rank => (Backend)Native.graze_backend_at(rank))
        .TakeWhile(backend => backend != Backend.Best)
        .ToArray();

    /// <summary>The lower-case name of a backend, or for <see cref="Backend.Best"/> of the one it stands for.</summary>
    public static string Name(this Backend backend) =>
        Native.Text(Native.graze_backend_name((int)backend))
        ?? throw new ArgumentOutOfRangeException(nameof(backend));
}

/// <summary>Options for tests, grids and worlds. A call ignores those that do not apply to it.</summary>
[StructLayout(LayoutKind.Sequential)]
public record struct CollisionOptions
{
    /// <summary>The instruction set to use.</summary>
    public Backend Backend { get; set; }
    /// <summary>A depth of exactly zero is a hit too.</summary>
    public bool Touching { get; set; }
    /// <summary>Bounds and grids: take each shape over its whole motion.</summary>
    public bool Swept { get; set; }
    /// <summary>Grids: give pairs in ascending order; a full output keeps the lowest.</summary>
    public bool Sorted { get; set; }
    /// <summary>Grids: give the pairs whose bounds meet, without the exact test.</summary>
    public bool Candidates { get; set; }
    /// <summary>Grids: one mask that meets the other shape's layer is enough.</summary>
    public bool EitherMask { get; set; }
    private readonly ushort reservedFlags;
    /// <summary>Building a grid: the smallest cell. With 0, the shapes decide.</summary>
    public float CellSize { get; set; }
    private readonly uint reserved0, reserved1, reserved2, reserved3, reserved4;

    /// <summary>Nothing is set that could change the test of one pair, or have it refused.</summary>
    internal readonly bool IsPlain => Backend == Backend.Best && !Touching && CellSize == 0;
}
