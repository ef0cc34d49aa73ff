using System.Runtime.InteropServices;

namespace Graze;

/// <summary>The thread pool, as the library's job system.</summary>
internal static unsafe class Jobs
{
    private static readonly CParallelFor ParallelFor = Run;

    public delegate Status Setter(GrazeHandle container, CJobs* jobs);

    public static void Give(GrazeHandle container, int threads, Setter set)
    {
        Checks.Positive(threads);
        CJobs jobs = new()
        {
            parallel_for = Marshal.GetFunctionPointerForDelegate(ParallelFor),
            context = (void*)threads,
            workers = threads,
        };
        set(container, &jobs).Check();
    }

    [MonoPInvokeCallback(typeof(CParallelFor))]
    private static void Run(void* threads, int count, nint job, void* work)
    {
        CJob run = Marshal.GetDelegateForFunctionPointer<CJob>(job);
        Parallel.For(0, count, new() { MaxDegreeOfParallelism = (int)threads }, index => run(work, index));
    }
}
