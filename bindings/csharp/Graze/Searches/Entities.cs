using static Graze.Spans;

namespace Graze;

/// <summary>The handle of an entity, which no later one reuses. The default is never valid.</summary>
/// <param name="Value">A row and its generation.</param>
public readonly record struct Entity(ulong Value);

/// <summary>Columns of mixed shapes and a grid, for games that keep neither.</summary>
/// <remarks>
/// An entity keeps its row until it is removed, so results stay valid while you remove what was hit. Each search
/// rebuilds the grid and names rows, with A &lt; B.
/// </remarks>
public sealed unsafe class Entities : GrazeHandle
{
    /// <summary>An empty buffer. Polygons and sprites need <paramref name="assets"/>.</summary>
    public Entities(int capacity, Assets? assets = null)
    {
        Checks.NotNegative(capacity);
        Kept = assets;
        nuint size = Native.graze_entities_size(capacity);
        fixed (nint* made = &handle)
            Native.graze_entities_init(Allocate(size), size, capacity, Assets.Address(assets), made).Check();
        Capacity = capacity;
    }

    /// <summary>The most entities that it holds.</summary>
    public int Capacity { get; }

    /// <summary>The columns, to read and write in place, over every row used so far.</summary>
    public EntityColumns Columns
    {
        get
        {
            CShapes shapes;
            CEntityColumns columns;
            Native.graze_entities_shapes(this, &shapes).Check();
            Native.graze_entities_columns(this, &columns).Check();
            return new(this, columns, shapes.count);
        }
    }

    /// <summary>The same rows, as a set for any other call.</summary>
    public Shapes Shapes
    {
        get
        {
            EntityColumns all = Columns;
            return Shapes.Mixed(all.Kinds, all.X0, all.Y0, all.X1, all.Y1, all.Radius) with
            {
                Cosine = all.Cosine,
                Sine = all.Sine,
                Dx = all.Dx,
                Dy = all.Dy,
                Asset = all.Asset,
                Layer = all.Layer,
                Mask = all.Mask,
                Active = all.Active,
                Assets = (Assets?)Kept,
            };
        }
    }

    /// <summary>Adds an active entity with every bit of its layer and mask set, in constant time.</summary>
    public Entity Add(in Shape shape) =>
        TryAdd(shape, out Entity entity) ? entity : throw new GrazeException(Status.NoRoom);

    /// <summary>The same, but false if the buffer is at its capacity.</summary>
    public bool TryAdd(in Shape shape, out Entity entity)
    {
        (Shape copy, ulong value) = (shape, 0);
        bool added = Native.graze_entities_add(this, &copy, &value).Unless(Status.NoRoom);
        entity = new(value);
        return added;
    }

    /// <summary>Replaces an entity's shape and motion, of whatever kind.</summary>
    public void Set(Entity entity, in Shape shape)
    {
        fixed (Shape* given = &shape) Native.graze_entities_set(this, entity.Value, given).Check();
    }

    /// <summary>Two entities meet when each one's layer shares a bit with the other's mask.</summary>
    public void SetLayers(Entity entity, uint layer, uint mask) =>
        Native.graze_entities_set_layers(this, entity.Value, layer, mask).Check();

    /// <summary>One that is not active meets nothing.</summary>
    public void SetActive(Entity entity, bool active) =>
        Native.graze_entities_set_active(this, entity.Value, active ? 1 : 0).Check();

    /// <summary>Removes an entity in constant time.</summary>
    public void Remove(Entity entity) => Native.graze_entities_remove(this, entity.Value).Check();

    /// <summary>Whether an entity has been added and not removed.</summary>
    public bool Contains(Entity entity)
    {
        int row;
        return Native.graze_entities_row(this, entity.Value, &row).Unless(Status.StaleHandle);
    }

    /// <summary>The row of an entity.</summary>
    public int RowOf(Entity entity)
    {
        int row;
        Native.graze_entities_row(this, entity.Value, &row).Check();
        return row;
    }

