namespace Graze;

// The structs may hold references, but only the addresses of their numbers are used, and only while pinned.
#pragma warning disable CS8500

internal enum FieldType { Real, Float, Int32, Int16 }

/// <summary>Names a field of a struct: <c>(ref Enemy enemy) => ref enemy.Bounds.X</c>.</summary>
public delegate ref TField FieldSelector<T, TField>(ref T item);

/// <summary>Where a number lies in a game's own struct, for copying arrays of them into columns.</summary>
public readonly unsafe struct Field<T> where T : struct
{
    private readonly long offset;

    /// <summary>A float field.</summary>
    public Field(FieldSelector<T, float> field) : this(FieldType.Float, OffsetOf(field)) { }

    /// <summary>An int field.</summary>
    public Field(FieldSelector<T, int> field) : this(FieldType.Int32, OffsetOf(field)) { }

    /// <summary>A short field.</summary>
    public Field(FieldSelector<T, short> field) : this(FieldType.Int16, OffsetOf(field)) { }

    private Field(FieldType type, long offset)
    {
        (Type, this.offset) = (type, offset);
        if (offset < 0 || offset + Size > Stride)
            throw new ArgumentException($"The field does not lie within a {typeof(T).Name}.");
    }

    internal FieldType Type { get; }

    internal static int Stride => sizeof(T);

    private int Size => Type == FieldType.Int16 ? 2 : 4;

    /// <summary>Copies this field of each item into a column, which must have room for them all.</summary>
    public void Pack(ReadOnlySpan<T> items, Span<float> column)
    {
        Checks.AtLeast(column.Length, items.Length);
        fixed (byte* first = Of(items))
        fixed (float* output = column)
            Native.graze_pack_column(first, (int)Type, Stride, items.Length, output).Check();
    }

    /// <summary>This field of each item, for <see cref="ShapeColumns"/>.</summary>
    public Component Of(ReadOnlySpan<T> items)
    {
        if (Type == FieldType.Real) throw new ArgumentException("A default Field names no field.");
        fixed (T* start = items)
            return new(items.IsEmpty ? default : Spans.Over(in ((byte*)start)[offset]), Type, Stride, items.Length);
    }

    internal Field<T> After(int fields) => new(Type, offset + fields * Size);

    private static long OffsetOf<TField>(FieldSelector<T, TField> field) where TField : unmanaged
    {
        T item = default;
        fixed (TField* found = &field(ref item)) return (byte*)found - (byte*)&item;
    }
}
