namespace Graze;

/// <summary>The geometry that polygons and sprites share. A shape's asset is an index into one of its tables.</summary>
/// <remarks>It never changes, and keeps its outlines and masks alive even if they are disposed.</remarks>
public sealed unsafe class Assets
{
    private readonly List<object> kept = [];
    private readonly CAssets[] c = Pinned.Array<CAssets>(1);

    /// <summary>Copies the two tables. A shape whose entry is null hits nothing.</summary>
    public Assets(IReadOnlyList<Outline?>? outlines = null, IReadOnlyList<PixelMask?>? pixelMasks = null)
    {
        c[0].outlines = Table(outlines ?? [], out c[0].outline_count);
        c[0].pixel_masks = Table(pixelMasks ?? [], out c[0].pixel_mask_count);
    }

    internal static CAssets* Address(Assets? assets) => assets is null ? null : Pinned.Address(assets.c);

    private nint* Table(IReadOnlyList<GrazeHandle?> entries, out int count)
    {
        nint[] table = Pinned.Array<nint>(count = entries.Count);
        kept.Add(table);
        for (int i = 0; i < table.Length; i++)
        {
            if (entries[i] is not { } entry) continue;
            (table[i], object owner) = entry.Share();
            kept.Add(owner);
        }
        return Pinned.Address(table);
    }
}
