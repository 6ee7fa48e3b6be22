# The blocks become the body of one method. One that declares a type follows that method's class.
1i\
using System.Collections.Generic; using System.Threading.Tasks; using Astar;\
using Unity.Burst; using Unity.Collections; using Unity.Jobs; using UnityEngine; using UnityEngine.Tilemaps;\
static class Manual { public static async Task Run(Tilemap ground, Tilemap walls) {
/^\(\[Burst\|public class\)/,/^}/{
H
d
}
/^```csharp/,/^```/{
/^```/!p
}
${
x
i\
} }
p
}
