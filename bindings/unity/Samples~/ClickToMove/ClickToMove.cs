using UnityEngine;
using UnityEngine.Tilemaps;

namespace Astar.Samples
{
    /// <summary>Put this on a sprite and assign the tilemaps. It walks to each click, or as near as it can get.</summary>
    public sealed class ClickToMove : MonoBehaviour
    {
        public Tilemap ground;
        [Tooltip("Optional: tiles that cannot be entered.")]
        public Tilemap walls;
        public Moves moves = Moves.Eight;
        [Tooltip("World units a second.")]
        public float speed = 4;

        private readonly ReusableList<Cell> path = new ReusableList<Cell>();
        private AstarGrid grid;
        private int next;

        private void Start() => grid = AstarGrid.FromTilemap(ground, walls, moves);

        private void OnDestroy() => grid?.Dispose();

        private void Update()
        {
            if (Clicked(out Vector3 screen)) GoTo(screen);
            Walk(speed * Time.deltaTime);
        }

        private void GoTo(Vector3 screen)
        {
            Ray ray = Camera.main.ScreenPointToRay(screen);
            if (!new Plane(ground.transform.forward, ground.transform.position).Raycast(ray, out float distance)) return;

            // Between two tiles, the step is finished first. Otherwise the sprite could cut a wall's corner.
            Cell start = next < path.Count ? path[next] : CellAt(transform.position);
            if (!grid.Bounds.Contains(start)) return;
            grid.FindPath(start, CellAt(ray.GetPoint(distance)), path, PathOptions.Nearest);
            next = 0;
        }

        private void Walk(float distance)
        {
            for (; next < path.Count; next++)
            {
                Vector3 target = ground.GetCellCenterWorld((Vector3Int)path[next]);
                target.z = transform.position.z;
                float gap = Vector3.Distance(transform.position, target);
                transform.position = Vector3.MoveTowards(transform.position, target, distance);
                if (gap > distance) return;
                distance -= gap;
            }
        }

        private Cell CellAt(Vector3 position)
        {
            position.z = ground.transform.position.z;
            return ground.WorldToCell(position);
        }

        private static bool Clicked(out Vector3 screen)
        {
#if ENABLE_LEGACY_INPUT_MANAGER
            screen = Input.mousePosition;
            return Input.GetMouseButtonDown(0);
#else
            var pointer = UnityEngine.InputSystem.Pointer.current;
            screen = pointer == null ? Vector3.zero : (Vector3)pointer.position.ReadValue();
            return pointer != null && pointer.press.wasPressedThisFrame;
#endif
        }
    }
}
