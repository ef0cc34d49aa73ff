namespace Graze;

/// <summary>The geometry that polygons and sprites share. A shape's asset is an index into one of its tables.</summary>
/// <remarks>It never changes, and keeps its outlines and masks alive even if they are disposed.</remarks>
public sealed unsafe class Assets
{
    private readonly List<object> kept = [];
    private readonly PinnedMemory memory = new();
    private readonly CAssets* c;

    /// <summary>Copies the two tables. A shape whose entry is null hits nothing.</summary>
    public Assets(IReadOnlyList<Outline?>? outlines = null, IReadOnlyList<PixelMask?>? pixelMasks = null)
    {
        c = memory.New<CAssets>();
        c->outlines = Table(outlines ?? [], out c->outline_count);
        c->pixel_masks = Table(pixelMasks ?? [], out c->pixel_mask_count);
    }

    /// <summary>Tables that lie in memory which <paramref name="owner"/> keeps.</summary>
    internal Assets(in CAssets tables, object owner) : this()
    {
        *c = tables;
        kept.Add(owner);
    }

    internal static CAssets* Address(Assets? assets) => assets is null ? null : assets.c;

    private nint* Table(IReadOnlyList<GrazeHandle?> entries, out int count)
    {
        nint* table = memory.New<nint>(count = entries.Count);
        for (int i = 0; i < count; i++)
        {
            if (entries[i] is not { } entry) continue;
            (table[i], object owner) = entry.Share();
            kept.Add(owner);
        }
        return table;
    }
}
