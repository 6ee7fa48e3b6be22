using UnityEngine;
using UnityEngine.Tilemaps;

namespace Astar.Samples
{
    /// <summary>
    /// Put this on an object whose children are the units, and assign the tilemaps, which are rectangular or isometric.
    /// The units follow the rally point, and settle around it.
    /// </summary>
    public sealed class Army : MonoBehaviour
    {
        public Tilemap ground;
        [Tooltip("Optional: tiles that cannot be entered.")]
        public Tilemap walls;
        [Tooltip("Move it while the game runs.")]
        public Transform rallyPoint;
        [Tooltip("Cells a second.")]
        public float speed = 4;

        private AstarGrid grid;
        private AstarCrowd crowd;
        private Transform[] units;
        private uint[] ids;
        private CrowdUnitState[] before, now;
        private Cell? goal;

        private void Start()
        {
            grid = AstarGrid.FromTilemap(ground, walls, Moves.Eight);
            crowd = new AstarCrowd(grid);
            int count = transform.childCount;
            (units, ids, before, now) = (new Transform[count], new uint[count], new CrowdUnitState[count], new CrowdUnitState[count]);
            for (int index = 0; index < count; index++)
            {
                units[index] = transform.GetChild(index);
                ids[index] = crowd.Add(new CrowdUnit(ground.WorldToMap(units[index].position)) { Speed = speed * Time.fixedDeltaTime });
            }
            crowd.Read(ids, before);
            crowd.Read(ids, now);
        }

        private void OnDestroy()
        {
            crowd?.Dispose();
            grid?.Dispose();
        }

        private void FixedUpdate()
        {
            MapPosition wanted = ground.WorldToMap(rallyPoint.position);
            if (wanted.Cell != goal && grid.Bounds.Contains(wanted.Cell))
            {
                goal = wanted.Cell;
                crowd.Order(ids, CrowdOrder.GoTo(wanted));
            }
            crowd.Step();
            (before, now) = (now, before);
            crowd.Read(ids, now);
        }

        // Frames fall between ticks, so each unit is drawn between its last two positions.
        private void Update()
        {
            float part = (Time.time - Time.fixedTime) / Time.fixedDeltaTime;
            for (int index = 0; index < units.Length; index++)
            {
                Vector3 point = Vector3.Lerp(ground.MapToWorld(before[index].Position), ground.MapToWorld(now[index].Position), part);
                point.z = units[index].position.z;
                units[index].position = point;
            }
        }
    }
}
