using System.Numerics;

namespace Graze;

/// <summary>How a shape turns in a swing: at an even rate, the shorter way, and without scaling.</summary>
/// <param name="Pivot">What it turns about, as the step begins. That moves with the shape.</param>
/// <param name="Cosine">Of the angle from +x towards +y.</param>
/// <param name="Sine">Of the same. With both 0 there is no turn.</param>
public readonly record struct Turn(Vector2 Pivot, float Cosine, float Sine);
