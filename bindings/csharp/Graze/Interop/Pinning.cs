namespace Graze;

internal unsafe delegate Status ShapesCall<T>(CShapes* shapes, T state);

internal unsafe delegate Status PairCall<T>(CShapes* a, CShapes* b, T state);

internal unsafe delegate Status OutputCall<TNative, T>(TNative* output, T state) where TNative : unmanaged;

internal unsafe delegate Status ShapesCall<TNative, T>(CShapes* shapes, TNative* output, T state)
    where TNative : unmanaged;

internal unsafe delegate Status PairCall<TNative, T>(CShapes* a, CShapes* b, TNative* output, T state)
    where TNative : unmanaged;

/// <summary>Rows, and the struct through which C writes them.</summary>
internal interface IOutput<TRows, TNative> where TRows : Rows
{
    ref TNative Native { get; }
}

// A lambda's state cannot hold a ref struct. But one is always on the stack, so its address can go in its place.
#pragma warning disable CS8500

/// <summary>Calls native code with a set's columns pinned. A static lambda and its state make no garbage.</summary>
internal static unsafe class Pinning
{
    public static Status Pin<T>(in Shapes shapes, T state, ShapesCall<T> call)
    {
        fixed (float* x0 = shapes.X0, y0 = shapes.Y0, x1 = shapes.X1, y1 = shapes.Y1, radius = shapes.Radius)
        fixed (float* cosine = shapes.Cosine, sine = shapes.Sine, dx = shapes.Dx, dy = shapes.Dy)
        fixed (int* asset = shapes.Asset)
        fixed (uint* layer = shapes.Layer, mask = shapes.Mask)
        fixed (bool* active = shapes.Active)
        fixed (ShapeKind* kinds = shapes.Kinds)
        {
            CShapes view = new()
            {
                kind = (int)shapes.Kind,
                count = shapes.Count,
                x0 = x0,
                y0 = y0,
                x1 = x1,
                y1 = y1,
                radius = radius,
                cosine = cosine,
                sine = sine,
                dx = dx,
                dy = dy,
                asset = asset,
                layer = layer,
                mask = mask,
                active = (byte*)active,
                kinds = (byte*)kinds,
                assets = Assets.Address(shapes.Assets),
            };
            Status status = call(&view, state);
            GC.KeepAlive(shapes.Assets);
            return status;
        }
    }

    public static Status Pin<T>(in Shapes a, in Shapes b, T state, PairCall<T> call)
    {
        fixed (Shapes* second = &b)
            return Pin(a, (b: (nint)second, state, call), static (a, outer) => Pin(*(Shapes*)outer.b,
                (a: (nint)a, outer.state, outer.call), static (b, s) => s.call((CShapes*)s.a, b, s.state)));
    }

    /// <summary>Makes a call until its output has grown enough.</summary>
    public static TRows Fill<TRows, TNative, T>(IOutput<TRows, TNative> output, T state, OutputCall<TNative, T> call)
        where TRows : Rows where TNative : unmanaged
    {
        var rows = (TRows)output;
        Checks.NotNull(rows);
        fixed (TNative* native = &output.Native)
            while (rows.Grew(call(native, state))) { }
        return rows;
    }

    public static TRows Fill<TRows, TNative, T>(
        in Shapes shapes, IOutput<TRows, TNative> output, T state, ShapesCall<TNative, T> call)
        where TRows : Rows where TNative : unmanaged
    {
        Pin(shapes, (output, state, call), static (shapes, outer) =>
        {
            Fill(outer.output, (shapes: (nint)shapes, outer.state, outer.call),
                static (native, s) => s.call((CShapes*)s.shapes, native, s.state));
            return Status.Ok;
        });
        return (TRows)output;
    }

    public static TRows Fill<TRows, TNative, T>(
        in Shapes a, in Shapes b, IOutput<TRows, TNative> output, T state, PairCall<TNative, T> call)
        where TRows : Rows where TNative : unmanaged
    {
        Pin(a, b, (output, state, call), static (a, b, outer) =>
        {
            Fill(outer.output, (a: (nint)a, b: (nint)b, outer.state, outer.call),
                static (native, s) => s.call((CShapes*)s.a, (CShapes*)s.b, native, s.state));
            return Status.Ok;
        });
        return (TRows)output;
    }
}
