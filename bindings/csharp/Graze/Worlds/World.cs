using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;
using static Graze.Native;

namespace Graze;

/// <summary>The sizes and rules of a <see cref="World"/>.</summary>
public sealed record WorldOptions
{
    /// <summary>The most relationships that can be added.</summary>
    public int MaxRelationships { get; init; } = 32;
    /// <summary>The most pairs that one relationship finds, and that all of them track.</summary>
    public int MaxPairs { get; init; } = 4096;
    /// <summary>Room for <see cref="World.TakeEvents"/>. With 0, events go to callbacks alone.</summary>
    public int MaxEvents { get; init; }
    /// <summary>The way that floors face. With none, no body stands on or rides another.</summary>
    public Direction Up { get; init; }
    /// <inheritdoc cref="MoveOptions.FloorCosine"/>
    public float FloorCosine { get; init; }
    /// <summary>The geometry of polygons and sprites.</summary>
    public Assets? Assets { get; init; }
}

/// <summary>The room that a run needed.</summary>
/// <param name="Pairs">The value that <see cref="WorldOptions.MaxPairs"/> must reach.</param>
/// <param name="Events">The same for <see cref="WorldOptions.MaxEvents"/>; counted only once the pairs fit.</param>
[StructLayout(LayoutKind.Sequential)]
public readonly record struct Needs(long Pairs, long Events)
{
    private readonly ulong reserved0, reserved1;
}

/// <summary>Bodies in groups, and the relationships between them. It is for one thread at a time.</summary>
public sealed unsafe class World : GrazeHandle
{
    private static readonly CEventCallback Callback = Deliver;

    private readonly BodyGroup[] groups;
    private readonly List<object> mapMemory = [];
    private readonly List<Exception> thrownByCallbacks = [];
    private Relationship[] relationships = [];
    private object? crowdMemory;
    private GCHandle self;
    private int relationshipCount, callbackDepth;

    /// <summary>An empty world with the default options.</summary>
    public World(params BodyGroup[] groups) : this(new WorldOptions(), groups) { }

    /// <summary>An empty world of up to 255 groups, none of which belongs to another.</summary>
    public World(WorldOptions options, params BodyGroup[] groups)
    {
        Checks.NotNull(options);
        this.groups = [.. groups];
        if (this.groups.Any(group => group is not { HasWorld: false }) || groups.Distinct().Count() < groups.Length)
            throw new ArgumentException("A group is null, is listed twice or has a world already.", nameof(groups));
        Options = options;
        Kept = mapMemory;

        fixed (CGroupDesc* descs = Array.ConvertAll(this.groups, group => group.ToNative()))
        {
            CWorldDesc desc = new()
            {
                groups = descs,
                assets = Assets.Address(options.Assets),
                group_count = groups.Length,
                relationships = options.MaxRelationships,
                pairs = options.MaxPairs,
                events = options.MaxEvents,
                up = (int)options.Up,
                floor_cosine = options.FloorCosine,
            };
            nuint size = graze_world_size(&desc);
            fixed (nint* made = &handle)
                graze_world_init(Allocate(size), size, &desc, made).Check();
        }
        self = GCHandle.Alloc(this, GCHandleType.Weak);
        for (int id = 0; id < groups.Length; id++) this.groups[id].Join(this, id);
    }

    /// <summary>What it was made with.</summary>
    public WorldOptions Options { get; }
    /// <summary>The groups, by id.</summary>
    public ReadOnlySpan<BodyGroup> Groups => groups;
    /// <summary>The relationships, by id, which is the order that they were added and run in.</summary>
    public ReadOnlySpan<Relationship> Relationships => relationships.AsSpan(0, relationshipCount);
    /// <summary>The bytes that <see cref="Save"/> writes. Only a new relationship changes it.</summary>
    public int SnapshotSize => checked((int)graze_world_snapshot_size(this));

    /// <summary>Says that two groups meet. The same one twice gives each pair once, the lower row first.</summary>
    public Relationship Relate(BodyGroup first, BodyGroup second, RelationshipOptions options) =>
        Add(options, IdOf(first), IdOf(second), map: 0);

    /// <summary>Says that a group meets a map, which the world keeps alive.</summary>
    public Relationship Relate(BodyGroup first, TileMap map, RelationshipOptions options)
    {
        Checks.NotNull(map);
        (nint pointer, object owner) = map.Share();
        Relationship added = Add(options, IdOf(first), 0, pointer);
        mapMemory.Add(owner);
        return added;
    }

    /// <summary>Shares large calls among so many of the thread pool's threads. Results do not change.</summary>
    /// <remarks>With more than one, each such call makes a little garbage.</remarks>
    public void UseThreads(int threads) => Jobs.Give(this, threads, graze_world_set_jobs);

    /// <summary>Lends the memory in which relationships with <see cref="ResponseKind.Separate"/> run.</summary>
    /// <remarks>The world keeps it alive. It needs room for all the bodies of such a relationship's groups.</remarks>
    public void UseCrowd(Crowd crowd)
    {
        Checks.NotNull(crowd);
        (_, object owner) = crowd.Share();
        graze_world_set_crowd(this, crowd).Check();
        crowdMemory = owner;
    }

    /// <summary>Adds velocity × dt to the position of each active body that is not static.</summary>
    public void Advance(float dt) => graze_world_advance(this, dt).Check();

