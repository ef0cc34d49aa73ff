using System.Text;
using static System.Convert;
using static Graze.Native;

namespace Graze;

/// <summary>What happens when the two sides of a <see cref="Relationship"/> meet.</summary>
/// <remarks>
/// A callback may make any call on the world but step, run, save, restore and relate. An exception that it throws
/// comes out of the call that raised the event, once that has finished its work.
/// </remarks>
public sealed record RelationshipOptions
{
    /// <summary>A name for debugging, of up to 23 bytes in UTF-8.</summary>
    public string Name { get; init; } = "";
    /// <summary>What a hit does to the two.</summary>
    public Response Response { get; init; }
    /// <summary>A selector of the first group's slots.</summary>
    public uint FirstSlots { get; init; }
    /// <summary>A selector of the second group's slots.</summary>
    public uint SecondSlots { get; init; }

    /// <summary>Called once, when a pair begins to overlap.</summary>
    public Action<CollisionEvent>? OnStarted { get; init; }
    /// <summary>Called on every run while it does.</summary>
    public Action<CollisionEvent>? OnOccurred { get; init; }
    /// <summary>Called once, when it stops. Either body may have been removed.</summary>
    public Action<CollisionEvent>? OnEnded { get; init; }
    /// <summary>The events to raise for <see cref="World.TakeEvents"/>, besides those with a callback.</summary>
    public EventTypes Events { get; init; }
    /// <summary>Call back twice for an event, so that each body is A once.</summary>
    public bool EachBody { get; init; }
    /// <summary>For a group with itself: raise each event for (B, A) too.</summary>
    public bool BothOrders { get; init; }

    /// <summary>It does not run until it is enabled.</summary>
    public bool Disabled { get; init; }
    /// <summary>Respond only in <see cref="Relationship.Apply"/>.</summary>
    public bool Manual { get; init; }
    /// <inheritdoc cref="CollisionOptions.Touching"/>
    public bool Touching { get; init; }
    /// <summary>One mask that meets the other body's layer is enough.</summary>
    public bool EitherMask { get; init; }
    /// <summary>Test the motion since the last step, so that nothing tunnels.</summary>
    public bool Swept { get; init; }
    /// <summary>Take only each first body's earliest hit, or its deepest if not swept.</summary>
    public bool FirstHitOnly { get; init; }
    /// <summary>The second group or the map pushes only this way, and only a body that came from that side.</summary>
    public Direction OneWay { get; init; }
    /// <summary>With <see cref="OneWay"/>, it lets through bodies with <see cref="Body.DropThrough"/>.</summary>
    public bool Droppable { get; init; }
    /// <summary>With a map: how slopes push.</summary>
    public SlopeMode Slopes { get; init; }
    /// <summary>With a map: how far a grounded body follows a floor down.</summary>
    public float Snap { get; init; }
    /// <inheritdoc cref="MoveOptions.PushLimit"/>
    public float PushLimit { get; init; }
    /// <summary>With a map: the highest ledge that a body walks up, and down.</summary>
    public float StepUp { get; init; }
    /// <summary>For a body's own moves: the bodies of each side stop those of the other, and bear them.</summary>
    public bool Blocking { get; init; }
    /// <summary>The same, and a first body pushes a second along.</summary>
    public bool Pushable { get; init; }

    internal EventTypes CalledBack =>
        (OnStarted is null ? 0 : EventTypes.Started) | (OnOccurred is null ? 0 : EventTypes.Occurred) |
        (OnEnded is null ? 0 : EventTypes.Ended);

    internal Action<CollisionEvent>? CallbackFor(EventTypes type) =>
        type == EventTypes.Started ? OnStarted : type == EventTypes.Occurred ? OnOccurred : OnEnded;

