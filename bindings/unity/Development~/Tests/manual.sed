1i\
using System.Collections.Generic; using System.Threading.Tasks; using Astar; using UnityEngine; using UnityEngine.Tilemaps;\
static class Manual { public static async Task Run(Tilemap ground, Tilemap walls) {
/^```csharp/,/^```/{
/^```/!p
}
$a\
} }
