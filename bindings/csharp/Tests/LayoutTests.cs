using System.Diagnostics;
using System.Reflection;
using System.Reflection.Emit;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;

namespace Graze.Tests;

/// <summary>Compares the binding's structs, constants and functions with include/graze.</summary>
internal static class LayoutTests
{
    private const BindingFlags InstanceFields = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;

    private static readonly Assembly Binding = typeof(Native).Assembly;
    private static readonly MethodInfo[] Functions =
        [.. typeof(Native).GetMethods().Where(method => method.Name.StartsWith("graze_"))];

    /// <summary>What the headers declare of one kind, as scripts/generate --list gives it.</summary>
    private static IEnumerable<string> Declared(string kind) =>
        from line in File.ReadAllLines(Runner.Listing)
        where line.StartsWith(kind + " ")
        select line[(kind.Length + 1)..];

    /// <summary>The facts become static assertions, for each compiler in GRAZE_LAYOUT_COMPILERS.</summary>
    public static void StructsAndConstantsMatchC()
    {
        var facts = Structs().SelectMany(FactsOfStruct).Concat(Constants().Select(c => $"{c.Name} == {c.Value}"));
        string source = string.Concat(facts.Select(fact => $"_Static_assert({fact}, \"{fact}\");\n"));
        foreach (string compiler in (Environment.GetEnvironmentVariable("GRAZE_LAYOUT_COMPILERS") ?? "cc").Split(' '))
        {
            NoneOf(Compile(compiler, source));
            Expect(Compile(compiler, "_Static_assert(sizeof(graze_shape) == 1, \"\");").Any());
        }
    }

    public static void EveryStructFieldAndConstantIsBound()
    {
        NoneOf(Declared("field").Except(
            from type in Structs()
            from name in type.GetFields(InstanceFields).SelectMany(CNames.Of)
            select $"{CNames.Of(type)}.{name.Split('[')[0]}"));
        NoneOf(Declared("constant").Except(Constants().Select(constant => constant.Name)));
    }

    /// <summary>The binding owns its containers' memory, and makes and slices its own views.</summary>
    public static void EveryFunctionIsCalled()
    {
        string sources = string.Concat(
            from file in Directory.GetFiles(
                Path.Combine(Runner.Checkout, "bindings/csharp/Graze"), "*.cs", SearchOption.AllDirectories)
            where !file.EndsWith(".g.cs")
            select File.ReadAllText(file));
        Expect(Declared("function").Any());
        NoneOf(Declared("function").Where(name =>
            !Regex.IsMatch(name, "_make_|_(create|destroy|slice)") && !Regex.IsMatch(sources, $@"\b{name}\b")));
    }

    public static void EveryCallIsCdecl() => NoneOf(
        from function in Functions
        where function.GetCustomAttribute<DllImportAttribute>()!.CallingConvention != CallingConvention.Cdecl
        select function.Name);

    public static void ItIsMarkedSafeToTrim() => Expect(Binding.GetCustomAttributes<AssemblyMetadataAttribute>()
        .Any(mark => mark is { Key: "IsTrimmable", Value: "True" }));

    public static void ThePackageHasItsLibrarysVersion() =>
        Equal(GrazeLibrary.Version.ToString(), Binding.GetName().Version!.ToString(3));

    private static bool IsStruct(Type type) => type is { IsValueType: true, IsEnum: false } && type.Assembly == Binding;

    /// <summary>Every struct that a native function can reach.</summary>
    private static HashSet<Type> Structs()
    {
        HashSet<Type> found = [];
        void Visit(Type type)
        {
            while (type.HasElementType) type = type.GetElementType()!;
            if (!IsStruct(type) || (!type.IsNested && !found.Add(type))) return;
            foreach (FieldInfo field in type.GetFields(InstanceFields)) Visit(field.FieldType);
        }
        foreach (var parameter in Functions.SelectMany(function => function.GetParameters()))
            Visit(parameter.ParameterType);
        return found;
    }

    private static IEnumerable<(string Name, long Value)> Constants() =>
        from type in Binding.GetTypes()
        where type.IsEnum && type.Namespace == "Graze"
        from Enum constant in Enum.GetValues(type)
        let name = CNames.Of(constant)
        where name is not null
        select (name, Convert.ToInt64(constant));

    private static IEnumerable<string> FactsOfStruct(Type type)
    {
        string name = CNames.Of(type);
        yield return $"sizeof({name}) == {SizeOf(type)}";
        foreach (FieldInfo field in type.GetFields(InstanceFields).Where(field => !field.Name.StartsWith("reserved")))
        {
            string[] parts = CNames.Of(field);
            int size = SizeOf(field.FieldType) / parts.Length;
            int isFloat = field.FieldType == typeof(float) || field.FieldType == typeof(Vector2) ? 1 : 0;
            for (int i = 0; i < parts.Length; i++)
            {
                string member = $"(({name} *)0)->{parts[i]}";
                yield return $"offsetof({name}, {parts[i]}) == {OffsetOf(field) + i * size}";
                yield return $"sizeof({member}) == {size}";
                yield return $"_Generic({member}, float: 1, default: 0) == {isFloat}";
                if (field.FieldType.IsPointer && field.FieldType.GetElementType() != typeof(void))
                    yield return $"sizeof(*{member}) == {SizeOf(field.FieldType.GetElementType()!)}";
            }
        }
    }

    // Marshal.SizeOf and OffsetOf describe a marshalled copy, and the binding passes the structs themselves.
    private static int SizeOf(Type type) =>
        type.IsValueType ? Evaluate(code => code.Emit(OpCodes.Sizeof, type)) : IntPtr.Size;

    private static int OffsetOf(FieldInfo field) => Evaluate(code =>
    {
        LocalBuilder instance = code.DeclareLocal(field.DeclaringType!);
        code.Emit(OpCodes.Ldloca, instance);
        code.Emit(OpCodes.Ldflda, field);
        code.Emit(OpCodes.Ldloca, instance);
        code.Emit(OpCodes.Sub);
        code.Emit(OpCodes.Conv_I4);
    });

    private static int Evaluate(Action<ILGenerator> emit)
    {
        DynamicMethod method = new("", typeof(int), null, typeof(Native).Module, skipVisibility: true);
        emit(method.GetILGenerator());
        method.GetILGenerator().Emit(OpCodes.Ret);
        return ((Func<int>)method.CreateDelegate(typeof(Func<int>)))();
    }

    /// <summary>The compiler's errors.</summary>
    private static IEnumerable<string> Compile(string compiler, string source)
    {
        string file = Path.Combine(AppContext.BaseDirectory, "layout.c");
        File.WriteAllText(file, "#include <graze/graze.h>\n#include <graze/tiled.h>\n" + source);
        ProcessStartInfo start = new(compiler, $"-std=c11 -fsyntax-only -Iinclude -Itiled/include \"{file}\"")
        {
            WorkingDirectory = Runner.Checkout,
            RedirectStandardError = true,
            UseShellExecute = false,
        };
        using Process process = Process.Start(start)!;
        string[] lines = process.StandardError.ReadToEnd().Split('\n');
        process.WaitForExit();
        return process.ExitCode == 0 ? [] : lines.Where(line => line.Contains("error")).DefaultIfEmpty("it failed");
    }
}
