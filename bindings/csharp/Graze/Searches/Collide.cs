using static Graze.Native;
using static Graze.Pinning;

namespace Graze;

/// <summary>The exact tests, between any two kinds of shape.</summary>
/// <remarks>
/// Each tests the pairs in <c>list</c>, if there is one; or else a[i] with b[i], if the counts are equal; or else
/// the only shape of one set with each shape of the other. Results keep that order, and the output may be the list.
/// They ignore layers and active flags. A span for results must have room for every test.
/// </remarks>
public static unsafe class Collide
{
    /// <summary>The pairs whose depth is above zero.</summary>
    public static Pairs Overlap(
        in Shapes a, in Shapes b, Pairs found, Pairs? list = null, in CollisionOptions options = default)
    {
        fixed (CPairs* tests = list)
            return Fill(a, b, found, (tests: (nint)tests, options),
                static (a, b, found, s) => graze_overlap(a, b, (CPairs*)s.tests, &s.options, found));
    }

    /// <summary>The same as a mask of <see cref="Bits"/>.</summary>
    public static void Overlap(
        in Shapes a, in Shapes b, Span<uint> bits, Pairs? list = null, in CollisionOptions options = default)
    {
        fixed (CPairs* tests = list)
        fixed (uint* words = bits)
            Pin(a, b, (tests: (nint)tests, options, words: (nint)words, bits.Length), static (a, b, s) =>
                graze_overlap_bits(a, b, (CPairs*)s.tests, &s.options, (uint*)s.words, s.Length)).Check();
    }

    /// <summary>The pairs in which a holds all of b. A box holds its min edges and not its max edges.</summary>
    public static Pairs Contains(
        in Shapes a, in Shapes b, Pairs found, Pairs? list = null, in CollisionOptions options = default)
    {
        fixed (CPairs* tests = list)
            return Fill(a, b, found, (tests: (nint)tests, options),
                static (a, b, found, s) => graze_contains(a, b, (CPairs*)s.tests, &s.options, found));
    }

    /// <summary>The same as a mask of <see cref="Bits"/>.</summary>
    public static void Contains(
        in Shapes a, in Shapes b, Span<uint> bits, Pairs? list = null, in CollisionOptions options = default)
    {
        fixed (CPairs* tests = list)
        fixed (uint* words = bits)
            Pin(a, b, (tests: (nint)tests, options, words: (nint)words, bits.Length), static (a, b, s) =>
                graze_contains_bits(a, b, (CPairs*)s.tests, &s.options, (uint*)s.words, s.Length)).Check();
    }

    /// <summary>The shortest move of a that parts each pair: a row for every test, or with a list every hit.</summary>
    public static Hits Contact(
        in Shapes a, in Shapes b, Hits hits, Pairs? list = null, in CollisionOptions options = default)
    {
        fixed (CPairs* tests = list)
            return Fill(a, b, hits, (tests: (nint)tests, options),
                static (a, b, hits, s) => graze_contact(a, b, (CPairs*)s.tests, &s.options, hits));
    }

    /// <summary>The first time at which each pair overlaps as both move; rows as for <see cref="Contact"/>.</summary>
    public static Hits Sweep(
        in Shapes a, in Shapes b, Hits hits, Pairs? list = null, in CollisionOptions options = default)
    {
        fixed (CPairs* tests = list)
            return Fill(a, b, hits, (tests: (nint)tests, options),
                static (a, b, hits, s) => graze_sweep(a, b, (CPairs*)s.tests, &s.options, hits));
    }

    /// <summary>As <see cref="Sweep"/>, while each shape of A makes its turn.</summary>
    public static Hits Swing(in Shapes a, ReadOnlySpan<Turn> turns, in Shapes b, Hits hits, Pairs? list = null,
        in CollisionOptions options = default)
    {
        fixed (CPairs* tests = list)
        fixed (Turn* each = Checks.Required(turns, a.Count))
            return Fill(a, b, hits, (turns: (nint)each, tests: (nint)tests, options), static (a, b, hits, s) =>
                graze_swing(a, (Turn*)s.turns, b, (CPairs*)s.tests, &s.options, hits));
    }

    /// <summary>How far apart each pair is: a row for every test, or with a list every one within the limit.</summary>
    public static Gaps Distance(in Shapes a, in Shapes b, Gaps gaps, Pairs? list = null,
        float within = float.MaxValue, in CollisionOptions options = default)
    {
        fixed (CPairs* tests = list)
            return Fill(a, b, gaps, (tests: (nint)tests, within, options),
                static (a, b, gaps, s) => graze_distance(a, b, (CPairs*)s.tests, s.within, &s.options, gaps));
    }

    /// <summary>The first solid pixel that each point meets as it and its sprite move; -1, -1 for a miss.</summary>
    public static void FirstPixel(in Shapes sprites, in Shapes points, Span<int> column, Span<int> row,
        Pairs? list = null, in CollisionOptions options = default)
    {
        Checks.Required<int>(row, column.Length);
        fixed (CPairs* tests = list)
        fixed (int* columns = column, rows = row)
            Pin(sprites, points, (tests: (nint)tests, options, x: (nint)columns, y: (nint)rows, row.Length),
                static (a, b, s) => graze_first_pixel(
                    a, b, (CPairs*)s.tests, &s.options, (int*)s.x, (int*)s.y, s.Length)).Check();
    }

    /// <summary>The area that each sprite shares with a shape of any kind, in square world units.</summary>
    public static void OverlapArea(in Shapes sprites, in Shapes others, Span<float> area,
        Pairs? list = null, in CollisionOptions options = default)
    {
        fixed (CPairs* tests = list)
        fixed (float* areas = area)
            Pin(sprites, others, (tests: (nint)tests, options, areas: (nint)areas, area.Length), static (a, b, s) =>
                graze_overlap_area(a, b, (CPairs*)s.tests, &s.options, (float*)s.areas, s.Length)).Check();
    }

    /// <summary>Lists as many of a set's bad shapes as fit, in ascending order.</summary>
    /// <returns>How many there are, whether they fitted or not.</returns>
    public static int FindBad(in Shapes shapes, Span<int> rows, in CollisionOptions options = default)
    {
        fixed (int* index = rows)
        {
            CIndices bad = new() { index = index, capacity = rows.Length };
            Pin(shapes, (options, bad: (nint)(&bad)),
                static (shapes, s) => graze_find_bad(shapes, &s.options, (CIndices*)s.bad)).Unless(Status.Full);
            return (int)bad.total;
        }
    }
}
