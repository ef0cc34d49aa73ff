using static Graze.Spans;

namespace Graze;

/// <summary>The columns of a <see cref="BodyGroup"/>. What is written to a free row is ignored.</summary>
/// <remarks>Those from X0 to Asset hold the shape in slot 0, and are empty if the group's kind lacks them.</remarks>
public readonly unsafe ref struct BodyColumns
{
    private readonly ReadOnlySpan<uint> generation;

    internal BodyColumns(World owner, scoped in CBodyColumns c)
    {
        X = View(owner, c.x, c.count);
        Y = View(owner, c.y, c.count);
        LastX = View(owner, c.last_x, c.count);
        LastY = View(owner, c.last_y, c.count);
        Vx = View(owner, c.vx, c.count);
        Vy = View(owner, c.vy, c.count);
        User = View(owner, c.user, c.count);
        Layer = View(owner, c.layer, c.count);
        Mask = View(owner, c.mask, c.count);
        Active = View(owner, (bool*)c.active, c.count);
        DropThrough = View(owner, (bool*)c.drop_through, c.count);
        X0 = View(owner, c.x0, c.count);
        Y0 = View(owner, c.y0, c.count);
        X1 = View(owner, c.x1, c.count);
        Y1 = View(owner, c.y1, c.count);
        Radius = View(owner, c.radius, c.count);
        Cosine = View(owner, c.cosine, c.count);
        Sine = View(owner, c.sine, c.count);
        Asset = View(owner, c.asset, c.count);
        Mass = View(owner, c.mass, c.count);
        generation = View(owner, c.generation, c.count);
    }

    /// <summary>The rows used so far.</summary>
    public int Count => generation.Length;
    /// <summary>The x of each <see cref="Body.Position"/>.</summary>
    public Span<float> X { get; }
    /// <summary>The y of the same.</summary>
    public Span<float> Y { get; }
    /// <summary>The x of each <see cref="Body.LastPosition"/>.</summary>
    public Span<float> LastX { get; }
    /// <summary>The y of the same.</summary>
    public Span<float> LastY { get; }
    /// <summary>The x of each <see cref="Body.Velocity"/>.</summary>
    public Span<float> Vx { get; }
    /// <summary>The y of the same.</summary>
    public Span<float> Vy { get; }
    /// <inheritdoc cref="Body.User"/>
    public Span<ulong> User { get; }
    /// <inheritdoc cref="Body.Layer"/>
    public Span<uint> Layer { get; }
    /// <inheritdoc cref="Body.Mask"/>
    public Span<uint> Mask { get; }
    /// <inheritdoc cref="Body.Active"/>
    public Span<bool> Active { get; }
    /// <inheritdoc cref="Body.DropThrough"/>
    public Span<bool> DropThrough { get; }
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
    /// <inheritdoc cref="Shape.Asset"/>
    public Span<int> Asset { get; }
    /// <summary>Each <see cref="Body.Mass"/>; empty in a group without.</summary>
    public Span<float> Mass { get; }

    /// <summary>Whether a row holds a body.</summary>
    public bool HasBody(int row) => generation[row] % 2 == 1;
}
