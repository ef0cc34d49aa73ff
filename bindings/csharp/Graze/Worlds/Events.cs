using System.Diagnostics.CodeAnalysis;
using System.Numerics;

namespace Graze;

/// <summary>What a relationship reports. Every started gets one ended.</summary>
[Flags]
public enum EventTypes : byte
{
    /// <summary>Nothing.</summary>
    None = 0,
    /// <summary>Once, when a pair begins to overlap.</summary>
    Started = 1,
    /// <summary>On every run while it does.</summary>
    Occurred = 2,
    /// <summary>Once, when it stops.</summary>
    Ended = 4,
}

/// <summary>Two bodies, or a body and a tile, that meet or have parted.</summary>
/// <remarks>An ended event has no contact, slots or tile id, and names a cell only for a trigger tile.</remarks>
public readonly struct CollisionEvent
{
    private readonly CEvent c;
    private readonly Body a, b;

    internal CollisionEvent(World world, in CEvent c) => (this.c, a, b) = (c, world.BodyOf(c.a), world.BodyOf(c.b));

    /// <summary>Which event it is.</summary>
    public EventTypes Type => (EventTypes)c.type;
    /// <summary>The index in <see cref="World.Relationships"/> of the one that raised it.</summary>
    public int RelationshipId => c.relationship;

    // These two are references, since C# refuses e.A.Velocity = ... on a struct that is returned by value.

    /// <summary>The first body.</summary>
    [UnscopedRef]
    public ref readonly Body A => ref a;
    /// <summary>The second body; the default for a tile.</summary>
    [UnscopedRef]
    public ref readonly Body B => ref b;
    /// <summary>The <see cref="Body.User"/> of A, even if it has been removed.</summary>
    public ulong AUser => c.a_user;
    /// <summary>The same of B.</summary>
    public ulong BUser => c.b_user;
    /// <summary>The slot of A's shape that meets deepest, or first.</summary>
    public int ASlot => c.a_slot;
    /// <summary>The same of B.</summary>
    public int BSlot => c.b_slot;
    /// <summary>A unit vector from B to A.</summary>
    public Vector2 Normal => new(c.nx, c.ny);
    /// <summary>As before the response: A moved by normal × depth is clear of B.</summary>
    public float Depth => c.depth;
    /// <summary>In a swept relationship, the fraction of the step at the impact.</summary>
    public float T => c.t;
    /// <summary>Where they meet.</summary>
    public Vector2 Point => new(c.x, c.y);
    /// <summary>The column of the trigger tile, or of the deepest solid one.</summary>
    public int Column => c.column;
    /// <summary>The row of the same.</summary>
    public int Row => c.row;
    /// <summary>The id in that cell.</summary>
    public int Tile => c.tile;
    /// <summary>Whether that is a trigger tile.</summary>
    public bool IsTrigger => c.is_trigger != 0;
}

/// <summary>The events that <see cref="World.TakeEvents"/> gave. Enumerating them makes no garbage.</summary>
public readonly ref struct EventList
{
    private readonly World world;
    private readonly ReadOnlySpan<CEvent> events;

    internal EventList(World world, ReadOnlySpan<CEvent> events)
    {
        this.world = world;
        this.events = events;
    }

    /// <summary>The number of events.</summary>
    public int Count => events.Length;
    /// <summary>One event.</summary>
    public CollisionEvent this[int index] => new(world, events[index]);

    /// <summary>Enumerates the events in order.</summary>
    public Enumerator GetEnumerator() => new(this);

    /// <summary>Enumerates events.</summary>
    public ref struct Enumerator(EventList list)
    {
        private readonly EventList list = list;
        private int next;

        /// <summary>The event that it has reached.</summary>
        public readonly CollisionEvent Current => list[next - 1];

        /// <summary>Goes to the next event; false if there is none.</summary>
        public bool MoveNext() => next++ < list.Count;
    }
}
