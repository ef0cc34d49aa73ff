using System.Numerics;
using static Graze.Native;

namespace Graze;

/// <summary>The handle of a body in a world. A later body may reuse its row, but never this.</summary>
/// <remarks>
/// Once it is removed, all but <see cref="Exists"/> and the parts of the handle throw. Its shapes lie in 32 numbered
/// slots. A selector names slots by bits, 1 &lt;&lt; slot; the selector 0 names the shapes that are default.
/// </remarks>
public readonly unsafe record struct Body
{
    private readonly World? world;

    internal Body(World world, ulong id) => (this.world, Id) = (world, id);

    /// <summary>The handle as a number, which holds across a snapshot. It is 0 for the default, no body.</summary>
    public ulong Id { get; }
    /// <summary>Its world.</summary>
    public World World => world ?? throw new GrazeException(Status.StaleHandle);
    /// <summary>Its group.</summary>
    public BodyGroup Group => World.Groups[(int)((uint)Id >> 24)];
    /// <summary>Its row in the group's columns.</summary>
    public int Row => (int)Id & 0xFFFFFF;
    /// <summary>Whether it has been added and not removed.</summary>
    public bool Exists
    {
        get
        {
            CBodyState state;
            return world is not null && graze_body_get(world, Id, &state).Unless(Status.StaleHandle);
        }
    }

    /// <summary>Where it is. Swept and one-way tests see it travel there from its last position.</summary>
    public Vector2 Position
    {
        get
        {
            CBodyState state = State;
            return new(state.x, state.y);
        }
        set => graze_body_set_position(World, Id, value.X, value.Y).Check();
    }

    /// <summary>Its velocity, for <see cref="World.Advance"/> and for bounces.</summary>
    public Vector2 Velocity
    {
        get
        {
            CBodyState state = State;
            return new(state.vx, state.vy);
        }
        set => graze_body_set_velocity(World, Id, value.X, value.Y).Check();
    }

    /// <summary>The cosine and sine by which its shapes are turned about its position, if its group turns.</summary>
    public Vector2 Turn
    {
        get
        {
            float cosine, sine;
            graze_body_get_turn(World, Id, &cosine, &sine, null).Check();
            return new(cosine, sine);
        }
        set => graze_body_set_turn(World, Id, value.X, value.Y).Check();
    }

    /// <summary>Radians in a unit of time, for <see cref="World.Advance"/> and for bounces off it.</summary>
    public float Spin
    {
        get
        {
            float spin;
            graze_body_get_turn(World, Id, null, null, &spin).Check();
            return spin;
        }
        set => graze_body_set_spin(World, Id, value).Check();
    }

    /// <summary>If its group has mass, what it uses in place of a response's.</summary>
    public float Mass { get => State.mass; set => graze_body_set_mass(World, Id, value).Check(); }
    /// <summary>The game's own number, such as an index into its objects. Events carry it.</summary>
    public ulong User { get => State.user; set => graze_body_set_user(World, Id, value).Check(); }
    /// <summary>The layers that it is on. Two bodies meet when each one's shares a bit with the other's mask.</summary>
    public uint Layer { get => State.layer; set => graze_body_set_layers(World, Id, value, Mask).Check(); }
    /// <summary>The layers that it meets.</summary>
    public uint Mask { get => State.mask; set => graze_body_set_layers(World, Id, Layer, value).Check(); }

    /// <summary>An inactive body meets nothing. Its pairs end as they do when it is removed.</summary>
    public bool Active
    {
        get => State.active != 0;
        set => World.AfterCallbacks(graze_body_set_active(World, Id, value ? 1 : 0)).Check();
    }

    /// <summary>While this is set, it falls through the one-way platforms and tiles that allow it.</summary>
    public bool DropThrough
    {
        get => State.drop_through != 0;
        set => graze_body_set_drop_through(World, Id, value ? 1 : 0).Check();
    }

    /// <summary>Where the last step left it.</summary>
    public Vector2 LastPosition => new(State.last_x, State.last_y);
    /// <summary>Whether a response or a move left it on a floor.</summary>
    public bool IsGrounded => State.grounded != 0;
    /// <summary>Whether the last step, or a move since, found no room for it.</summary>
    public bool IsCrushed => State.crushed != 0;
    /// <summary>The body that it stands on; the default for a tile map or for none.</summary>
    public Body Ground => World.BodyOf(State.ground);
    /// <summary>The velocity of <see cref="Ground"/>, to keep in a jump.</summary>
    public Vector2 GroundVelocity => new(State.ground_vx, State.ground_vy);
    /// <summary>A selector of all its shapes.</summary>
    public uint Slots => State.slots;
    /// <summary>A selector of those that are default.</summary>
    public uint DefaultSlots => State.default_slots;

    private CBodyState State
    {
        get
        {
            CBodyState state;
            graze_body_get(World, Id, &state).Check();
            return state;
        }
    }

    /// <summary>Removes it and ends its pairs. This may be done from a callback.</summary>
    public void Remove() => World.AfterCallbacks(graze_body_remove(World, Id)).Check();

    /// <summary>Puts it there with no travel and no swing, and takes it off the ground.</summary>
    public void Teleport(float x, float y) => graze_body_teleport(World, Id, x, y).Check();

    /// <inheritdoc cref="Teleport(float, float)"/>
    public void Teleport(Vector2 position) => Teleport(position.X, position.Y);

    /// <summary>Puts a shape about its position in a slot. Each but 0 takes an extra shape of the group.</summary>
    public void SetShape(int slot, Shape shape) => graze_body_set_shape(World, Id, slot, &shape).Check();

    /// <summary>Empties a slot.</summary>
    public void RemoveShape(int slot) => graze_body_set_shape(World, Id, slot, null).Check();

    /// <summary>A new shape is default. One that is not counts only where a selector names its slot.</summary>
    public void SetDefault(int slot, bool isDefault) =>
        graze_body_set_default(World, Id, slot, isDefault ? 1 : 0).Check();

    /// <summary>A shape as it was set.</summary>
    public Shape GetShape(int slot = 0)
    {
        Shape local;
        graze_body_get_shape(World, Id, slot, &local, null).Check();
        return local;
    }

    /// <summary>A shape where it now stands in the world, ready to be a query.</summary>
    public Shape GetPlacedShape(int slot = 0)
    {
        Shape placed;
        graze_body_get_shape(World, Id, slot, null, &placed).Check();
        return placed;
    }

    /// <summary>If they overlap, the push that clears its shapes from the other's, whatever their layers.</summary>
    public bool TryContact(Body other, out CollisionEvent contact, uint slots = 0, uint otherSlots = 0,
        in CollisionOptions options = default)
    {
        CEvent hit;
        fixed (CollisionOptions* given = &options)
            graze_body_contact(World, Id, slots, World.IdOf(other), otherSlots, given, &hit).Check();
        contact = new(World, hit);
        return hit.type != 0;
    }

    /// <summary>Moves it by exact sweeps, and notes its ground. No event is raised and no velocity changes.</summary>
    /// <remarks>
    /// It is stopped by each enabled relationship that has its group first and a response that moves the first. Move
    /// platforms before it: they are taken to travel from their last positions, and carry it. It also meets the
    /// bodies of relationships that are Blocking or Pushable.
    /// </remarks>
    public MoveResult Move(float dx, float dy, in MoveOptions options = default)
    {
        MoveResult result;
        fixed (MoveOptions* given = &options) graze_body_move(World, Id, dx, dy, given, &result).Check();
        return result;
    }

    /// <inheritdoc cref="Move(float, float, in MoveOptions)"/>
    public MoveResult Move(Vector2 motion, in MoveOptions options = default) => Move(motion.X, motion.Y, options);

    /// <summary>What a move would do. The body stays as it is.</summary>
    public MoveResult TestMove(float dx, float dy, in MoveOptions options = default)
    {
        MoveResult result;
        fixed (MoveOptions* given = &options) graze_body_try_move(World, Id, dx, dy, given, &result).Check();
        return result;
    }

    /// <inheritdoc cref="TestMove(float, float, in MoveOptions)"/>
    public MoveResult TestMove(Vector2 motion, in MoveOptions options = default) =>
        TestMove(motion.X, motion.Y, options);

    /// <inheritdoc/>
    public override string ToString() => Id == 0 ? "no body" : $"body {Row} of group {(uint)Id >> 24}";
}
