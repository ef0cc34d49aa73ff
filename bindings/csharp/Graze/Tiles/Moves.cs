using System.Diagnostics.CodeAnalysis;
using System.Numerics;
using System.Runtime.InteropServices;

namespace Graze;

/// <summary>What a character does when it hits something.</summary>
public enum MoveMode : byte
{
    /// <summary>The rest of the motion runs along what was hit.</summary>
    Slide = 0,
    /// <summary>The first hit ends it.</summary>
    Stop = 1,
    /// <summary>It bounces, with <see cref="MoveOptions.Elasticity"/>.</summary>
    Bounce = 2,
    /// <summary>It goes along x until it is stopped, and then along y.</summary>
    XThenY = 3,
}

/// <summary>How characters move.</summary>
[StructLayout(LayoutKind.Sequential)]
public record struct MoveOptions
{
    /// <summary>What a hit does.</summary>
    public MoveMode Mode { get; set; }
    /// <summary>How slopes push. Platformer needs up along y, and stands on slopes.</summary>
    public SlopeMode Slopes { get; set; }
    /// <summary>Stand still on floor slopes, cross them at full level speed, and climb nothing steeper.</summary>
    public bool StandOnSlopes { get; set; }
    /// <summary>Stay between <see cref="Min"/> and <see cref="Max"/>, whose sides act as walls.</summary>
    public bool Confined { get; set; }
    /// <summary>The way that floors face; none is PlusY.</summary>
    public Direction Up { get; set; }
    /// <summary>For a view from above, where a floor is one more wall: <see cref="Nudge"/> applies to it too.</summary>
    public bool NudgeFloors { get; set; }
    private readonly byte reservedFlag0, reservedFlag1;
    /// <summary>The cosine of the steepest floor, up to 1; 0 is 0.7, just past 45 degrees.</summary>
    public float FloorCosine { get; set; }
    /// <summary>How far to follow a floor that slopes away; 0 is not at all.</summary>
    public float Snap { get; set; }
    /// <summary>The share of the speed into a surface that comes back, 0 to 1.</summary>
    public float Elasticity { get; set; }
    /// <summary>The min corner of the rectangle that confines.</summary>
    public Vector2 Min { get; set; }
    /// <summary>Its max corner.</summary>
    public Vector2 Max { get; set; }
    /// <summary>
    /// The farthest that a body is pushed out of something; past that it is crushed. 0 is about its own size.
    /// </summary>
    public float PushLimit { get; set; }
    /// <summary>The highest ledge that it walks up, and down. It needs a mode that slides, or x then y.</summary>
    public float StepUp { get; set; }
    /// <summary>How far it is moved aside to pass the corner of a wall or ceiling, in those modes.</summary>
    public float Nudge { get; set; }
    /// <summary>How near a surface must be to set a flag such as <see cref="MoveFlags.TouchesFloor"/>.</summary>
    public float TouchDistance { get; set; }
    private readonly uint reserved;
}

/// <summary>A box, circle or capsule about a position, and the move that it wants.</summary>
[StructLayout(LayoutKind.Sequential)]
public record struct Character
{
    /// <summary>A shape about x, y that wants to move by dx, dy.</summary>
    public Character(in Shape shape, float x, float y, float dx, float dy) =>
        (Shape, Position, Motion) = (shape, new(x, y), new(dx, dy));

    /// <summary>A shape about a position that wants to make a move.</summary>
    public Character(in Shape shape, Vector2 position, Vector2 motion) =>
        (Shape, Position, Motion) = (shape, position, motion);

    /// <summary>Its shape, about the position. The shape's own motion is ignored.</summary>
    public Shape Shape { get; set; }
    /// <summary>Where it is.</summary>
    public Vector2 Position { get; set; }
    /// <summary>The move that it wants, not counting any ground that carries it.</summary>
    public Vector2 Motion { get; set; }
    /// <summary>Pass through what is droppable.</summary>
    public bool DropThrough { get; set; }
    private readonly byte reservedFlag0, reservedFlag1, reservedFlag2;
    private readonly uint reserved0, reserved1;
}

