// Stand-ins for the few members of Unity's collections and jobs that the package and its manual use, as in Unity 2021.3.
#pragma warning disable CA1822
using System;
using System.Runtime.InteropServices;
using System.Threading.Tasks;

namespace Unity.Collections
{
    public enum Allocator { Temp, TempJob, Persistent }

    public readonly unsafe struct NativeArray<T> : IDisposable where T : struct
    {
        public NativeArray(int length, Allocator allocator)
        {
            (First, Length) = (Marshal.AllocHGlobal(length * Marshal.SizeOf<T>()), length);
            new Span<T>((void*)First, length).Clear();
        }

        public NativeArray(T[] array, Allocator allocator) : this(array.Length, allocator) => array.CopyTo(new Span<T>((void*)First, Length));

        internal IntPtr First { get; }
        public int Length { get; }
        public bool IsCreated => First != IntPtr.Zero;

        public T this[int index]
        {
            get => new Span<T>((void*)First, Length)[index];
            set => new Span<T>((void*)First, Length)[index] = value;
        }

        public T[] ToArray() => new Span<T>((void*)First, Length).ToArray();
        public void Dispose() => Marshal.FreeHGlobal(First);
    }
}

namespace Unity.Collections.LowLevel.Unsafe
{
    [AttributeUsage(AttributeTargets.Field)]
    public sealed class NativeDisableUnsafePtrRestrictionAttribute : Attribute { }

    public static unsafe class NativeArrayUnsafeUtility
    {
        public static void* GetUnsafePtr<T>(this NativeArray<T> nativeArray) where T : struct => (void*)nativeArray.First;
        public static void* GetUnsafeReadOnlyPtr<T>(this NativeArray<T> nativeArray) where T : struct => (void*)nativeArray.First;
    }
}

namespace Unity.Burst
{
    [AttributeUsage(AttributeTargets.Struct)]
    public sealed class BurstCompileAttribute : Attribute { }
}

namespace Unity.Jobs
{
    public interface IJob
    {
        void Execute();
    }

    public readonly struct JobHandle
    {
        private readonly Task task;
        internal JobHandle(Task task) => this.task = task;
        public void Complete() => task.Wait();
    }

    public static class IJobExtensions
    {
        public static JobHandle Schedule<T>(this T jobData) where T : struct, IJob => new JobHandle(Task.Run(() => jobData.Execute()));
    }
}
