using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using static Graze.Native;

namespace Graze;

/// <summary>The loader's memory for a level. It is freed once nothing that points into it is reachable.</summary>
internal sealed unsafe class LoadedLevel : GrazeHandle
{
    private static readonly CTiledReader Reader = Read;

    [ThreadStatic]
    private static Reading? reading;

    public LoadedLevel(string path, TiledOptions options)
    {
        _ = graze_version(); // The loader needs the package's own library, so that must be loaded first.
        PinnedMemory texts = new();
        CTiledOptions given = new()
        {
            rules = texts.Copy<CTiledRule>(options.Rules.Select(rule => rule.ToNative(texts)).ToArray()),
            rule_count = options.Rules.Count,
            read = options.Read is null ? default : Marshal.GetFunctionPointerForDelegate(Reader),
            csv_tileset = texts.CopyText(options.CsvTileset),
            cell_width = options.CellWidth,
            editable = Convert.ToByte(options.Editable),
        };
        CTiledError error;
        CTiledLevel* level = null;
        (Reading? outer, Reading own) = (reading, new(options.Read));
        reading = own;
        Status status = graze_tiled_load(texts.CopyText(path), &given, &level, &error);
        (handle, reading) = ((nint)level, outer);
        GC.KeepAlive(texts);

        own.Thrown?.Throw();
        if (status != Status.Ok)
            throw new GrazeException(
                status, $"{Text(error.file)}{(error.line == 0 ? "" : $":{error.line}")}: {Text(error.cause)}");
    }

    public CTiledLevel* Level => (CTiledLevel*)handle;

    protected override bool ReleaseHandle()
    {
        graze_tiled_destroy(Level);
        return base.ReleaseHandle();
    }

    /// <summary>An exception cannot cross native code, so it waits for the load to fail.</summary>
    [MonoPInvokeCallback(typeof(CTiledReader))]
    private static void* Read(byte* path, nuint* size, void* context)
    {
        Reading own = reading!;
        try
        {
            if (own.Read!(Text(path)!) is not { } bytes) return null;
            own.File = new();
            byte* copy = own.File.New<byte>(bytes.Length);
            bytes.CopyTo(new Span<byte>(copy, bytes.Length));
            *size = (nuint)bytes.Length;
            return copy;
        }
        catch (Exception thrown)
        {
            own.Thrown = ExceptionDispatchInfo.Capture(thrown);
            return null;
        }
    }

    private sealed record Reading(Func<string, byte[]?>? Read)
    {
        public PinnedMemory? File { get; set; }
        public ExceptionDispatchInfo? Thrown { get; set; }
    }
}
