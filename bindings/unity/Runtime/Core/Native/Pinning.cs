#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Astar.Native
{
    /// <summary>Read-only inputs in a form that <c>fixed</c> takes everywhere: on some Monos it cannot pin them as they are.</summary>
    internal static class Pinning
    {
        public static Span<T> Pinnable<T>(this ReadOnlySpan<T> input) =>
            MemoryMarshal.CreateSpan(ref MemoryMarshal.GetReference(input), input.Length);

        public static Span<T> Pinnable<T>(this ReadOnlyMemory<T> input) =>
            input.IsEmpty ? default : MemoryMarshal.AsMemory(input).Span;
    }
}