    internal unsafe CRelationshipDesc ToNative()
    {
        CRelationshipDesc desc = new()
        {
            first_slots = FirstSlots,
            second_slots = SecondSlots,
            response = Response,
            events = (byte)(Events | CalledBack),
            each_body = ToByte(EachBody),
            both_orders = ToByte(BothOrders),
            disabled = ToByte(Disabled),
            manual = ToByte(Manual),
            touching = ToByte(Touching),
            either_mask = ToByte(EitherMask),
            swept = ToByte(Swept),
            first_hit_only = ToByte(FirstHitOnly),
            one_way = (byte)OneWay,
            droppable = ToByte(Droppable),
            slopes = (byte)Slopes,
            snap = Snap,
            push_limit = PushLimit,
            step_up = StepUp,
            blocking = ToByte(Blocking),
            pushable = ToByte(Pushable),
        };
        const int LongestName = 23;
        if (Encoding.UTF8.GetByteCount(Name.AsSpan()) > LongestName)
            throw new GrazeException(Status.TooLarge, $"the name \"{Name}\" is longer than {LongestName} bytes");
        Encoding.UTF8.GetBytes(Name, new Span<byte>(desc.name, LongestName));
        return desc;
    }
}

/// <summary>A relationship's latest run.</summary>
/// <param name="Possible">The pairs of bodies, or of bodies and cells, that there were.</param>
/// <param name="Candidates">Those given to an exact test.</param>
/// <param name="Hits">Those that hit.</param>
/// <param name="Needs">The room that it needed.</param>
/// <param name="Tracked">The pairs that have started and not ended, now.</param>
/// <param name="GridsBuilt">0 or 1; a static group's grid is kept.</param>
/// <param name="Overflowed">It lacked room, and did nothing.</param>
public readonly record struct RelationshipReport(
    long Possible, long Candidates, long Hits, Needs Needs, int Tracked, int GridsBuilt, bool Overflowed);

/// <summary>Says that a group meets another, or a map. <see cref="World"/>.Relate makes one.</summary>
public sealed unsafe class Relationship
{
    private readonly World world;

    internal Relationship(World world, int id, RelationshipOptions options) =>
        (this.world, Id, Options) = (world, id, options);

    /// <summary>Its index in <see cref="World.Relationships"/>.</summary>
    public int Id { get; }
    /// <summary>What it was made with.</summary>
    public RelationshipOptions Options { get; }

    /// <summary>Whether a step runs it. Disabling ends its pairs.</summary>
    public bool Enabled
    {
        get => NativeReport.enabled != 0;
        set => world.AfterCallbacks(graze_relationship_set_enabled(world, Id, value ? 1 : 0)).Check();
    }

    /// <summary>The figures of its latest run.</summary>
    public RelationshipReport Report
    {
        get
        {
            CReport c = NativeReport;
            return new(c.possible, c.candidates, c.hits, c.needs, c.tracked, c.grids_built, c.overflowed != 0);
        }
    }

    private CReport NativeReport
    {
        get
        {
            CReport report;
            graze_relationship_report(world, Id, &report).Check();
            return report;
        }
    }

    /// <summary>Runs it as a step would, enabled or not. Last positions stay, and no rider is carried.</summary>
    /// <exception cref="GrazeException">Full, if it lacked room and so did nothing.</exception>
    public void Run(in CollisionOptions options = default)
    {
        Needs needs;
        fixed (CollisionOptions* given = &options)
            if (!world.AfterCallbacks(graze_relationship_run(world, Id, given, &needs)).Unless(Status.Full))
                throw world.OutOfRoom(needs);
    }

    /// <summary>Tests one pair where it stands and, if it hits, applies the response. It raises no event.</summary>
    /// <remarks>With a map, <paramref name="b"/> is the default.</remarks>
    public bool Apply(Body a, Body b, out CollisionEvent contact)
    {
        CEvent hit;
        graze_relationship_apply(world, Id, world.IdOf(a), world.IdOf(b), &hit).Check();
        contact = new(world, hit);
        return hit.type != 0;
    }
}
