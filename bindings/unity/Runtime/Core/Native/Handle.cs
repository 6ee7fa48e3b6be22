#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Astar.Native
{
    /// <summary>Owns a native object, and frees it once it is disposed or collected and no call is using it.</summary>
    internal sealed unsafe partial class Handle<T> : SafeHandle where T : unmanaged
    {
        private readonly string owner;
        private readonly Action<IntPtr> free;
        private volatile bool disposed;

        public Handle(T* native, string owner, Action<IntPtr> free) : base(IntPtr.Zero, ownsHandle: true)
        {
            this.owner = owner;
            this.free = free;
            SetHandle((IntPtr)native);
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        public Lease Borrow()
        {
            // SafeHandle alone admits new calls for as long as an older one is running.
            if (disposed) throw new ObjectDisposedException(owner);
            bool borrowed = false;
            DangerousAddRef(ref borrowed);
            return new Lease(this);
        }

        protected override void Dispose(bool disposing)
        {
            disposed = true;
            base.Dispose(disposing);
        }

        protected override bool ReleaseHandle()
        {
            BeforeFree();
            free(handle);
            return true;
        }

        partial void BeforeFree();

        /// <summary>Keeps the object alive for one call. The default is a lease of nothing.</summary>
        public readonly struct Lease : IDisposable
        {
            private readonly Handle<T>? lender;

            public Lease(Handle<T> lender) => this.lender = lender;

            public T* Pointer => lender == null ? null : (T*)lender.handle;

            public void Dispose() => lender?.DangerousRelease();
        }
    }
}
