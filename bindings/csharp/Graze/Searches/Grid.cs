using static Graze.Native;
using static Graze.Pinning;

namespace Graze;

/// <summary>Finds the pairs that hit without trying them all. It needs no bounds or cell size.</summary>
/// <remarks>
/// A search gives exactly the pairs that <see cref="Collide"/> gives over all pairs, less inactive shapes and those
/// that layers rule out. Searches may run on many threads at once, but not during a build.
/// </remarks>
public sealed unsafe class Grid : GrazeHandle
{
    /// <summary>An empty grid for up to <paramref name="capacity"/> shapes.</summary>
    public Grid(int capacity)
    {
        Checks.NotNegative(capacity);
        nuint size = graze_grid_size(capacity);
        fixed (nint* made = &handle)
            graze_grid_init(Allocate(size), size, capacity, made).Check();
        Capacity = capacity;
    }

    /// <summary>The most shapes that it holds.</summary>
    public int Capacity { get; }

    /// <summary>The number of shapes that it was last built from.</summary>
    public int Count { get; private set; }

    /// <summary>Shares large calls among so many of the thread pool's threads. Results do not change.</summary>
    /// <remarks>With more than one, each such call makes a little garbage.</remarks>
    public void UseThreads(int threads) => Jobs.Give(this, threads, graze_grid_set_jobs);

    /// <summary>Replaces its shapes with a copy of these, held still unless the option is swept.</summary>
    public void Build(in Shapes shapes, in CollisionOptions options = default)
    {
        Pin(shapes, (grid: this, options), static (shapes, s) => graze_grid_build(s.grid, shapes, &s.options)).Check();
        Kept = shapes.Assets;
        Count = shapes.Count;
    }

    /// <summary>The pairs within the grid that overlap, or if swept that hit in motion; each once, A &lt; B.</summary>
    public Pairs FindPairs(Pairs found, in CollisionOptions options = default) =>
        Fill(found, (grid: this, options), static (found, s) => graze_grid_pairs(s.grid, &s.options, found));

    /// <summary>The same between <paramref name="shapes"/> (A) and the grid's (B). Grid the smaller set.</summary>
    public Pairs Query(in Shapes shapes, Pairs found, in CollisionOptions options = default) =>
        Fill(shapes, found, (grid: this, options),
            static (shapes, found, s) => graze_grid_query(s.grid, shapes, &s.options, found));

    /// <summary>The pairs in which the grid's shape B contains A.</summary>
    public Pairs Pick(in Shapes shapes, Pairs found, in CollisionOptions options = default) =>
        Fill(shapes, found, (grid: this, options),
            static (shapes, found, s) => graze_grid_pick(s.grid, shapes, &s.options, found));

    /// <summary>The <paramref name="k"/> nearest to each shape, at most 64, in order of A, distance and B.</summary>
    /// <remarks><paramref name="ignored"/> is as for <see cref="Cast"/>.</remarks>
    public Gaps Nearest(in Shapes shapes, Gaps gaps, int k = 1, float within = float.MaxValue,
        ReadOnlySpan<int> ignored = default, in CollisionOptions options = default)
    {
        fixed (int* rows = Checks.Optional(ignored, shapes.Count))
            return Fill(shapes, gaps, (grid: this, rows: (nint)rows, k, within, options), static (shapes, gaps, s) =>
                graze_grid_nearest(s.grid, shapes, (int*)s.rows, s.k, s.within, &s.options, gaps));
    }

    /// <summary>The first hit of each moving shape or ray that has one, in ascending A.</summary>
    /// <remarks><paramref name="ignored"/> may name, for each, a shape of the grid to pass over; -1 is none.</remarks>
    public Hits Cast(
        in Shapes shapes, Hits hits, ReadOnlySpan<int> ignored = default, in CollisionOptions options = default)
    {
        fixed (int* rows = Checks.Optional(ignored, shapes.Count))
            return Fill(shapes, hits, (grid: this, rows: (nint)rows, options),
                static (shapes, hits, s) => graze_grid_cast(s.grid, shapes, (int*)s.rows, &s.options, hits));
    }

    /// <summary>As <see cref="Cast"/>, for one shape or ray. Polygons and sprites take the grid's assets.</summary>
    public bool TryCast(in Shape shape, out Hit hit, int ignored = -1, in CollisionOptions options = default) =>
        Cast(Shapes.One(in shape, (Assets?)Kept), Hits.Single, Spans.Over(in ignored), options).TryFirst(out hit);

    /// <summary>As <see cref="Cast"/>, but every hit, in order of A, then T, then B.</summary>
    public Hits CastAll(
        in Shapes shapes, Hits hits, ReadOnlySpan<int> ignored = default, in CollisionOptions options = default)
    {
        fixed (int* rows = Checks.Optional(ignored, shapes.Count))
            return Fill(shapes, hits, (grid: this, rows: (nint)rows, options),
                static (shapes, hits, s) => graze_grid_cast_all(s.grid, shapes, (int*)s.rows, &s.options, hits));
    }

    /// <summary>As <see cref="Cast"/>, while each shape makes its turn.</summary>
    public Hits Swing(in Shapes shapes, ReadOnlySpan<Turn> turns, Hits hits, ReadOnlySpan<int> ignored = default,
        in CollisionOptions options = default)
    {
        fixed (Turn* each = Checks.Required(turns, shapes.Count))
        fixed (int* rows = Checks.Optional(ignored, shapes.Count))
            return Fill(shapes, hits, (grid: this, turns: (nint)each, rows: (nint)rows, options),
                static (shapes, hits, s) =>
                    graze_grid_swing(s.grid, shapes, (Turn*)s.turns, (int*)s.rows, &s.options, hits));
    }

    /// <summary>As <see cref="CastAll"/>, while each shape makes its turn.</summary>
    public Hits SwingAll(in Shapes shapes, ReadOnlySpan<Turn> turns, Hits hits, ReadOnlySpan<int> ignored = default,
        in CollisionOptions options = default)
    {
        fixed (Turn* each = Checks.Required(turns, shapes.Count))
        fixed (int* rows = Checks.Optional(ignored, shapes.Count))
            return Fill(shapes, hits, (grid: this, turns: (nint)each, rows: (nint)rows, options),
                static (shapes, hits, s) =>
                    graze_grid_swing_all(s.grid, shapes, (Turn*)s.turns, (int*)s.rows, &s.options, hits));
    }

    /// <summary>Line of sight: as <see cref="Cast"/>, but a mask of <see cref="Bits"/> for those that hit.</summary>
    public void CastAny(
        in Shapes shapes, Span<uint> bits, ReadOnlySpan<int> ignored = default, in CollisionOptions options = default)
    {
        fixed (int* rows = Checks.Optional(ignored, shapes.Count))
        fixed (uint* words = bits)
            Pin(shapes, (grid: this, rows: (nint)rows, options, words: (nint)words, bits.Length), static (shapes, s) =>
                graze_grid_cast_any(s.grid, shapes, (int*)s.rows, &s.options, (uint*)s.words, s.Length)).Check();
    }
}
