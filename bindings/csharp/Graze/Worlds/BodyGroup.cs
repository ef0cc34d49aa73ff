using System.Numerics;
using static System.Convert;
using static Graze.Native;
using static Graze.Pinning;

namespace Graze;

/// <summary>The rest of a new body's state.</summary>
public record struct BodyOptions
{
    /// <inheritdoc cref="Body.Velocity"/>
    public Vector2 Velocity { get; set; }
    /// <inheritdoc cref="Body.User"/>
    public ulong User { get; set; }
    /// <summary>The layers that it is on; 0 is all.</summary>
    public uint Layer { get; set; }
    /// <summary>The layers that it does not meet: the complement of its mask.</summary>
    public uint IgnoredLayers { get; set; }
    /// <summary>It meets nothing until it is made active.</summary>
    public bool Inactive { get; set; }
    /// <inheritdoc cref="Body.DropThrough"/>
    public bool DropThrough { get; set; }
    /// <inheritdoc cref="Body.Mass"/>
    public float Mass { get; set; }
}

/// <summary>Which of a group's bodies a query looks among. The default is the default shapes of all.</summary>
/// <param name="Slots">A selector of slots.</param>
/// <param name="Ignored">A body to pass over, such as the asker.</param>
public readonly record struct BodyFilter(uint Slots = 0, Body Ignored = default);

/// <summary>Bodies that meet the same things. Describe a group, and then make a world of it.</summary>
/// <remarks>In the results of a query, A is a row of the shapes given and B is a row of the group.</remarks>
/// <param name="capacity">The most bodies that it holds.</param>
public sealed unsafe class BodyGroup(int capacity)
{
    private World? world;

    /// <summary>The most bodies that it holds.</summary>
    public int Capacity { get; } =
        capacity >= 0 ? capacity : throw new ArgumentOutOfRangeException(nameof(capacity));
    /// <summary>Room for shapes beyond each body's first, shared among them.</summary>
    public int ExtraShapes { get; init; }
    /// <summary>If set, the only kind of shape that it takes, which saves memory.</summary>
    public ShapeKind Kind { get; init; }
    /// <summary>Scenery: it has no motion, and its grid is kept until it changes.</summary>
    public bool IsStatic { get; init; }
    /// <summary>Equal boxes on a lattice, whose covered faces are never hit. It needs the kind Box.</summary>
    public bool SolidGrid { get; init; }
    /// <summary>Its bodies can be turned. Its columns then have no shapes, and its kind cannot be Box.</summary>
    public bool Turns { get; init; }
    /// <summary>Each of its bodies has a mass of its own.</summary>
    public bool HasMass { get; init; }

    /// <summary>The world that was made of it.</summary>
    public World World => world ?? throw new InvalidOperationException("The group has not been given to a world.");
    /// <summary>Its index in <see cref="World.Groups"/>.</summary>
    public int Id { get; private set; }
    /// <summary>The bodies that it holds.</summary>
    public int Count => NativeColumns.bodies;
    /// <summary>The columns, to read and write in place, over every row used so far.</summary>
    public BodyColumns Columns => new(World, NativeColumns);

    internal bool HasWorld => world is not null;

    private CBodyColumns NativeColumns
    {
        get
        {
            CBodyColumns columns;
            graze_group_columns(World, Id, &columns).Check();
            return columns;
        }
    }

    /// <summary>Adds a body at a position, with a shape about that in slot 0, in constant time.</summary>
    public Body Add(in Shape shape, float x, float y, in BodyOptions options = default) =>
        TryAdd(shape, x, y, out Body body, options) ? body : throw new GrazeException(Status.NoRoom);

    /// <summary>The same, but false if the group is at its capacity.</summary>
    public bool TryAdd(in Shape shape, float x, float y, out Body body, in BodyOptions options = default)
    {
        CBodyDesc desc = new()
        {
            shape = shape,
            user = options.User,
            x = x,
            y = y,
            vx = options.Velocity.X,
            vy = options.Velocity.Y,
            layer = options.Layer,
            ignored_layers = options.IgnoredLayers,
            inactive = ToByte(options.Inactive),
            drop_through = ToByte(options.DropThrough),
            mass = options.Mass,
        };
        ulong id;
        bool added = graze_body_add(World, Id, &desc, &id).Unless(Status.NoRoom);
        body = added ? new(World, id) : default;
        return added;
    }

    /// <inheritdoc cref="Add(in Shape, float, float, in BodyOptions)"/>
    public Body Add(in Shape shape, Vector2 position, in BodyOptions options = default) =>
        Add(shape, position.X, position.Y, options);

    /// <inheritdoc cref="TryAdd(in Shape, float, float, out Body, in BodyOptions)"/>
    public bool TryAdd(in Shape shape, Vector2 position, out Body body, in BodyOptions options = default) =>
        TryAdd(shape, position.X, position.Y, out body, options);

