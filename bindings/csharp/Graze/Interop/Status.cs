using System.Diagnostics.CodeAnalysis;
using System.Runtime.CompilerServices;

namespace Graze;

/// <summary>How a call to the native library ended.</summary>
public enum Status
{
    /// <summary>It succeeded.</summary>
    Ok = 0,
    /// <summary>A span was too short for the results, or a world lacked room for its pairs or events.</summary>
    Full = 1,
    /// <summary>A column or a table that the call needs is missing.</summary>
    NullPointer = 2,
    /// <summary>Two sets differ in count, and neither is a single shape.</summary>
    CountMismatch = 3,
    /// <summary>An index, id, cell or rectangle names something that is not there.</summary>
    OutOfRange = 4,
    /// <summary>A number or an option is not allowed.</summary>
    BadValue = 5,
    /// <summary>The kind of shape is unknown, or not one that the call takes.</summary>
    WrongKind = 6,
    /// <summary>This CPU cannot run the backend.</summary>
    Unsupported = 7,
    /// <summary>The memory given is too small.</summary>
    NoMemory = 8,
    /// <summary>A container is at its capacity.</summary>
    NoRoom = 9,
    /// <summary>A size or a count is past its limit.</summary>
    TooLarge = 10,
    /// <summary>The entity or body was removed, or never added.</summary>
    StaleHandle = 11,
    /// <summary>An outline crosses or doubles back on itself.</summary>
    SelfCrossing = 12,
    /// <summary>An outline encloses nothing.</summary>
    NoArea = 13,
    /// <summary>A snapshot was saved by another version, or from another description.</summary>
    ForeignSnapshot = 14,
    /// <summary>The call is not allowed from an event callback.</summary>
    InCallback = 15,
}

/// <summary>The native library refused a call. Unless the status is Full, the call has changed nothing.</summary>
public sealed unsafe class GrazeException : Exception
{
    internal GrazeException(Status status) : this(status, Native.Text(Native.graze_status_message(status))) { }

    internal GrazeException(Status status, string? reason) : base($"{status}: {reason}.") => Status = status;

    /// <summary>Why it was refused.</summary>
    public Status Status { get; }
}

/// <summary>Turns statuses and arguments that are wrong into exceptions.</summary>
internal static class Checks
{
    public static void Check(this Status status)
    {
        if (status != Status.Ok) Throw(status);
    }

    /// <summary>False for the one failure that the caller expects.</summary>
    public static bool Unless(this Status status, Status expected)
    {
        if (status == expected) return false;
        status.Check();
        return true;
    }

    public static void NotNull(object? value, [CallerArgumentExpression(nameof(value))] string name = "") =>
        _ = value ?? throw new ArgumentNullException(name);

    public static void AtLeast(long value, long least, [CallerArgumentExpression(nameof(value))] string name = "")
    {
        if (value < least) throw new ArgumentOutOfRangeException(name, value, $"It must be at least {least}.");
    }

    public static void NotNegative(long value, [CallerArgumentExpression(nameof(value))] string name = "") =>
        AtLeast(value, 0, name);

    public static void Positive(long value, [CallerArgumentExpression(nameof(value))] string name = "") =>
        AtLeast(value, 1, name);

    /// <summary>A column that must have <paramref name="count"/> rows.</summary>
    public static ReadOnlySpan<T> Required<T>(
        ReadOnlySpan<T> column, int count, [CallerArgumentExpression(nameof(column))] string name = "")
    {
        if (column.Length != count) ThrowLength(column.Length, count, name);
        return column;
    }

    /// <summary>One that may be empty instead.</summary>
    public static ReadOnlySpan<T> Optional<T>(
        ReadOnlySpan<T> column, int count, [CallerArgumentExpression(nameof(column))] string name = "") =>
        column.IsEmpty ? column : Required(column, count, name);

    [DoesNotReturn]
    private static void Throw(Status status) => throw new GrazeException(status);

    [DoesNotReturn]
    private static void ThrowLength(int length, int count, string column) =>
        throw new ArgumentException($"The column has {length} rows, and needs {count}.", column);
}
