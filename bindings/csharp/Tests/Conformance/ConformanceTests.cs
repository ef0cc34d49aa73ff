using System.Text.RegularExpressions;

namespace Graze.Tests.Conformance;

/// <summary>Repeats each check of tests/conformance through the binding, and wants the hashes listed there.</summary>
internal static class ConformanceTests
{
    private static readonly Dictionary<string, Dictionary<string, Action<Trial>>> Parts = new()
    {
        ["core"] = Core.Checks,
        ["convex"] = Convex.Checks,
        ["casts"] = Casts.Checks,
        ["nearest"] = Nearest.Checks,
        ["masks"] = Masks.Checks,
        ["world"] = Worlds.Checks,
        ["tiles"] = Tiles.Checks,
        ["slopes"] = Tiles.SlopeChecks,
        ["turning"] = Turning.Checks,
        ["editors"] = Editors.Checks,
        ["crowds"] = Crowds.Checks,
    };

    public static void EveryCheckIsRepeated()
    {
        var repeated = Parts.SelectMany(part => part.Value.Keys.Select(name => $"{part.Key} {name}")).ToList();
        var inC = ChecksInC().Select(check => $"{check.Part} {check.Name}").ToList();
        NoneOf(inC.Except(repeated).Concat(repeated.Except(inC)));
    }

    public static void HashesMatchOnEveryBackend() => NoneOf(
        from check in ChecksInC()
        let run = Parts.GetValueOrDefault(check.Part)?.GetValueOrDefault(check.Name)
        where run is not null
        from backend in Backends.Available
        let hash = Trial.HashOf(run, backend, check.Count)
        where hash != check.Hash
        select $"{check.Part} {check.Name}, {check.Count} shapes: {backend} gives {hash:x8}, not {check.Hash:x8}");

    private static IEnumerable<(string Part, string Name, int Count, uint Hash)> ChecksInC() =>
        from file in Directory.GetFiles(Path.Combine(Runner.Checkout, "tests", "conformance"), "*.c")
        from row in Regex.Matches(File.ReadAllText(file), """\{"([^"]+)",\s*\w+,\s*\{(0x\w{8}),\s*(0x\w{8})\}""")
        from tier in new[] { (Count: Trial.SmallTier, Group: 2), (Count: Trial.LargeTier, Group: 3) }
        select (Path.GetFileNameWithoutExtension(file), row.Groups[1].Value, tier.Count,
            Convert.ToUInt32(row.Groups[tier.Group].Value, 16));
}