    /// <summary>The body in a row.</summary>
    public Body At(int row) => TryAt(row, out Body body) ? body : throw new GrazeException(Status.OutOfRange);

    /// <summary>The same, but false for a free row.</summary>
    public bool TryAt(int row, out Body body)
    {
        ulong id;
        bool found = graze_group_at(World, Id, row, &id).Unless(Status.OutOfRange);
        body = found ? new(World, id) : default;
        return found;
    }

    /// <summary>Says that columns were written. It is needed only for a static group, or before a query.</summary>
    public void Refresh() => graze_group_refresh(World, Id).Check();

    /// <summary>The bodies that each shape overlaps, once each, in ascending order.</summary>
    public Pairs Query(
        in Shapes shapes, Pairs found, BodyFilter filter = default, in CollisionOptions options = default) =>
        Fill(shapes, found, (World, among: Among(filter), options),
            static (shapes, found, s) => graze_world_query(s.World, &s.among, shapes, &s.options, found));

    /// <summary>The same for the bodies that contain each shape.</summary>
    public Pairs Pick(
        in Shapes shapes, Pairs found, BodyFilter filter = default, in CollisionOptions options = default) =>
        Fill(shapes, found, (World, among: Among(filter), options),
            static (shapes, found, s) => graze_world_pick(s.World, &s.among, shapes, &s.options, found));

    /// <summary>The first body that each moving shape or ray hits, if any, in ascending A.</summary>
    public Hits Cast(in Shapes shapes, Hits hits, BodyFilter filter = default, in CollisionOptions options = default) =>
        Fill(shapes, hits, (World, among: Among(filter), options),
            static (shapes, hits, s) => graze_world_cast(s.World, &s.among, shapes, &s.options, hits));

    /// <summary>As <see cref="Cast"/>, for one shape or ray. Polygons and sprites take the world's assets.</summary>
    public bool TryCast(
        in Shape shape, out Hit hit, BodyFilter filter = default, in CollisionOptions options = default) =>
        Cast(Shapes.One(in shape, World.Options.Assets), Hits.Single, filter, options).TryFirst(out hit);

    /// <summary>Every body that each one hits, once each, in order of A and then T.</summary>
    public Hits CastAll(
        in Shapes shapes, Hits hits, BodyFilter filter = default, in CollisionOptions options = default) =>
        Fill(shapes, hits, (World, among: Among(filter), options),
            static (shapes, hits, s) => graze_world_cast_all(s.World, &s.among, shapes, &s.options, hits));

    /// <summary>The <paramref name="k"/> nearest bodies, once each, as by <see cref="Grid.Nearest"/>.</summary>
    public Gaps Nearest(in Shapes shapes, Gaps gaps, int k = 1, float within = float.MaxValue,
        BodyFilter filter = default, in CollisionOptions options = default) =>
        Fill(shapes, gaps, (World, among: Among(filter), k, within, options), static (shapes, gaps, s) =>
            graze_world_nearest(s.World, &s.among, shapes, s.k, s.within, &s.options, gaps));

    /// <summary>Moves each active body, as one does itself. Every column needs the rows of its columns.</summary>
    public void Move(ReadOnlySpan<float> dx, ReadOnlySpan<float> dy, in MoveColumns results = default,
        in MoveOptions options = default)
    {
        fixed (float* x = dx, y = Checks.Required(dy, dx.Length))
            results.Pin(dx.Length, (World, Id, x: (nint)x, y: (nint)y, dx.Length, options), static (results, s) =>
                graze_group_move(s.World, s.Id, (float*)s.x, (float*)s.y, s.Length, &s.options, results)).Check();
    }

    /// <summary>Enumerates the bodies by row, without garbage. Any may be removed on the way.</summary>
    public Enumerator GetEnumerator() => new(this, NativeColumns.count);

    internal void Join(World owner, int id) => (world, Id) = (owner, id);

    internal CGroupDesc ToNative() => new()
    {
        bodies = Capacity,
        extra_shapes = ExtraShapes,
        kind = (byte)Kind,
        is_static = ToByte(IsStatic),
        solid_grid = ToByte(SolidGrid),
        turns = ToByte(Turns),
        has_mass = ToByte(HasMass),
    };

    private CTargets Among(BodyFilter filter) =>
        new() { group = Id, slots = filter.Slots, ignored = World.IdOf(filter.Ignored) };

    /// <summary>Enumerates a group's bodies.</summary>
    public struct Enumerator
    {
        private readonly BodyGroup group;
        private readonly int rows;
        private int next;
        private Body current;

        internal Enumerator(BodyGroup group, int rows) => (this.group, this.rows) = (group, rows);

        /// <summary>The body that it has reached.</summary>
        public readonly Body Current => current;

        /// <summary>Goes to the next body; false if there is none.</summary>
        public bool MoveNext()
        {
            while (next < rows)
                if (group.TryAt(next++, out current)) return true;
            return false;
        }
    }
}