    /// <summary>Carries riders, runs the enabled relationships, and makes each position the last position.</summary>
    /// <exception cref="GrazeException">Full, if a relationship lacked room: see <see cref="TryStep"/>.</exception>
    public void Step(in CollisionOptions options = default)
    {
        if (!TryStep(out Needs needs, options)) throw OutOfRoom(needs);
    }

    /// <summary>The same, but false if a relationship lacked room. That one did nothing, and the others ran.</summary>
    public bool TryStep(out Needs needs, in CollisionOptions options = default)
    {
        fixed (CollisionOptions* given = &options)
        fixed (Needs* needed = &needs)
            return AfterCallbacks(graze_world_step(this, given, needed)).Unless(Status.Full);
    }

    /// <summary>The events since the last take, in order. They last until the next step, run or restore.</summary>
    /// <remarks>Bodies may be removed while they are read; the ended events of those come with the next take.</remarks>
    public EventList TakeEvents()
    {
        CEvent* events;
        int count;
        graze_world_take_events(this, &events, &count).Check();
        return new(this, Spans.View(this, events, count));
    }

    /// <summary>The body with this <see cref="Body.Id"/>, which may have been removed; for 0, the default.</summary>
    public Body BodyOf(ulong id) => id == 0 ? default : new(this, id);

    /// <summary>Copies all that changes, the cells of its writable maps included, for a rollback.</summary>
    public void Save(Span<byte> snapshot)
    {
        fixed (byte* bytes = snapshot) graze_world_save(this, bytes, (nuint)snapshot.Length).Check();
    }

    /// <summary>Puts that back, in this world or in one made alike. No events are raised.</summary>
    /// <remarks>Its origin and length are checked, and its contents trusted: never restore a stranger's.</remarks>
    public void Restore(ReadOnlySpan<byte> snapshot)
    {
        fixed (byte* bytes = snapshot) graze_world_restore(this, bytes, (nuint)snapshot.Length).Check();
    }

    /// <summary>The world as lines, for a debug view. What lies wholly outside the box in view is left out.</summary>
    /// <remarks>Responses clear contacts, so draw before a step to see those.</remarks>
    public Lines Draw(Lines lines, LineKinds kinds = LineKinds.All, Shape? view = null) =>
        Pinning.Fill(lines, (world: this, kinds, view), static (lines, s) =>
        {
            Shape box = s.view.GetValueOrDefault();
            return graze_world_draw(s.world, (int)s.kinds, s.view.HasValue ? &box : null, lines);
        });

    internal GrazeException OutOfRoom(Needs needs) => new(Status.Full,
        $"a relationship needs room for {needs.Pairs} pairs and {needs.Events} events, " +
        $"and the world has MaxPairs = {Options.MaxPairs} and MaxEvents = {Options.MaxEvents}; " +
        "events keep their room until they are taken" +
        (crowdMemory is null ? "" : ", and a separation's pairs need room in the crowd"));

    /// <summary>The id of a body of this world, or 0 for the default.</summary>
    internal ulong IdOf(Body body) => body.Id == 0 || body.World == this
        ? body.Id
        : throw new ArgumentException("The body belongs to another world.", nameof(body));

    /// <summary>An exception cannot cross native code, so it waits here for the outermost call to return.</summary>
    internal Status AfterCallbacks(Status status)
    {
        if (thrownByCallbacks.Count == 0 || callbackDepth > 0) return status;
        Exception[] thrown = [.. thrownByCallbacks];
        thrownByCallbacks.Clear();
        if (thrown.Length == 1) ExceptionDispatchInfo.Throw(thrown[0]);
        throw new AggregateException(thrown);
    }

    /// <inheritdoc/>
    protected override bool ReleaseHandle()
    {
        if (self.IsAllocated) self.Free();
        return base.ReleaseHandle();
    }

    [MonoPInvokeCallback(typeof(CEventCallback))]
    private static void Deliver(nint nativeWorld, CEvent* raised, void* context)
    {
        var world = (World)GCHandle.FromIntPtr((nint)context).Target!;
        world.callbackDepth++;
        try
        {
            CollisionEvent happened = new(world, *raised);
            world.relationships[happened.RelationshipId].Options.CallbackFor(happened.Type)?.Invoke(happened);
        }
        catch (Exception thrown)
        {
            world.thrownByCallbacks.Add(thrown);
        }
        world.callbackDepth--;
    }

    private int IdOf(BodyGroup group)
    {
        Checks.NotNull(group);
        return group.HasWorld && group.World == this
            ? group.Id
            : throw new ArgumentException("The group does not belong to this world.", nameof(group));
    }

    private Relationship Add(RelationshipOptions options, int first, int second, nint map)
    {
        Checks.NotNull(options);
        if (options.Events != EventTypes.None && Options.MaxEvents == 0)
            throw new ArgumentException("Events to take need room: set WorldOptions.MaxEvents.", nameof(options));
        CRelationshipDesc desc = options.ToNative();
        (desc.first, desc.second, desc.map) = (first, second, map);
        if (options.CalledBack != EventTypes.None)
        {
            desc.callback = Marshal.GetFunctionPointerForDelegate(Callback);
            desc.context = (void*)GCHandle.ToIntPtr(self);
        }
        int id;
        graze_relationship_add(this, &desc, &id).Check();
        if (id == relationships.Length) Array.Resize(ref relationships, 2 * id + 1);
        return relationships[relationshipCount++] = new(this, id, options);
    }
}
