using System.Numerics;
using System.Runtime.InteropServices;

namespace Graze;

/// <summary>How an image stores its pixels.</summary>
public enum PixelFormat : byte
{
    /// <summary>Four bytes a pixel, alpha last, as MonoGame's Color; so BGRA too.</summary>
    Rgba = 0,
    /// <summary>Four bytes a pixel, alpha first.</summary>
    Argb = 1,
    /// <summary>One byte a pixel.</summary>
    Alpha = 2,
    /// <summary>One bit a pixel, the first in a byte's top bit.</summary>
    MsbBits = 3,
    /// <summary>One bit a pixel, the first in a byte's bottom bit.</summary>
    LsbBits = 4,
}

/// <summary>A rectangle of pixels.</summary>
/// <param name="X">Its first column.</param>
/// <param name="Y">Its first row.</param>
/// <param name="Width">Its columns.</param>
/// <param name="Height">Its rows.</param>
public readonly record struct PixelRect(int X, int Y, int Width, int Height);

/// <summary>How to read an image. The default takes the whole of an RGBA one.</summary>
public record struct PixelMaskOptions
{
    /// <summary>How the pixels are stored.</summary>
    public PixelFormat Format { get; set; }
    /// <summary>The bytes from a row to the next; 0 is the fewest. If negative, the last row comes first.</summary>
    public int Stride { get; set; }
    /// <summary>The part of an atlas to take; the default is the whole image.</summary>
    public PixelRect Source { get; set; }
    /// <summary>What is put at a sprite's position, in pixels from the min corner of the source.</summary>
    public Vector2 Origin { get; set; }
    /// <summary>The least alpha that is solid; 0 means 21.</summary>
    public byte MinAlpha { get; set; }
}

/// <summary>The solid pixels of an image, which sprites share. List it in an <see cref="Assets"/>.</summary>
public sealed unsafe class PixelMask : GrazeHandle
{
    /// <summary>Copies the solid pixels from the bytes of an image of this width and height.</summary>
    public PixelMask(ReadOnlySpan<byte> pixels, int width, int height, in PixelMaskOptions options = default)
    {
        Checks.Positive(width);
        Checks.Positive(height);
        long row = BytesInRow(options.Format, width);
        long lastRow = (height - 1) * (options.Stride == 0 ? row : Math.Abs((long)options.Stride));
        // Unsigned, since the largest sizes pass 63 bits.
        if ((ulong)lastRow + (ulong)row > (ulong)pixels.Length)
            throw new ArgumentException($"{pixels.Length} bytes are too few for this image.", nameof(pixels));

        fixed (byte* start = pixels)
        {
            CPixelMaskDesc desc = new()
            {
                pixels = options.Stride < 0 ? start + lastRow : start,
                width = width,
                height = height,
                stride = options.Stride,
                source = options.Source,
                origin_x = options.Origin.X,
                origin_y = options.Origin.Y,
                format = (byte)options.Format,
                min_alpha = options.MinAlpha,
            };
            nuint size = Native.graze_pixel_mask_size(&desc);
            fixed (nint* made = &handle)
                Native.graze_pixel_mask_init(Allocate(size), size, &desc, made).Check();
        }
    }

    /// <summary>The mask less its empty margins; the default if nothing is solid.</summary>
    public PixelRect Bounds
    {
        get
        {
            PixelRect bounds;
            Native.graze_pixel_mask_bounds(this, &bounds).Check();
            return bounds;
        }
    }

    /// <summary>The same from an array of colours, such as <c>Texture2D.GetData</c> fills.</summary>
    public static PixelMask From<T>(T[] pixels, int width, int height, in PixelMaskOptions options = default)
        where T : unmanaged => new(MemoryMarshal.AsBytes<T>(pixels), width, height, options);

    /// <summary>Whether a pixel is solid, counting from the min corner of the source. Outside, none is.</summary>
    public bool IsSolid(int column, int row) => Native.graze_pixel_mask_is_solid(this, column, row) != 0;

    private static long BytesInRow(PixelFormat format, long width) => format switch
    {
        PixelFormat.Rgba or PixelFormat.Argb => 4 * width,
        PixelFormat.Alpha => width,
        PixelFormat.MsbBits or PixelFormat.LsbBits => (width + 7) / 8,
        _ => throw new ArgumentOutOfRangeException(nameof(format)),
    };
}
