using System.Runtime.InteropServices;

namespace Graze;

/// <summary>The functions of include/graze, under their C names. They are declared in Native.g.cs.</summary>
internal static unsafe partial class Native
{
#if LINKS_STATICALLY
    private const string Library = "__Internal", TiledLibrary = Library;
#else
    private const string Library = "libgraze", TiledLibrary = "libgraze-tiled";
#endif

    /// <summary>The default on 32-bit Windows is stdcall.</summary>
    private const CallingConvention Cdecl = CallingConvention.Cdecl;

    public static string? Text(byte* utf8) => Marshal.PtrToStringUTF8((nint)utf8);
}

/// <summary>Has Mono and IL2CPP compile a way in from C ahead of time. They know the attribute by its name.</summary>
[AttributeUsage(AttributeTargets.Method)]
internal sealed class MonoPInvokeCallbackAttribute(Type callback) : Attribute
{
    public Type Callback { get; } = callback;
}