    /// <summary>The entity in a row.</summary>
    public Entity At(int row) => TryAt(row, out Entity entity) ? entity : throw new GrazeException(Status.OutOfRange);

    /// <summary>The same, but false for a free row, such as one that an earlier hit has emptied.</summary>
    public bool TryAt(int row, out Entity entity)
    {
        ulong value = 0;
        bool found = Native.graze_entities_at(this, row, &value).Unless(Status.OutOfRange);
        entity = new(value);
        return found;
    }

    /// <summary>The pairs that overlap, or if swept that hit in motion.</summary>
    public Pairs FindPairs(Pairs found, in CollisionOptions options = default) =>
        Pinning.Fill(found, (entities: this, options),
            static (found, s) => Native.graze_entities_pairs(s.entities, &s.options, found));

    /// <summary>The contact of each pair that overlaps where it stands.</summary>
    public Hits FindContacts(Hits hits, in CollisionOptions options = default) =>
        Pinning.Fill(hits, (entities: this, options),
            static (hits, s) => Native.graze_entities_contacts(s.entities, &s.options, hits));

    /// <summary>Shares large calls among so many of the thread pool's threads. Results do not change.</summary>
    /// <remarks>With more than one, each such call makes a little garbage.</remarks>
    public void UseThreads(int threads) => Jobs.Give(this, threads, Native.graze_entities_set_jobs);

    /// <summary>The first impact of each pair that hits in motion.</summary>
    public Hits Sweep(Hits hits, in CollisionOptions options = default) =>
        Pinning.Fill(hits, (entities: this, options),
            static (hits, s) => Native.graze_entities_sweep(s.entities, &s.options, hits));
}

/// <summary>The columns of <see cref="Entities"/>. What is written to a free row is ignored.</summary>
public readonly unsafe ref struct EntityColumns
{
    internal EntityColumns(Entities owner, scoped in CEntityColumns c, int count)
    {
        X0 = View(owner, c.x0, count);
        Y0 = View(owner, c.y0, count);
        X1 = View(owner, c.x1, count);
        Y1 = View(owner, c.y1, count);
        Radius = View(owner, c.radius, count);
        Cosine = View(owner, c.cosine, count);
        Sine = View(owner, c.sine, count);
        Dx = View(owner, c.dx, count);
        Dy = View(owner, c.dy, count);
        Asset = View(owner, c.asset, count);
        Layer = View(owner, c.layer, count);
        Mask = View(owner, c.mask, count);
        Active = View(owner, (bool*)c.active, count);
        Kinds = View(owner, (ShapeKind*)c.kinds, count);
    }

    /// <summary>The rows used so far.</summary>
    public int Count => Kinds.Length;
    /// <inheritdoc cref="Shape.X0"/>
    public Span<float> X0 { get; }
    /// <inheritdoc cref="Shape.Y0"/>
    public Span<float> Y0 { get; }
    /// <inheritdoc cref="Shape.X1"/>
    public Span<float> X1 { get; }
    /// <inheritdoc cref="Shape.Y1"/>
    public Span<float> Y1 { get; }
    /// <inheritdoc cref="Shape.Radius"/>
    public Span<float> Radius { get; }
    /// <inheritdoc cref="Shape.Cosine"/>
    public Span<float> Cosine { get; }
    /// <inheritdoc cref="Shape.Sine"/>
    public Span<float> Sine { get; }
    /// <summary>The motion along x over one step.</summary>
    public Span<float> Dx { get; }
    /// <summary>The motion along y over one step.</summary>
    public Span<float> Dy { get; }
    /// <inheritdoc cref="Shape.Asset"/>
    public Span<int> Asset { get; }
    /// <summary>The layers that each is on.</summary>
    public Span<uint> Layer { get; }
    /// <summary>The layers that each meets.</summary>
    public Span<uint> Mask { get; }
    /// <summary>One that is not active meets nothing.</summary>
    public Span<bool> Active { get; }
    /// <summary>The kind of each; <see cref="ShapeKind.None"/> in a free row.</summary>
    public ReadOnlySpan<ShapeKind> Kinds { get; }
}
