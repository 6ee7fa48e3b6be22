using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace Astar.Tests
{
    /// <summary>Runs every public method of every class named *Tests. A test framework would need NuGet.</summary>
    internal static class Runner
    {
        private static int Main()
        {
            var tests = typeof(Runner).Assembly.GetTypes()
                .Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal))
                .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static))
                .ToList();
            int failed = 0;
            foreach (MethodInfo test in tests)
            {
                try
                {
                    test.Invoke(null, null);
                }
                catch (TargetInvocationException failure)
                {
                    failed++;
                    Console.WriteLine($"FAILED {test.Name}: {failure.InnerException}");
                }
            }
            Console.WriteLine($"{tests.Count - failed} passed, {failed} failed");
            return failed == 0 && tests.Count > 0 ? 0 : 1;
        }
    }

    internal static class Support
    {
        public static Cell At(int x, int y) => new Cell(x, y);

        /// <summary>A slash separates rows, # is a wall, a dot costs 1 and a digit is its cost.</summary>
        public static AstarGrid Draw(string picture, Rules rules = default, int x = 0, int y = 0)
        {
            string[] rows = picture.Split('/');
            byte[] cells = string.Concat(rows).Select(c => (byte)(c == '#' ? 0 : c == '.' ? 1 : c - '0')).ToArray();
            return new AstarGrid(new Area(x, y, rows[0].Length, rows.Length), cells, rules);
        }

        public static AstarGrid Open(int width, int height, Rules rules = default) =>
            new AstarGrid(new Area(0, 0, width, height), Enumerable.Repeat((byte)1, width * height).ToArray(), rules);

        public static string Show<T>(IEnumerable<T> items) => string.Join(" ", items);

        public static void Equal<T>(T expected, T actual)
        {
            if (!Equals(expected, actual)) throw new InvalidOperationException($"expected {expected}, got {actual}");
        }

        public static void True(bool condition) => Equal(true, condition);

        public static void Throws<T>(Action action, string message = "") where T : Exception
        {
            try
            {
                action();
            }
            catch (T error) when (error.GetType() == typeof(T) && error.Message.Contains(message))
            {
                return;
            }
            throw new InvalidOperationException($"expected {typeof(T).Name}");
        }
    }
}
