namespace Graze;

/// <summary>Many characters, as a view of the caller's columns.</summary>
/// <param name="shapes">One each, or a set of one for all.</param>
/// <param name="x">The x of each position.</param>
/// <param name="y">The y of each position.</param>
/// <param name="dx">The x of the move that each wants.</param>
/// <param name="dy">The y of that move.</param>
public readonly unsafe ref struct Characters(
    Shapes shapes, ReadOnlySpan<float> x, ReadOnlySpan<float> y, ReadOnlySpan<float> dx, ReadOnlySpan<float> dy)
{
    internal readonly Shapes Shapes = shapes;
    internal readonly ReadOnlySpan<float> X = x, Y = Checks.Required(y, x.Length);
    internal readonly ReadOnlySpan<float> Dx = Checks.Required(dx, x.Length), Dy = Checks.Required(dy, x.Length);

    /// <summary>Which pass through what is droppable; empty is none.</summary>
    public ReadOnlySpan<bool> DropThrough { get; init; }

    internal delegate Status Call<T>(CCharacters* characters, CMoveColumns* results, T state);

    internal Status Pin<T>(in MoveColumns results, T state, Call<T> call)
    {
#pragma warning disable CS8500 // A ref struct is on the stack, so its address can stand for it.
        fixed (MoveColumns* output = &results)
        fixed (float* x = X, y = Y, dx = Dx, dy = Dy)
        fixed (bool* drops = Checks.Optional(DropThrough, X.Length))
        {
            CCharacters each = new() { x = x, y = y, dx = dx, dy = dy, drop_through = (byte*)drops, count = X.Length };
            return Pinning.Pin(Shapes, (each, output: (nint)output, state, call), static (shapes, s) =>
            {
                s.each.shapes = shapes;
                return ((MoveColumns*)s.output)->Pin(s.each.count, s,
                    static (results, s) => s.call(&s.each, results, s.state));
            });
        }
#pragma warning restore CS8500
    }
}

/// <summary>The results of many moves. Each column is empty, or has a row for every character.</summary>
/// <remarks>A column may be the input column of the same name.</remarks>
public readonly unsafe ref struct MoveColumns
{
    /// <summary>The x of each <see cref="MoveResult.Position"/>.</summary>
    public Span<float> X { get; init; }
    /// <summary>The y of the same.</summary>
    public Span<float> Y { get; init; }
    /// <summary>The x of each <see cref="MoveResult.Motion"/>.</summary>
    public Span<float> Dx { get; init; }
    /// <summary>The y of the same.</summary>
    public Span<float> Dy { get; init; }
    /// <inheritdoc cref="MoveResult.Flags"/>
    public Span<MoveFlags> Flags { get; init; }
    /// <summary>The x of the normal of each <see cref="MoveResult.Ground"/>.</summary>
    public Span<float> GroundNx { get; init; }
    /// <summary>The y of the same.</summary>
    public Span<float> GroundNy { get; init; }
    /// <summary>The x of each <see cref="MoveResult.GroundMotion"/>.</summary>
    public Span<float> GroundDx { get; init; }
    /// <summary>The y of the same.</summary>
    public Span<float> GroundDy { get; init; }
    /// <summary>All of the above, and the hits.</summary>
    public Span<MoveResult> Whole { get; init; }

    internal delegate Status Call<T>(CMoveColumns* columns, T state);

    internal Status Pin<T>(int count, T state, Call<T> call)
    {
        fixed (float* x = Checks.Optional<float>(X, count), y = Checks.Optional<float>(Y, count))
        fixed (float* dx = Checks.Optional<float>(Dx, count), dy = Checks.Optional<float>(Dy, count))
        fixed (float* nx = Checks.Optional<float>(GroundNx, count), ny = Checks.Optional<float>(GroundNy, count))
        fixed (float* gx = Checks.Optional<float>(GroundDx, count), gy = Checks.Optional<float>(GroundDy, count))
        fixed (MoveFlags* flags = Checks.Optional<MoveFlags>(Flags, count))
        fixed (MoveResult* whole = Checks.Optional<MoveResult>(Whole, count))
        {
            CMoveColumns columns = new()
            {
                x = x,
                y = y,
                dx = dx,
                dy = dy,
                flags = (uint*)flags,
                ground_nx = nx,
                ground_ny = ny,
                ground_dx = gx,
                ground_dy = gy,
                whole = whole,
            };
            return call(&columns, state);
        }
    }
}
