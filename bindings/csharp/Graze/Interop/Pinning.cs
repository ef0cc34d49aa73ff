namespace Graze;

internal unsafe delegate Status ShapesCall<T>(CShapes* shapes, T state);

internal unsafe delegate Status PairCall<T>(CShapes* a, CShapes* b, T state);

internal unsafe delegate Status ShapesCall<TRows, T>(CShapes* shapes, TRows rows, T state);

internal unsafe delegate Status PairCall<TRows, T>(CShapes* a, CShapes* b, TRows rows, T state);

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
                kind = (uint)shapes.Kind,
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
                active = active,
                kinds = kinds,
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

    /// <summary>The same for a call whose output may have to grow.</summary>
    public static TRows Fill<TRows, T>(in Shapes shapes, TRows rows, T state, ShapesCall<TRows, T> call)
        where TRows : Rows
    {
        ArgumentNullException.ThrowIfNull(rows);
        while (rows.Grew(Pin(shapes, (rows, state, call), static (shapes, s) => s.call(shapes, s.rows, s.state)))) { }
        return rows;
    }

    public static TRows Fill<TRows, T>(in Shapes a, in Shapes b, TRows rows, T state, PairCall<TRows, T> call)
        where TRows : Rows
    {
        ArgumentNullException.ThrowIfNull(rows);
        while (rows.Grew(Pin(a, b, (rows, state, call), static (a, b, s) => s.call(a, b, s.rows, s.state)))) { }
        return rows;
    }

    public static TRows Fill<TRows, T>(TRows rows, T state, Func<TRows, T, Status> call) where TRows : Rows
    {
        ArgumentNullException.ThrowIfNull(rows);
        while (rows.Grew(call(rows, state))) { }
        return rows;
    }
}
