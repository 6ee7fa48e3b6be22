#nullable enable
using System;
using Astar.Native;
using static Astar.Native.Errors;
using static Astar.Native.Imports;

namespace Astar
{
    public sealed unsafe partial class AstarGrid
    {
        /// <summary>
        /// Fills the list with straight lines at any angle, both ends included, along which a round body overlaps no wall.
        /// Like every call with a radius, it is for square maps.
        /// </summary>
        public PathInfo FindRoute(RouteQuery query, ReusableList<MapPosition> route)
        {
            using var grid = Borrow();
            using var sight = BorrowSight(query.Sight, query.Range);
            fixed (Cell* blocked = query.Blocked.Pinnable())
            fixed (Penalty* penalties = query.Penalties.Pinnable())
            {
                RawRouteQuery raw = query.ToRaw(blocked, penalties, sight.Pointer);
                RawPathInfo info = PathInfo.Blank;
                int status;
                do
                {
                    MapPosition[] room = ReusableList<MapPosition>.Room(route);
                    fixed (MapPosition* first = room)
                    {
                        status = astar_find_route(grid.Pointer, &raw, (RawPosition*)first, (nuint)room.Length, &info);
                    }
                }
                while (!route.Accept(status, Written(raw.flags, &info)));
                return new PathInfo(info);
            }
        }

        /// <summary>The number of positions at the front of an old route that the body can still get to.</summary>
        public int CheckRoute(ReadOnlySpan<MapPosition> route, double radius)
        {
            using var grid = Borrow();
            nuint legal;
            fixed (MapPosition* first = route.Pinnable())
            {
                Check(astar_check_route(grid.Pointer, (RawPosition*)first, (nuint)route.Length, radius, &legal));
            }
            return (int)legal;
        }

        /// <summary>The closest position at which a body fits, or null if it fits nowhere.</summary>
        public MapPosition? FindClosestPosition(MapPosition position, double radius)
        {
            using var grid = Borrow();
            MapPosition closest;
            int status = astar_closest_position(grid.Pointer, position.Raw, radius, (RawPosition*)&closest);
            return Check(status) == Status.Ok ? closest : null;
        }

        /// <summary>
        /// Moves a body along a line: Ok if it arrives, Partial if a wall stops it, and StartBlocked if it fits nowhere.
        /// </summary>
        public Status Advance(MapPosition from, MapPosition to, double radius, out MapPosition reached)
        {
            using var grid = Borrow();
            MapPosition end;
            Status status = Check(astar_advance(grid.Pointer, from.Raw, to.Raw, radius, (RawPosition*)&end));
            reached = end;
            return status;
        }

        /// <summary>As <see cref="Advance"/>, but the body goes on with the part of its move that runs along the wall.</summary>
        public Status Slide(MapPosition from, MapPosition to, double radius, out MapPosition reached)
        {
            using var grid = Borrow();
            MapPosition end;
            Status status = Check(astar_slide(grid.Pointer, from.Raw, to.Raw, radius, (RawPosition*)&end));
            reached = end;
            return status;
        }
    }
}
