#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Threading;
using Unity.Collections.LowLevel.Unsafe;

namespace Astar.Native
{
    /// <summary>
    /// An unmanaged reference to a native object, which cannot dangle. It points to a gate that is never freed, only
    /// used again, and holds for one generation of that gate.
    /// </summary>
    internal readonly unsafe struct Pass
    {
        [NativeDisableUnsafePtrRestriction] private readonly Gate* gate;
        private readonly long generation;

        private Pass(Gate* gate)
        {
            this.gate = gate;
            generation = Interlocked.Read(ref gate->State) >> 32;
        }

        public bool IsIssued => gate != null;

        public static Pass Issue(void* native)
        {
            Gate* gate;
            lock (Spares.Gates) gate = Spares.Gates.Count > 0 ? (Gate*)Spares.Gates.Pop() : null;
            if (gate == null) *(gate = (Gate*)Marshal.AllocHGlobal(sizeof(Gate))) = default;
            gate->Native = native;
            return new Pass(gate);
        }

        /// <summary>The object, or null once it is revoked. Nothing may throw before <see cref="Leave"/>.</summary>
        public void* Enter()
        {
            if (gate == null) return null;
            for (long seen = Interlocked.Read(ref gate->State); seen >> 32 == generation;)
            {
                long found = Interlocked.CompareExchange(ref gate->State, seen + 1, seen);
                if (found == seen) return gate->Native;
                seen = found;
            }
            return null;
        }

        /// <summary>Takes what <see cref="Enter"/> gave.</summary>
        public void Leave(void* native)
        {
            if (native != null) Interlocked.Decrement(ref gate->State);
        }

        /// <summary>Ends this pass and all its copies, and waits for the calls that are running.</summary>
        public void Revoke()
        {
            Interlocked.Add(ref gate->State, 1L << 32);
            for (SpinWait wait = default; (int)Interlocked.Read(ref gate->State) != 0;) wait.SpinOnce();
            lock (Spares.Gates) Spares.Gates.Push((IntPtr)gate);
        }

        private struct Gate
        {
            /// <summary>The generation in the upper half, and the number of running calls in the lower.</summary>
            public long State;
            public void* Native;
        }

        // A class of its own, since Burst would try to run the initialiser of a static field of Pass.
        private static class Spares
        {
            public static readonly Stack<IntPtr> Gates = new Stack<IntPtr>();
        }
    }

    internal sealed unsafe partial class Handle<T>
    {
        private readonly object issuing = new object();
        private Pass pass;

        public Pass GetPass()
        {
            using Lease lease = Borrow();
            lock (issuing) return pass.IsIssued ? pass : pass = Pass.Issue(lease.Pointer);
        }

        partial void BeforeFree()
        {
            if (pass.IsIssued) pass.Revoke();
        }
    }
}
