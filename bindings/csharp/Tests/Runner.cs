global using System.Numerics;
global using static Graze.Tests.Assertions;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace Graze.Tests;

/// <summary>Arguments: CHECKOUT LISTING [PREFIX...]. Runs the public static methods of classes named *Tests.</summary>
internal static class Runner
{
    public static string Checkout { get; private set; } = "";
    /// <summary>A file with the output of scripts/generate --list.</summary>
    public static string Listing { get; private set; } = "";

    private static int Main(string[] args)
    {
        (Checkout, Listing) = (args[0], args[1]);
        var tests = typeof(Runner).Assembly.GetTypes()
            .Where(type => type.Name.EndsWith("Tests"))
            .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static))
            .Select(test => (Name: $"{test.DeclaringType!.Name}.{test.Name}", Method: test))
            .Where(test => args.Length == 2 || args.Skip(2).Any(test.Name.StartsWith))
            .ToList();

        int failures = tests.Count(test => !Passes(test.Name, (Action)test.Method.CreateDelegate(typeof(Action))));
        Console.WriteLine($"C# under {RuntimeInformation.FrameworkDescription.Split(" (")[0]}: " +
            $"{tests.Count - failures} of {tests.Count} tests passed, on " +
            string.Join(' ', Backends.Available.Select(Backends.Name)));
        return failures == 0 && tests.Count > 0 ? 0 : 1;
    }

    private static bool Passes(string name, Action test)
    {
        try
        {
            test();
            return true;
        }
        catch (Exception failure)
        {
            Console.WriteLine($"FAILED: {name}: {(failure is AssertionException ? failure.Message : failure)}");
            return false;
        }
    }
}

internal sealed class AssertionException(string message) : Exception(message);

internal static class Assertions
{
    public static void Expect(
        bool holds, [CallerArgumentExpression(nameof(holds))] string what = "", [CallerLineNumber] int line = 0)
    {
        if (!holds) throw new AssertionException($"line {line}: {what}");
    }

    public static void Equal<T>(T value, T wanted, [CallerLineNumber] int line = 0) =>
        Expect(EqualityComparer<T>.Default.Equals(value, wanted), $"got {value}, not {wanted}", line);

    public static void Near(Vector2 value, float x, float y, [CallerLineNumber] int line = 0) =>
        Expect(Vector2.Distance(value, new(x, y)) < 0.01f, $"got {value}, not <{x}, {y}>", line);

    public static void Sequence<T>(IEnumerable<T> values, T[] wanted, [CallerLineNumber] int line = 0) =>
        Equal(string.Join(' ', values), string.Join(' ', wanted), line);

    public static T Throws<T>(Action misuse, [CallerLineNumber] int line = 0) where T : Exception
    {
        try
        {
            misuse();
        }
        catch (T thrown)
        {
            return thrown;
        }
        throw new AssertionException($"line {line}: no {typeof(T).Name} was thrown");
    }

    public static void Refused(Status status, Action misuse, [CallerLineNumber] int line = 0) =>
        Equal(Throws<GrazeException>(misuse, line).Status, status, line);

    public static void NoneOf(IEnumerable<string> faults, [CallerLineNumber] int line = 0)
    {
        string all = string.Concat(faults.Select(fault => "\n  " + fault));
        Expect(all == "", all, line);
    }
}
