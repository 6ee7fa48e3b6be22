// Stand-ins for the few members of UnityEngine that the package uses, with the signatures of Unity 2021.3.
// The world is flat, a cell is one unit wide, and the camera looks along +z with one unit to a pixel.
#pragma warning disable CA1708, CA1822, CA2211, CA1815, CS0660, CS0661
using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine
{
    public readonly struct Vector2Int
    {
        public Vector2Int(int x, int y) => (this.x, this.y) = (x, y);
        public int x { get; }
        public int y { get; }
        public static bool operator ==(Vector2Int a, Vector2Int b) => a.Equals(b);
        public static bool operator !=(Vector2Int a, Vector2Int b) => !a.Equals(b);
    }

    public readonly struct Vector3Int
    {
        public Vector3Int(int x, int y, int z) => (this.x, this.y, this.z) = (x, y, z);
        public int x { get; }
        public int y { get; }
        public int z { get; }
    }

    public struct Vector2
    {
        public float x, y;
        public Vector2(float x, float y) => (this.x, this.y) = (x, y);
    }

    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) => (this.x, this.y, this.z) = (x, y, z);
        public static float Distance(Vector3 a, Vector3 b) => new System.Numerics.Vector3(a.x - b.x, a.y - b.y, a.z - b.z).Length();
        public static Vector3 MoveTowards(Vector3 current, Vector3 target, float maxDistanceDelta) =>
            Lerp(current, target, maxDistanceDelta / Distance(current, target));
        public static Vector3 Lerp(Vector3 a, Vector3 b, float t) =>
            t < 1 ? new Vector3(a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t, a.z + (b.z - a.z) * t) : b;
    }

    public readonly struct RectInt
    {
        public RectInt(int xMin, int yMin, int width, int height) => (x, y, this.width, this.height) = (xMin, yMin, width, height);
        public int x { get; }
        public int y { get; }
        public int width { get; }
        public int height { get; }
    }

    public readonly struct BoundsInt
    {
        public BoundsInt(int xMin, int yMin, int zMin, int sizeX, int sizeY, int sizeZ) =>
            (x, y, this.zMin, size) = (xMin, yMin, zMin, new Vector3Int(sizeX, sizeY, sizeZ));
        public int x { get; }
        public int y { get; }
        public int zMin { get; }
        public int zMax => zMin + size.z;
        public Vector3Int size { get; }
    }

    public struct Ray
    {
        public Vector3 origin { get; set; }
        public Vector3 GetPoint(float distance) => new Vector3(origin.x, origin.y, origin.z + distance);
    }

    public readonly struct Plane
    {
        private readonly float z;
        public Plane(Vector3 inNormal, Vector3 inPoint) => z = inPoint.z;
        public bool Raycast(Ray ray, out float enter) => (enter = z - ray.origin.z) > 0;
    }

    public class Transform
    {
        public Vector3 position { get; set; }
        public Vector3 forward => new Vector3(0, 0, 1);
        internal List<Transform> Children { get; } = new List<Transform>();
        public int childCount => Children.Count;
        public Transform GetChild(int index) => Children[index];
    }

    public class Component
    {
        public Transform transform { get; } = new Transform();
    }

    public class MonoBehaviour : Component { }

    public class Camera : Component
    {
        public static Camera main { get; } = new Camera();
        public Ray ScreenPointToRay(Vector3 pos) => new Ray { origin = new Vector3(pos.x, pos.y, -10) };
    }

    public class GridLayout : Component
    {
        public enum CellLayout { Rectangle, Hexagon, Isometric, IsometricZAsY }
        public CellLayout cellLayout { get; internal set; }
        public Vector3 WorldToLocal(Vector3 worldPosition) => worldPosition;
        public Vector3 LocalToWorld(Vector3 localPosition) => localPosition;
        public Vector3 LocalToCellInterpolated(Vector3 localPosition) => localPosition;
        public Vector3 CellToLocalInterpolated(Vector3 cellPosition) => cellPosition;
        public Vector3Int WorldToCell(Vector3 worldPosition) =>
            new Vector3Int((int)MathF.Floor(worldPosition.x), (int)MathF.Floor(worldPosition.y), (int)MathF.Floor(worldPosition.z));
    }

    public static class Input
    {
        internal static bool clicked;
        public static Vector3 mousePosition { get; internal set; }
        public static bool GetMouseButtonDown(int button) => clicked;
    }

    public static class Time
    {
        public static float deltaTime => 1f / 16;
        public static float fixedDeltaTime => 0.02f;
        public static float fixedTime => 0;
        public static float time => 0.01f;
    }

    public static class Debug
    {
        public static void Assert(bool condition) => Astar.Tests.Support.True(condition);
    }

    [AttributeUsage(AttributeTargets.Field)]
    public sealed class TooltipAttribute : Attribute
    {
        public TooltipAttribute(string tooltip) { }
    }
}

namespace UnityEngine.Tilemaps
{
    public class TileBase
    {
        public string name { get; set; }
    }

    public sealed class Tilemap : GridLayout
    {
        private readonly Dictionary<(int x, int y, int z), TileBase> tiles = new Dictionary<(int, int, int), TileBase>();

        public BoundsInt cellBounds
        {
            get
            {
                if (tiles.Count == 0) return new BoundsInt(0, 0, 0, 0, 0, 1);
                var all = tiles.Keys;
                var (x, y, z) = (all.Min(at => at.x), all.Min(at => at.y), all.Min(at => at.z));
                return new BoundsInt(x, y, z, all.Max(at => at.x) - x + 1, all.Max(at => at.y) - y + 1, all.Max(at => at.z) - z + 1);
            }
        }

        public void SetTile(Vector3Int position, TileBase tile) => tiles[(position.x, position.y, position.z)] = tile;

        public Vector3 GetCellCenterWorld(Vector3Int position) => new Vector3(position.x + 0.5f, position.y + 0.5f, position.z);

        public TileBase[] GetTilesBlock(BoundsInt bounds) => (
            from z in Enumerable.Range(bounds.zMin, bounds.size.z)
            from y in Enumerable.Range(bounds.y, bounds.size.y)
            from x in Enumerable.Range(bounds.x, bounds.size.x)
            select tiles.GetValueOrDefault((x, y, z))).ToArray();
    }
}
