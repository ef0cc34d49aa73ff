using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace Graze;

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

    internal static int Stride => Unsafe.SizeOf<T>();

    private int Size => Type == FieldType.Int16 ? 2 : 4;

    /// <summary>Copies this field of each item into a column, which must have room for them all.</summary>
    public void Pack(ReadOnlySpan<T> items, Span<float> column)
    {
        ArgumentOutOfRangeException.ThrowIfLessThan(column.Length, items.Length);
        fixed (byte* first = &Start(items))
        fixed (float* output = column)
            Native.graze_pack_column(In(first), Type, Stride, items.Length, output).Check();
    }

    internal Field<T> After(int fields) => new(Type, offset + fields * Size);

    internal byte* In(byte* item) =>
        Type != FieldType.Real ? item + offset : throw new ArgumentException("A default Field names no field.");

    internal static ref byte Start(ReadOnlySpan<T> items) =>
        ref Unsafe.As<T, byte>(ref MemoryMarshal.GetReference(items));

    private static long OffsetOf<TField>(FieldSelector<T, TField> field)
    {
        T item = default;
        return Unsafe.ByteOffset(ref Unsafe.As<T, byte>(ref item), ref Unsafe.As<TField, byte>(ref field(ref item)));
    }
}
