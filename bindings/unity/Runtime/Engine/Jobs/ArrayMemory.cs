#nullable enable
using Unity.Collections;
using Unity.Collections.LowLevel.Unsafe;

namespace Astar.Native
{
    /// <summary>The memory of a <see cref="NativeArray{T}"/>, past Unity's safety checks. A default array is an empty one.</summary>
    internal readonly unsafe struct ArrayMemory
    {
        private readonly long size;

        private ArrayMemory(void* first, int count, int itemSize)
        {
            First = first;
            Count = (uint)count;
            size = (long)count * itemSize;
        }

        public void* First { get; }
        public uint Count { get; }

        public static ArrayMemory ToRead<T>(NativeArray<T> array) where T : unmanaged =>
            array.IsCreated ? new ArrayMemory(array.GetUnsafeReadOnlyPtr(), array.Length, sizeof(T)) : default;

        public static ArrayMemory ToWrite<T>(NativeArray<T> array) where T : unmanaged =>
            array.IsCreated ? new ArrayMemory(array.GetUnsafePtr(), array.Length, sizeof(T)) : default;

        public bool Overlaps(ArrayMemory other) =>
            size > 0 && other.size > 0 && First < (byte*)other.First + other.size && other.First < (byte*)First + size;
    }
}
