#nullable enable
using Astar.Native;
using static Astar.Native.Imports;

namespace Astar
{
    public sealed partial class AstarField
    {
        /// <summary>The field's answers for a job. It does not keep the field alive.</summary>
        public FieldView View => new FieldView(handle.GetPass());
    }

    /// <summary>A field as a plain struct, for jobs and Burst. An error is a negative <see cref="Status"/>.</summary>
    public readonly unsafe struct FieldView
    {
        private readonly Pass pass;

        internal FieldView(Pass pass) => this.pass = pass;

        /// <summary>Gives a cell's cost and next cell. Out of reach or after an error, those are infinite and the cell itself.</summary>
        public Status Read(Cell cell, out double cost, out Cell next)
        {
            var area = new Area(cell.X, cell.Y, 1, 1);
            double value = double.PositiveInfinity;
            var field = (RawField*)pass.Enter();
            int status = astar_field_read(field, (RawRect*)&area, &value, (RawPoint*)&cell, (nuint)1);
            pass.Leave(field);
            cost = value;
            next = cell;
            return (Status)status;
        }
    }
}
