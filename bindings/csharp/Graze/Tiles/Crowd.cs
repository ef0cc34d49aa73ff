namespace Graze;

/// <summary>How a crowd is parted.</summary>
public record struct SeparationOptions
{
    /// <summary>From 0 to under 1: the share of an overlap that a step leaves.</summary>
    public float Softness { get; set; }
    /// <summary>The farthest that others move a member, beyond undoing its step. 0 is half its width.</summary>
    public float PushLimit { get; set; }
    /// <summary>The passes over the same pairs; 0 is 4. More leave less overlap.</summary>
    public byte Passes { get; set; }
    /// <inheritdoc cref="CollisionOptions.Backend"/>
    public Backend Backend { get; set; }
    /// <summary>One mask that meets the other member's layer is enough.</summary>
    public bool EitherMask { get; set; }
}

/// <summary>The memory in which characters walk among walls, and are parted from each other.</summary>
/// <remarks>It keeps nothing between calls, and serves one at a time. For bodies, see <see cref="World.UseCrowd"/>.
/// </remarks>
public sealed unsafe class Crowd : GrazeHandle
{
    /// <summary>For so many members, and pairs that overlap or nearly do. 6 a member is ample.</summary>
    public Crowd(int members, int pairs)
    {
        Checks.NotNegative(members);
        Checks.NotNegative(pairs);
        nuint size = Native.graze_crowd_size(members, pairs);
        fixed (nint* made = &handle) Native.graze_crowd_init(Allocate(size), size, members, pairs, made).Check();
    }

    /// <summary>Shares large calls among so many of the thread pool's threads. Results do not change.</summary>
    /// <remarks>With more than one, each such call makes a little garbage.</remarks>
    public void UseThreads(int threads) => Jobs.Give(this, threads, Native.graze_crowd_set_jobs);

    /// <summary>Walks each character through the scenery, if there is any, and parts them.</summary>
    /// <remarks>
    /// Their shapes' layers and masks say who meets whom. An empty <paramref name="mass"/> is the same for all. The
    /// results can have no ground and no Whole.
    /// </remarks>
    /// <exception cref="GrazeException">Full, if it lacked room: see <see cref="TrySeparate"/>.</exception>
    public void Separate(Scenery? scenery, in Characters characters, in MoveColumns results,
        ReadOnlySpan<float> mass = default, in SeparationOptions options = default)
    {
        if (!TrySeparate(scenery, characters, results, out long pairs, mass, options))
            throw new GrazeException(Status.Full, $"all have walked, but parting them needs room for {pairs} pairs");
    }

    /// <summary>The same, but false if it needed room for more pairs. Those of the lowest rows were parted.</summary>
    public bool TrySeparate(Scenery? scenery, in Characters characters, in MoveColumns results, out long pairs,
        ReadOnlySpan<float> mass = default, in SeparationOptions options = default)
    {
        fixed (float* masses = Checks.Optional(mass, characters.X.Length))
        fixed (long* needed = &pairs)
        {
            CSeparation how = new()
            {
                mass = masses,
                softness = options.Softness,
                push_limit = options.PushLimit,
                passes = options.Passes,
                backend = (byte)options.Backend,
                either_mask = Convert.ToByte(options.EitherMask),
            };
            Status status = characters.Pin(results, (crowd: this, scenery, how, needed: (nint)needed),
                static (each, results, s) =>
                    Native.graze_separate(s.crowd, Scenery.Address(s.scenery), each, &s.how, results, (long*)s.needed));
            GC.KeepAlive(scenery);
            return status.Unless(Status.Full);
        }
    }
}
