using System.Text;

namespace Graze.Tests;

internal static class TiledTests
{
    /// <summary>A floor of two tiles at y = 16, a wedge on it, a ladder, and where the hero starts.</summary>
    private const string Map = """
        <map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16">
         <properties><property name="music" value="café"/></properties>
         <tileset firstgid="1" name="stone" tilewidth="16" tileheight="16" tilecount="2" columns="2">
          <image source="stone.png" width="32" height="16"/>
          <tile id="1" type="Moss"/>
         </tileset>
         <layer id="1" name="Ground" width="3" height="2"><data encoding="csv">0,0,0,1,2,0</data></layer>
         <objectgroup id="2" name="Things">
          <object id="7" name="wedge" type="Rock" x="20" y="16"><polygon points="0,0 8,0 8,-8"/></object>
          <object id="8" type="Ladder" x="40" y="0" width="4" height="16"/>
          <object id="9" name="hero" x="5" y="2" visible="0"><point/></object>
         </objectgroup>
        </map>
        """;

    private static readonly TiledOptions Options = new()
    {
        Read = path => path == "level.tmx" ? Encoding.UTF8.GetBytes(Map) : null,
        Rules =
        [
            new() { Class = "Ladder", Trigger = 4 },
            new() { Class = "Rock", Solid = true },
            new() { Layer = "Ground", Solid = true },
        ],
    };

    public static void ALevelHasItsTilesObjectsAndProperties()
    {
        TiledLevel level = new("level.tmx", Options);
        Equal((level.Map.Property("music"), level.Map.Property("none")), ("café", null));
        Sequence(level.Layers.Select(layer => layer.Name), ["Ground", "Things"]);
        Expect(level.Objects[2] is { Name: "hero", Id: 9, IsHidden: true } hero && hero.Position == new Vector2(5, 2));
        Equal(level.Objects[1].Bounds, Shape.Box(40, 0, 44, 16));
        Expect(level.Objects[0].Parent == level.Layers[1] && level.Shapes[0].Owner == level.Objects[0]);

        TiledMap ground = level.Maps[0];
        Expect(ground.Map.TryLocate(20, 20, out int column, out int row));
        Expect(ground.Tiles[ground.Map[column, row]] is { Class: "Moss", Gid: 2, Parent.Name: "stone" });
        Sequence(Collide.Overlap(Shape.Point(27, 15), level.Solids, new Pairs()), [(0, 0)]);
        Sequence(Collide.Overlap(Shape.Point(21, 9), level.Solids, new Pairs()), []);
        Equal((level.Triggers.Layer[0], level.Triggers.X0[0], level.Shapes[1].Trigger), (4u, 40f, 4u));
    }

    public static void ItsPartsOutliveIt()
    {
        (Scenery scenery, TileMap map) = PartsOf(new("level.tmx", Options with { CellWidth = 32, Editable = true }));
        MemoryTests.OverwriteFreedMemory();
        Character hero = new(TileTests.Feet, 10, 8, 0, 60);
        Near(scenery.Move(hero, TileTests.YDown).Position, 10, 32);
        map.SetAt(10, 40, 0);
        Near(scenery.Move(hero, TileTests.YDown).Position, 10, 68);
    }

    public static void ItReadsTheDisk()
    {
        string samples = Path.Combine(Runner.Checkout, "tests", "tiled", "samples");
        TiledLevel xml = new(Path.Combine(samples, "keep.tmx")), json = new(Path.Combine(samples, "keep.tmj"));
        Expect(xml.Objects.Count > 0 && xml.Maps.Count > 0);
        Sequence(xml.Objects.Select(each => each.Position), [.. json.Objects.Select(each => each.Position)]);
    }

    public static void RefusalsNameTheirCause()
    {
        Refused(Status.OutOfRange, () => new TiledLevel("absent.tmx", Options));
        TiledOptions damaged = new() { Read = _ => Encoding.UTF8.GetBytes("<map>\n<layer></map>") };
        Expect(Throws<GrazeException>(() => new TiledLevel("bad.tmx", damaged)).Message.Contains("bad.tmx:2: "));
        Throws<TimeoutException>(() => new TiledLevel("slow.tmx", new() { Read = _ => throw new TimeoutException() }));
    }

    private static (Scenery, TileMap) PartsOf(TiledLevel level) => (level.Scenery, level.Maps[0].Map);
}
