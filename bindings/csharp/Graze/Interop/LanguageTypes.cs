// The compiler needs these types for today's C#, and .NET Standard 2.1 lacks them.
#if NETSTANDARD
namespace System.Runtime.CompilerServices
{
    internal static class IsExternalInit;

    [AttributeUsage(AttributeTargets.Parameter)]
    internal sealed class CallerArgumentExpressionAttribute(string parameterName) : Attribute
    {
        public string ParameterName { get; } = parameterName;
    }
}

namespace System.Diagnostics.CodeAnalysis
{
    [AttributeUsage(AttributeTargets.Method | AttributeTargets.Property)]
    internal sealed class UnscopedRefAttribute : Attribute;
}
#else
// It is part of the signature of each init accessor, so code built against the other target looks for it here.
[assembly: System.Runtime.CompilerServices.TypeForwardedTo(typeof(System.Runtime.CompilerServices.IsExternalInit))]
#endif
