#nullable enable
using System;
using System.IO;
using System.Runtime.InteropServices;
using static Astar.Native.Imports;

namespace Astar.Native
{
    /// <summary>Turns the library's negative statuses into exceptions.</summary>
    internal static unsafe class Errors
    {
        public static Status Check(int status) => status >= 0 ? (Status)status : throw ToException(status);

        /// <summary>For calls where a short buffer is an answer.</summary>
        public static Status CheckRoom(int status) =>
            status == ASTAR_ERROR_BUFFER_TOO_SMALL ? Status.BufferTooSmall : Check(status);

        public static uint NotNegative(int value, string name) =>
            value >= 0 ? (uint)value : throw new ArgumentOutOfRangeException(name, "must not be negative");

        public static string Text(byte* text) => Marshal.PtrToStringAnsi((IntPtr)text);

        private static Exception ToException(int status)
        {
            string message = Text(astar_status_message(status));
            return status switch
            {
                ASTAR_ERROR_OUT_OF_BOUNDS or ASTAR_ERROR_TOO_LARGE => new ArgumentOutOfRangeException(null, message),
                ASTAR_ERROR_OUT_OF_MEMORY => new InsufficientMemoryException(message),
                ASTAR_ERROR_UNSUPPORTED => new NotSupportedException(message),
                ASTAR_ERROR_CORRUPT or ASTAR_ERROR_NEWER_FORMAT => new InvalidDataException(message),
                ASTAR_ERROR_INTERNAL => new InvalidOperationException(message),
                _ => new ArgumentException(message),
            };
        }
    }
}
