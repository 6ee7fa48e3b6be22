#nullable enable
namespace Astar.Native
{
    internal sealed unsafe partial class Handle<T>
    {
        /// <summary>A native call that writes a list and its length.</summary>
        public delegate int ListCall(T* owner, void* room, nuint capacity, nuint* count);

        /// <summary>The same with arguments. They are handed on, since a lambda that captured them would be garbage.</summary>
        public delegate int ListCall<TArguments>(T* owner, TArguments arguments, void* room, nuint capacity, nuint* count);

        public void Fill<TItem>(ReusableList<TItem> list, ListCall call) where TItem : unmanaged =>
            Fill(list, call, static (owner, plain, room, capacity, count) => plain(owner, room, capacity, count));

        /// <summary>Fills the list with the call's answer. If that does not fit, the list grows and the call is made again.</summary>
        public void Fill<TItem, TArguments>(ReusableList<TItem> list, TArguments arguments, ListCall<TArguments> call)
            where TItem : unmanaged
        {
            using Lease lease = Borrow();
            int status;
            nuint count = 0;
            do
            {
                TItem[] room = ReusableList<TItem>.Room(list);
                fixed (TItem* first = room) status = call(lease.Pointer, arguments, first, (nuint)room.Length, &count);
            }
            while (!list.Accept(status, count));
        }
    }
}