/// <summary>What happened in a move.</summary>
[Flags]
public enum MoveFlags : uint
{
    /// <summary>Nothing.</summary>
    None = 0,
    /// <summary>It ends standing on a floor.</summary>
    OnFloor = 1,
    /// <summary>It met a floor on the way.</summary>
    HitFloor = 2,
    /// <summary>It met a wall.</summary>
    HitWall = 4,
    /// <summary>It met a ceiling.</summary>
    HitCeiling = 8,
    /// <summary>It began inside something, and was first pushed out.</summary>
    Freed = 16,
    /// <summary>There was no room for it, and it ends inside something.</summary>
    Crushed = 32,
    /// <summary>Its shape is bad, or its position or move is out of range: it stays put.</summary>
    BadCharacter = 64,
    /// <summary>It went up or down a ledge.</summary>
    Stepped = 128,
    /// <summary>It was moved aside, round a corner.</summary>
    Nudged = 256,
    /// <summary>It pushed a body along.</summary>
    Pushed = 512,
    /// <summary>It ends near a wall towards -x, or if up is along x, towards -y.</summary>
    TouchesLeftWall = 1024,
    /// <summary>It ends near a wall on the other side.</summary>
    TouchesRightWall = 2048,
    /// <summary>It ends near a ceiling.</summary>
    TouchesCeiling = 4096,
    /// <summary>It ends near a floor.</summary>
    TouchesFloor = 8192,
}

/// <summary>What a character can hit.</summary>
public enum Obstacle : ushort
{
    /// <summary>Nothing.</summary>
    None = 0,
    /// <summary>A tile of a map.</summary>
    Tile = 1,
    /// <summary>A solid of a <see cref="Scenery"/>.</summary>
    Solid = 2,
    /// <summary>A body of a <see cref="World"/>.</summary>
    Body = 3,
    /// <summary>A side of the rectangle that confines.</summary>
    Limit = 4,
}

/// <summary>Something that a character met. What does not apply to the obstacle is zero.</summary>
/// <param name="BodyId">The body, for <see cref="World.BodyOf"/>.</param>
/// <param name="Obstacle">What kind of thing it is.</param>
/// <param name="Tile">The id in the cell.</param>
/// <param name="Column">The column of the cell.</param>
/// <param name="Row">The row of the cell.</param>
/// <param name="Source">Which layer of scenery, from 0; or in a world, the id of the map's relationship.</param>
/// <param name="Index">The cell, the row of the solids, or 0 to 3 for min x, min y, max x and max y.</param>
/// <param name="T">The fraction of the step.</param>
/// <param name="Normal">A unit vector towards the character.</param>
/// <param name="Point">Where they met.</param>
[StructLayout(LayoutKind.Sequential)]
public readonly record struct MoveHit(ulong BodyId, Obstacle Obstacle, ushort Tile, int Column, int Row,
    int Source, int Index, float T, Vector2 Normal, Vector2 Point)
{
    private readonly uint reserved0, reserved1;
}

/// <summary>How a move ended.</summary>
[StructLayout(LayoutKind.Sequential)]
public readonly struct MoveResult
{
    /// <summary>The end position.</summary>
    public Vector2 Position { get; }
    /// <summary>The move as the hits left it: over dt, the velocity to go on with.</summary>
    public Vector2 Motion { get; }
    /// <summary>What happened.</summary>
    public MoveFlags Flags { get; }
    /// <summary>If it is on a floor, that floor's motion over the step.</summary>
    public Vector2 GroundMotion { get; }
    /// <summary>If it is on a floor, what that is.</summary>
    public MoveHit Ground { get; }
    private readonly int hitCount;
    private readonly FourHits hits;
    private readonly uint reserved0, reserved1, reserved2, reserved3;

    /// <summary>Whether it ends standing on a floor.</summary>
    public bool IsOnFloor => (Flags & MoveFlags.OnFloor) != 0;

    /// <summary>The first hits, up to four, in order.</summary>
    [UnscopedRef]
    public ReadOnlySpan<MoveHit> Hits => Spans.Over(in hits.first, hitCount);

    [StructLayout(LayoutKind.Sequential)]
    private readonly struct FourHits
    {
        public readonly MoveHit first, second, third, fourth;
    }
}
