#nullable enable
using System;
using Astar.Native;
using static Astar.Native.Imports;

namespace Astar
{
    /// <summary>The shape of the cells, and the steps between them. Odd rows or columns are shifted towards +x or +y.</summary>
    public enum Moves
    {
        /// <summary>Square or isometric cells, with no diagonal steps.</summary>
        Four = ASTAR_MOVES_4,
        /// <summary>A diagonal step needs both cells beside it open.</summary>
        Eight = ASTAR_MOVES_8,
        /// <summary>A diagonal step needs one of the cells beside it open.</summary>
        EightCutCorners = ASTAR_MOVES_8_CUT_CORNERS,
        /// <summary>A diagonal step may pass between two walls.</summary>
        EightSqueeze = ASTAR_MOVES_8_SQUEEZE,
        /// <summary>Unity's hexagonal tilemaps, with pointed or flat tops.</summary>
        HexOddRows = ASTAR_MOVES_HEX_ODD_ROWS,
        HexEvenRows = ASTAR_MOVES_HEX_EVEN_ROWS,
        HexOddColumns = ASTAR_MOVES_HEX_ODD_COLUMNS,
        HexEvenColumns = ASTAR_MOVES_HEX_EVEN_COLUMNS,
        /// <summary>Staggered diamonds, left through their edges.</summary>
        StaggeredOddRows = ASTAR_MOVES_STAGGERED_ODD_ROWS,
        StaggeredEvenRows = ASTAR_MOVES_STAGGERED_EVEN_ROWS,
        StaggeredOddColumns = ASTAR_MOVES_STAGGERED_ODD_COLUMNS,
        StaggeredEvenColumns = ASTAR_MOVES_STAGGERED_EVEN_COLUMNS,
        /// <summary>Staggered diamonds, left through their edges and corners.</summary>
        StaggeredEightOddRows = ASTAR_MOVES_STAGGERED_8_ODD_ROWS,
        StaggeredEightEvenRows = ASTAR_MOVES_STAGGERED_8_EVEN_ROWS,
        StaggeredEightOddColumns = ASTAR_MOVES_STAGGERED_8_ODD_COLUMNS,
        StaggeredEightEvenColumns = ASTAR_MOVES_STAGGERED_8_EVEN_COLUMNS,
    }

    /// <summary>The steps that may leave a cell. As everywhere in Unity, up is +y; the C header calls that down.</summary>
    [Flags]
    public enum Exits : byte
    {
        None = 0,
        Up = ASTAR_EXIT_DOWN,
        Left = ASTAR_EXIT_LEFT,
        Down = ASTAR_EXIT_UP,
        Right = ASTAR_EXIT_RIGHT,
        UpLeft = ASTAR_EXIT_DOWN_LEFT,
        DownLeft = ASTAR_EXIT_UP_LEFT,
        DownRight = ASTAR_EXIT_UP_RIGHT,
        UpRight = ASTAR_EXIT_DOWN_RIGHT,
        All = ASTAR_EXIT_ALL,
    }

    /// <summary>Which opposite sides of the map, or of each floor, are neighbours.</summary>
    [Flags]
    public enum MapWrap
    {
        None = 0,
        X = (int)ASTAR_WRAP_X,
        Y = (int)ASTAR_WRAP_Y,
    }

    /// <summary>How one kind of unit moves. A <see cref="Astar.Moves"/> converts to it.</summary>
    public struct Rules
    {
        /// <summary>The cost of an edge that cannot be crossed.</summary>
        public const byte ClosedEdge = ASTAR_EDGE_CLOSED;

        public Moves Moves { get; set; }

        /// <summary>The side of the unit's square, up to 64; 0 means 1. Its position is its cell of least x and y.</summary>
        public int AgentSize { get; set; }

        /// <summary>256 costs, by cell value; 0 cannot be entered. Null: the value itself.</summary>
        public byte[]? Costs { get; set; }

        /// <summary>256 extra costs of crossing, by edge value, or <see cref="ClosedEdge"/>. Null: the value itself.</summary>
        public byte[]? EdgeCosts { get; set; }

        /// <summary>How many straight steps a diagonal one costs, from 1 to 2; 0 means the square root of 2.</summary>
        public double DiagonalCost { get; set; }

        /// <summary>It belongs to the map, so a shared grid inherits it.</summary>
        public MapWrap Wrap { get; set; }

        /// <summary>Unless it is 0, the rows are floors of this height, joined by links only. A shared grid inherits it.</summary>
        public int FloorHeight { get; set; }

        public static implicit operator Rules(Moves moves) => new Rules { Moves = moves };

        internal readonly unsafe RawRules ToRaw(byte* pinnedCosts, byte* pinnedEdgeCosts)
        {
            if (Costs != null && Costs.Length != 256) throw new ArgumentException("Costs must hold 256 values");
            if (EdgeCosts != null && EdgeCosts.Length != 256) throw new ArgumentException("EdgeCosts must hold 256 values");
            return new RawRules
            {
                struct_size = (uint)sizeof(RawRules),
                moves = (int)Moves,
                agent_size = Errors.NotNegative(AgentSize, nameof(AgentSize)),
                costs = pinnedCosts,
                edge_costs = pinnedEdgeCosts,
                diagonal_cost = DiagonalCost,
                wrap = (uint)Wrap,
                floor_height = Errors.NotNegative(FloorHeight, nameof(FloorHeight)),
            };
        }
    }
}
