using System.Diagnostics;
using System.Reflection;
using System.Reflection.Emit;
using System.Text.RegularExpressions;

namespace Graze.Tests;

/// <summary>Compares the binding's structs, constants and functions with include/graze.</summary>
internal static class LayoutTests
{
    private const BindingFlags InstanceFields = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;

    private static readonly Assembly Binding = typeof(Native).Assembly;
    private static readonly MethodInfo[] Functions =
        typeof(Native).GetMethods(BindingFlags.Public | BindingFlags.Static);

    private static string Include => Path.Combine(Runner.Checkout, "include");

    private static string Headers => Regex.Replace(
        string.Concat(Directory.GetFiles(Path.Combine(Include, "graze")).Select(File.ReadAllText)),
        @"(?s)/\*.*?\*/", "");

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
        var bound = Structs().ToDictionary(CNames.Of, type => type.GetFields(InstanceFields).SelectMany(CNames.Of));
        NoneOf(
            from declared in Regex.Matches(Headers, @"typedef struct (\w+) \{([^}]*)\}")
            from field in Regex.Matches(declared.Groups[2].Value, @"(\w+)(\[\w+\])?[,;]")
            let names = (Struct: declared.Groups[1].Value, Field: field.Groups[1].Value)
            where !names.Field.StartsWith("reserved")
            where bound.GetValueOrDefault(names.Struct)?.Contains(names.Field) != true
            select $"{names.Struct}.{names.Field}");
        NoneOf(Regex.Matches(Headers, @"(GRAZE_\w+) = \d").Select(match => match.Groups[1].Value)
            .Except(Constants().Select(constant => constant.Name)));
    }

    /// <summary>The binding owns its containers' memory and slices spans, so it needs no calls for those.</summary>
    public static void EveryFunctionIsBoundWithItsParameters()
    {
        var declared = Regex.Matches(Headers, @"GRAZE_API ([\w\s*]+?)(graze_\w+)\(([^)]*)\);")
            .Where(match => !Regex.IsMatch(match.Groups[2].Value, "_(create|destroy|slice)$"))
            .Select(match => Signature(match.Groups[2].Value,
                match.Groups[3].Value.Split(',').Where(one => one != "void")
                    .Prepend(match.Groups[1].Value).Select(ClassOfC)))
            .ToList();
        var bound = Functions
            .Select(function => Signature(function.Name, function.GetParameters()
                .Select(parameter => parameter.ParameterType).Prepend(function.ReturnType).Select(ClassOf)))
            .ToList();
        NoneOf(declared.Except(bound).Select(one => "C:  " + one)
            .Concat(bound.Except(declared).Select(one => "C#: " + one)));
    }

    public static void ThePackageHasItsLibrarysVersion() =>
        Equal(GrazeLibrary.Version.ToString(), Binding.GetName().Version!.ToString(3));

    private static string Signature(string name, IEnumerable<string> classes) =>
        $"{name}: {string.Join(", ", classes)}";

    /// <summary>How a parameter is passed, and for a pointer to a struct, to which.</summary>
    private static string ClassOf(Type type) => type switch
    {
        _ when type.IsSubclassOf(typeof(GrazeHandle)) => CNames.Of(type),
        { HasElementType: true } => IsStruct(type.GetElementType()!) ? CNames.Of(type.GetElementType()!) : "pointer",
        _ when type == typeof(nint) => "pointer",
        _ when type == typeof(nuint) => "size",
        _ => type == typeof(float) ? "float" : $"int{8 * SizeOf(type)}",
    };

    private static string ClassOfC(string declaration)
    {
        string type = Regex.Match(declaration, @"(?:const )?(\w+)").Groups[1].Value;
        int stars = declaration.Count(letter => letter == '*');
        if (stars == 1 && type.StartsWith("graze_") && type is not ("graze_real" or "graze_body" or "graze_entity"))
            return type;
        return stars > 0 ? "pointer" : type switch
        {
            "size_t" => "size",
            "graze_real" => "float",
            "uint64_t" or "graze_body" or "graze_entity" => "int64",
            _ => "int32",
        };
    }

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
        return method.CreateDelegate<Func<int>>()();
    }

    /// <summary>The compiler's errors.</summary>
    private static IEnumerable<string> Compile(string compiler, string source)
    {
        string file = Path.Combine(AppContext.BaseDirectory, "layout.c");
        File.WriteAllText(file, "#include <graze/graze.h>\n" + source);
        ProcessStartInfo start = new(compiler, ["-std=c11", "-fsyntax-only", "-I", Include, file]);
        start.RedirectStandardError = true;
        using Process process = Process.Start(start)!;
        string[] lines = process.StandardError.ReadToEnd().Split('\n');
        process.WaitForExit();
        return process.ExitCode == 0 ? [] : lines.Where(line => line.Contains("error")).DefaultIfEmpty("it failed");
    }
}
