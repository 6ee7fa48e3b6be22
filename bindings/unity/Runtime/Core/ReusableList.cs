#nullable enable
using System;
using System.Collections;
using System.Collections.Generic;
using Astar.Native;

namespace Astar
{
    /// <summary>
    /// A list that the library fills in place, and that converts to a span. Keep it, and later calls make no garbage.
    /// Like any list, it is for one thread at a time.
    /// </summary>
    public sealed class ReusableList<T> : IReadOnlyList<T> where T : unmanaged
    {
        private T[] items;

        /// <summary>An answer that outgrows the capacity is computed a second time, after the list has grown.</summary>
        public ReusableList(int capacity = 256) => items = new T[Errors.NotNegative(capacity, nameof(capacity))];

        public int Count { get; private set; }

        public T this[int index] =>
            (uint)index < (uint)Count ? items[index] : throw new ArgumentOutOfRangeException(nameof(index));

        public static implicit operator ReadOnlySpan<T>(ReusableList<T>? list) => list == null ? default : list.AsSpan();

        /// <summary>The items as they are now: after the list changes, assign it to a query again.</summary>
        public static implicit operator ReadOnlyMemory<T>(ReusableList<T>? list) =>
            list == null ? default : new ReadOnlyMemory<T>(list.items, 0, list.Count);

        public Span<T> AsSpan() => new Span<T>(items, 0, Count);

        public void Add(T item)
        {
            if (Count == items.Length) Grow(Count + 1);
            items[Count++] = item;
        }

        public void Clear() => Count = 0;

        public ArraySegment<T>.Enumerator GetEnumerator() => new ArraySegment<T>(items, 0, Count).GetEnumerator();

        IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        /// <summary>The array for a native call to write to.</summary>
        internal static T[] Room(ReusableList<T> list) => (list ?? throw new ArgumentNullException(nameof(list))).items;

        /// <summary>Takes what a native call wrote. If there was too little room, it grows and returns false.</summary>
        internal bool Accept(int status, ulong count)
        {
            bool fitted = Errors.CheckRoom(status) != Status.BufferTooSmall;
            if (fitted) Count = (int)count;
            else Grow(checked((int)count));
            return fitted;
        }

        /// <summary>The items of a list that is not used again. They are copied only if the array has room to spare.</summary>
        internal T[] Detach() => Count == items.Length ? items : AsSpan().ToArray();

        private void Grow(int needed) => Array.Resize(ref items, Math.Max(needed, 2 * items.Length));
    }
}
