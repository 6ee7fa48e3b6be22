#nullable enable
using System;
using Astar.Native;
using static Astar.Native.Errors;
using static Astar.Native.Imports;

namespace Astar
{
    public enum CrowdMode
    {
        /// <summary>Round bodies that move at any angle, on square maps.</summary>
        Free = ASTAR_CROWD_FREE,
        /// <summary>One unit to a cell, from centre to centre, under any move rule.</summary>
        Tiles = ASTAR_CROWD_TILES,
    }

    /// <summary>
    /// Units that find their own way, and make way for each other. It follows the grid's edits, and the same calls
    /// move it the same way on every platform.
    /// </summary>
    public sealed unsafe partial class AstarCrowd : IDisposable
    {
        public const int MaxUnits = (int)ASTAR_MAX_UNITS;

        private readonly Handle<RawCrowd> handle;

        public AstarCrowd(AstarGrid grid, CrowdMode mode = CrowdMode.Free)
        {
            using var map = (grid ?? throw new ArgumentNullException(nameof(grid))).Borrow();
            var options = new RawCrowdOptions { struct_size = (uint)sizeof(RawCrowdOptions), mode = (int)mode };
            RawCrowd* crowd;
            Check(astar_crowd_create(map.Pointer, &options, &crowd));
            handle = new Handle<RawCrowd>(crowd, nameof(AstarCrowd), native => astar_crowd_free((RawCrowd*)native));
        }

        /// <summary>Returns the <see cref="CrowdUnit.Kind"/> of units that have the rules of this shared grid.</summary>
        public int AddKind(AstarGrid shared)
        {
            using var map = (shared ?? throw new ArgumentNullException(nameof(shared))).Borrow();
            using var crowd = handle.Borrow();
            uint kind;
            Check(astar_crowd_add_kind(crowd.Pointer, map.Pointer, &kind));
            return (int)kind;
        }

        /// <summary>Adds a unit at rest, and returns its id. An id is never 0, and never given twice.</summary>
        public uint Add(CrowdUnit unit)
        {
            using var crowd = handle.Borrow();
            RawUnit raw = unit.ToRaw();
            uint id;
            Check(astar_crowd_add(crowd.Pointer, &raw, &id));
            return id;
        }

        /// <summary>Removes a unit. Those that follow it stop, and every call refuses its id.</summary>
        public void Remove(uint id)
        {
            using var crowd = handle.Borrow();
            Check(astar_crowd_remove(crowd.Pointer, id));
        }

        /// <summary>Puts a unit elsewhere at once. It keeps its order.</summary>
        public void Place(uint id, MapPosition position)
        {
            using var crowd = handle.Borrow();
            Check(astar_crowd_place(crowd.Pointer, id, position.Raw));
        }

        /// <summary>Changes a unit's <see cref="CrowdUnit.Speed"/>. To keep it still, give it <see cref="CrowdOrder.Hold"/>.</summary>
        public void SetSpeed(uint id, double speed)
        {
            using var crowd = handle.Borrow();
            Check(astar_crowd_set_speed(crowd.Pointer, id, speed));
        }

        /// <summary>Gives units an order. Those that are sent together settle around the goal.</summary>
        public void Order(ReadOnlySpan<uint> ids, CrowdOrder order)
        {
            using var crowd = handle.Borrow();
            RawOrder raw = order.ToRaw();
            fixed (uint* first = ids.Pinnable()) Check(astar_crowd_order(crowd.Pointer, first, (nuint)ids.Length, &raw));
        }

        public void Order(uint id, CrowdOrder order) => Order(new ReadOnlySpan<uint>(&id, 1), order);

        /// <summary>Runs one tick. Call it at a fixed rate.</summary>
        public void Step()
        {
            using var crowd = handle.Borrow();
            Check(astar_crowd_step(crowd.Pointer));
        }

        /// <summary>Writes the state of each unit to the front of the span, in one native call.</summary>
        public void Read(ReadOnlySpan<uint> ids, Span<CrowdUnitState> states)
        {
            if (states.Length < ids.Length) throw new ArgumentException("needs room for each id", nameof(states));
            using var crowd = handle.Borrow();
            fixed (uint* first = ids.Pinnable())
            fixed (CrowdUnitState* answers = states)
            {
                Check(CrowdUnitState.Read(crowd.Pointer, first, ids.Length, answers));
            }
        }

        public CrowdUnitState Read(uint id)
        {
            CrowdUnitState state = default;
            Read(new ReadOnlySpan<uint>(&id, 1), new Span<CrowdUnitState>(&state, 1));
            return state;
        }

        /// <summary>Fills the list with the units whose centres are within a distance of a position, on its floor.</summary>
        public void FindNear(MapPosition position, double distance, ReusableList<uint> ids) =>
            handle.Fill(ids, (position, distance), static (crowd, near, room, capacity, count) =>
                astar_crowd_near(crowd, near.position.Raw, near.distance, (uint*)room, capacity, count));

        /// <summary>The units, with their ids and orders, as the same bytes on every platform. The grid is saved apart.</summary>
        public byte[] Save()
        {
            var save = new ReusableList<byte>(0);
            Save(save);
            return save.Detach();
        }

        /// <summary>Fills the list with the bytes of <see cref="Save()"/>.</summary>
        public void Save(ReusableList<byte> save) =>
            handle.Fill(save, static (crowd, room, capacity, count) => astar_crowd_save(crowd, (byte*)room, capacity, count));

        /// <summary>Replaces the units with those that were saved from a crowd of the same mode and kinds.</summary>
        public void Load(ReadOnlySpan<byte> save)
        {
            using var crowd = handle.Borrow();
            fixed (byte* bytes = save.Pinnable()) Check(astar_crowd_load(crowd.Pointer, bytes, (nuint)save.Length));
        }

        public void Dispose() => handle.Dispose();
    }
}
