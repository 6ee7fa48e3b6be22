#nullable enable
using Astar.Native;
using Unity.Collections;
using static Astar.Native.Imports;

namespace Astar
{
    public sealed partial class AstarCrowd
    {
        /// <summary>The crowd's tick for a job. It does not keep the crowd alive.</summary>
        public CrowdView View => new CrowdView(handle.GetPass());
    }

    /// <summary>A crowd as a plain struct, for jobs and Burst. An error is a negative <see cref="Status"/>.</summary>
    public readonly unsafe struct CrowdView
    {
        private readonly Pass pass;

        internal CrowdView(Pass pass) => this.pass = pass;

        public Status Step()
        {
            var crowd = (RawCrowd*)pass.Enter();
            int status = astar_crowd_step(crowd);
            pass.Leave(crowd);
            return (Status)status;
        }

        /// <summary>Writes the state of each unit to the front of the array.</summary>
        public Status Read(NativeArray<uint> ids, NativeArray<CrowdUnitState> states)
        {
            ArrayMemory units = ArrayMemory.ToRead(ids), room = ArrayMemory.ToWrite(states);
            if (room.Count < units.Count) return Status.BufferTooSmall;
            var crowd = (RawCrowd*)pass.Enter();
            int status = CrowdUnitState.Read(crowd, (uint*)units.First, (int)units.Count, (CrowdUnitState*)room.First);
            pass.Leave(crowd);
            return (Status)status;
        }
    }
}
