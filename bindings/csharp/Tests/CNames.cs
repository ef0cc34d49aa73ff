using System.Reflection;
using System.Text.RegularExpressions;

namespace Graze.Tests;

/// <summary>The C name of each type, field and constant: its own in snake case, but for those listed.</summary>
internal static class CNames
{
    private static readonly Dictionary<Type, string> Types = new()
    {
        [typeof(CollisionOptions)] = "options",
    };

    /// <summary>A vector stands for two fields.</summary>
    private static readonly Dictionary<string, string> Fields = new()
    {
        ["BodyId"] = "body",
        ["Position"] = "x y",
        ["Point"] = "x y",
        ["Pivot"] = "x y",
        ["Motion"] = "dx dy",
        ["Normal"] = "nx ny",
        ["GroundMotion"] = "ground_dx ground_dy",
        ["Min"] = "min_x min_y",
        ["Max"] = "max_x max_y",
        ["properties0"] = "properties[0]",
        ["properties1"] = "properties[1]",
    };

    private static readonly Dictionary<Type, string> Prefixes = new()
    {
        [typeof(Backend)] = "BACKEND_",
        [typeof(FieldType)] = "FIELD_",
        [typeof(PixelFormat)] = "PIXELS_",
        [typeof(TileKind)] = "TILE_",
        [typeof(SlopeMode)] = "SLOPES_",
        [typeof(MoveMode)] = "MODE_",
        [typeof(Obstacle)] = "OBSTACLE_",
        [typeof(LineKinds)] = "DRAW_",
    };

    /// <summary>Null where C has no name for 0.</summary>
    private static readonly Dictionary<Enum, string?> Constants = new()
    {
        [ShapeKind.None] = "GRAZE_NO_SHAPE",
        [Direction.None] = "GRAZE_NO_DIRECTION",
        [Obstacle.None] = "GRAZE_NO_OBSTACLE",
        [MoveFlags.None] = null,
        [EventTypes.None] = null,
        [LineKinds.All] = null,
    };

    public static string Of(Type type) => "graze_" + (Types.GetValueOrDefault(type) ?? Snake(type.Name, "^C(?=[A-Z])"));

    public static string[] Of(FieldInfo field)
    {
        string name = Regex.Replace(field.Name, "^<(.*)>k__BackingField$", "$1");
        return (Fields.GetValueOrDefault(name) ?? Snake(name)).Split(' ');
    }

    public static string? Of(Enum constant) => Constants.TryGetValue(constant, out string? listed)
        ? listed
        : $"GRAZE_{Prefixes.GetValueOrDefault(constant.GetType())}{Snake(constant.ToString()).ToUpperInvariant()}";

    private static string Snake(string name, string dropped = "^") =>
        Regex.Replace(Regex.Replace(name, dropped, ""), "(?<=.)[A-Z]", "_$0").ToLowerInvariant();
}
