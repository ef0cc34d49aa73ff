using System.Runtime.InteropServices;

namespace Graze;

/// <summary>The thread pool, as the library's job system.</summary>
[StructLayout(LayoutKind.Sequential)]
internal unsafe struct CJobs
{
    public delegate* unmanaged<nint, int, nint, nint, void> parallel_for;
    public nint context;
    public int workers, reserved;

    public static CJobs OnThreadPool(int threads)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(threads);
        return new() { parallel_for = &Run, context = threads, workers = threads };
    }

    [UnmanagedCallersOnly]
    private static void Run(nint threads, int count, nint job, nint work) =>
        Parallel.For(0, count, new ParallelOptions { MaxDegreeOfParallelism = (int)threads },
            index => ((delegate* unmanaged<nint, int, void>)job)(work, index));
}
