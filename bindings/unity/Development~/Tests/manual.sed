# The blocks become the body of one method. One that begins with an attribute declares a type, and follows that method.
1i\
using System.Collections.Generic; using System.Threading.Tasks; using Astar;\
using Unity.Burst; using Unity.Collections; using Unity.Jobs; using UnityEngine; using UnityEngine.Tilemaps;\
static class Manual { public static async Task Run(Tilemap ground, Tilemap walls) {
/^\[Burst/,/^}/{
H
d
}
/^```csharp/,/^```/{
/^```/!p
}
${
x
i\
}
p
a\
}
}
