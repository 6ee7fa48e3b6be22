using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Reflection.Emit;
using Unity.Collections.LowLevel.Unsafe;

namespace Astar.Tests
{
    /// <summary>Holds compiled code against the limits in Burst's manual, in place of Burst itself.</summary>
    internal static class BurstRules
    {
        private const BindingFlags Declared = BindingFlags.Public | BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly;
        private static readonly string[] Managed = { "box", "callvirt", "ldftn", "ldsfld", "ldsflda", "ldstr", "newarr", "throw" };
        private static readonly string[] Allowed = { "System.Threading.Interlocked", "System.UIntPtr", "System.IntPtr" };
        private static readonly Dictionary<short, OpCode> Codes =
            typeof(OpCodes).GetFields().Select(field => (OpCode)field.GetValue(null)).ToDictionary(code => code.Value);

        /// <summary>What is wrong with the types' fields, their public methods, and all that those call.</summary>
        public static IEnumerable<string> Breaches(params Type[] types)
        {
            var seen = new HashSet<MethodBase>();
            var methods = types.SelectMany(type => type.GetMethods(Declared).Concat<MethodBase>(type.GetConstructors()));
            return types.SelectMany(InFields).Concat(methods.Where(method => method.Name != "ToString").SelectMany(method => InCode(method, seen)));
        }

        private static bool IsUnitys(Type type) => type.Namespace.StartsWith("Unity", StringComparison.Ordinal);

        private static IEnumerable<string> InFields(Type type) =>
            type.GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic).SelectMany(field => field.FieldType switch
            {
                { IsPointer: true } when field.IsDefined(typeof(NativeDisableUnsafePtrRestrictionAttribute)) => Array.Empty<string>(),
                { IsValueType: false } => new[] { $"{type.Name} holds a {field.FieldType.Name}" },
                Type inner when inner.IsPrimitive || IsUnitys(inner) => Array.Empty<string>(),
                Type inner => InFields(inner),
            });

        private static IEnumerable<string> InCode(MethodBase method, HashSet<MethodBase> seen)
        {
            Type owner = method.DeclaringType;
            if (!seen.Add(method) || IsUnitys(owner) || Allowed.Contains(owner.FullName)) yield break;
            if (owner.Assembly != typeof(Cell).Assembly || !(owner.IsValueType || method.IsStatic))
            {
                yield return $"{owner.Name}.{method.Name} is managed";
            }
            if (owner.Assembly != typeof(Cell).Assembly) yield break;
            if (method.Attributes.HasFlag(MethodAttributes.PinvokeImpl))
            {
                bool IsPlain(ParameterInfo parameter) => parameter.ParameterType.IsPrimitive || parameter.ParameterType.IsPointer;
                if (!method.GetParameters().All(IsPlain)) yield return $"{method.Name} takes a struct";
                yield break;
            }
            byte[] body = method.GetMethodBody()?.GetILAsByteArray() ?? Array.Empty<byte>();
            for (int at = 0; at < body.Length;)
            {
                OpCode code = Codes[body[at] == 0xFE ? (short)(0xFE00 | body[at + 1]) : body[at]];
                at += code.Size;
                if (Managed.Contains(code.Name)) yield return $"{owner.Name}.{method.Name} uses {code.Name}";
                if (code.OperandType == OperandType.InlineMethod)
                {
                    Type[] arguments = method.IsGenericMethod ? method.GetGenericArguments() : null;
                    MethodBase called = method.Module.ResolveMethod(BitConverter.ToInt32(body, at), owner.GetGenericArguments(), arguments);
                    foreach (string breach in InCode(called, seen)) yield return breach;
                }
                at += code.OperandType switch
                {
                    OperandType.InlineNone => 0,
                    OperandType.ShortInlineBrTarget or OperandType.ShortInlineI or OperandType.ShortInlineVar => 1,
                    OperandType.InlineVar => 2,
                    OperandType.InlineI8 or OperandType.InlineR => 8,
                    OperandType.InlineSwitch => 4 + 4 * BitConverter.ToInt32(body, at),
                    _ => 4,
                };
            }
        }
    }
}
