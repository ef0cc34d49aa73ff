using static Graze.Native;
using static Graze.Pinning;

namespace Graze;

/// <summary>Finds a whole frame's pairs or contacts in one call. It keeps nothing between calls.</summary>
/// <remarks>The results are those of a <see cref="Grid"/>. It serves one call at a time.</remarks>
public sealed unsafe class Workspace : GrazeHandle
{
    /// <summary>For one set, or the smaller of two, of up to <paramref name="capacity"/> shapes.</summary>
    public Workspace(int capacity)
    {
        Checks.NotNegative(capacity);
        nuint size = graze_workspace_size(capacity);
        fixed (nint* made = &handle)
            graze_workspace_init(Allocate(size), size, capacity, made).Check();
    }

    /// <summary>Shares large calls among so many of the thread pool's threads. Results do not change.</summary>
    /// <remarks>With more than one, each such call makes a little garbage.</remarks>
    public void UseThreads(int threads) => Jobs.Give(this, threads, graze_workspace_set_jobs);

    /// <summary>The pairs within a set that overlap, or if swept that hit in motion; each once, A &lt; B.</summary>
    public Pairs FindPairs(in Shapes shapes, Pairs found, in CollisionOptions options = default) =>
        Fill(shapes, found, (self: this, options),
            static (shapes, found, s) => graze_find_pairs(s.self, shapes, null, &s.options, found));

    /// <summary>The same between two sets.</summary>
    public Pairs FindPairs(in Shapes a, in Shapes b, Pairs found, in CollisionOptions options = default) =>
        Fill(a, b, found, (self: this, options),
            static (a, b, found, s) => graze_find_pairs(s.self, a, b, &s.options, found));

    /// <summary>The pairs within a set, each with its contact, or if swept with its first impact.</summary>
    public Hits FindContacts(in Shapes shapes, Hits hits, in CollisionOptions options = default) =>
        Fill(shapes, hits, (self: this, options),
            static (shapes, hits, s) => graze_find_contacts(s.self, shapes, null, &s.options, hits));

    /// <summary>The same between two sets.</summary>
    public Hits FindContacts(in Shapes a, in Shapes b, Hits hits, in CollisionOptions options = default) =>
        Fill(a, b, hits, (self: this, options),
            static (a, b, hits, s) => graze_find_contacts(s.self, a, b, &s.options, hits));

    /// <summary>Each shape's <paramref name="k"/> nearest among the others, as by <see cref="Grid.Nearest"/>.</summary>
    public Gaps FindNearest(
        in Shapes shapes, Gaps gaps, int k = 1, float within = float.MaxValue, in CollisionOptions options = default) =>
        Fill(shapes, gaps, (self: this, k, within, options),
            static (shapes, gaps, s) => graze_find_nearest(s.self, shapes, null, s.k, s.within, &s.options, gaps));

    /// <summary>The same among <paramref name="b"/>, which must fit the workspace.</summary>
    public Gaps FindNearest(in Shapes a, in Shapes b, Gaps gaps, int k = 1, float within = float.MaxValue,
        in CollisionOptions options = default) =>
        Fill(a, b, gaps, (self: this, k, within, options),
            static (a, b, gaps, s) => graze_find_nearest(s.self, a, b, s.k, s.within, &s.options, gaps));
}
