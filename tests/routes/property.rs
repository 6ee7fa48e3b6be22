//! Random maps, radii and positions under edits, against exact geometry. `ASTAR_SEEDS=0..5000` runs more.

use astar::{Field, FieldQuery, Form, Moves, Outcome, Penalty, Point, Position, Query, Rect, RouteQuery, Stop, Wrap};

use crate::geometry::{Block, CELL, HAIR, Vector, cross, distance, exact, is_near, minus, units};
use crate::model::points;
use crate::scene::Scene;

/// Runs a check, which tells whether it met a case of interest. One in a hundred must.
fn for_each_scene(check: fn(&mut Scene) -> bool) {
    let seeds = std::env::var("ASTAR_SEEDS").unwrap_or_else(|_| "0..300".into());
    let (first, end) = seeds.split_once("..").expect("ASTAR_SEEDS is a range");
    let (mut runs, mut hits) = (0, 0);
    for seed in first.parse().unwrap()..end.parse().unwrap() {
        let mut scene = Scene::new(seed);
        for _ in 0..12 {
            let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| check(&mut scene)));
            let is_hit = outcome.unwrap_or_else(|_| panic!("seed {seed}: {scene:?}"));
            (runs, hits) = (runs + 1, hits + usize::from(is_hit));
            scene.edit();
        }
    }
    assert!(hits * 100 > runs, "only {hits} cases of interest in {runs}");
}

#[test]
fn routes_join_their_ends_and_keep_clear() {
    for_each_scene(|scene| {
        let few_cells = |scene: &mut Scene| (8..scene.rng.usize(..12)).map(|_| scene.cell()).collect::<Vec<_>>();
        let (blocked, feared) = (few_cells(scene), few_cells(scene));
        let penalties: Vec<_> = feared.into_iter().map(|point| Penalty { point, cost: 3 }).collect();
        let plain = RouteQuery::new(scene.position(), scene.position(), scene.radius());
        let query = RouteQuery { blocked: &blocked, penalties: &penalties, nearest: scene.rng.bool(), ..plain };
        let (mut route, mut again) = (Vec::new(), Vec::new());
        let info = scene.grid.find_route(&query, &mut route).unwrap();
        println!("{query:?} gave {info:?} {route:?}");
        assert_eq!((scene.twin().find_route(&query, &mut again), &again), (Ok(info), &route));
        let Some(first) = scene.grid.closest_position(query.start, query.radius).unwrap() else {
            assert_eq!(info.outcome, Outcome::StartBlocked);
            return false;
        };
        let (from, size) = (scene.anchor(exact(first)), scene.size() as i32);
        let spared: Vec<_> = points(Rect::new(from.x, from.y, size, size)).map(|cell| scene.wrapped(cell)).collect();
        let blocks = scene.blocks(&blocked.iter().copied().filter(|cell| !spared.contains(cell)).collect::<Vec<_>>());
        let steps_to =
            |end| Query { blocked: &blocked, penalties: &penalties, ..Query::new(from, scene.anchor(exact(end))) };
        if !scene.has_ledges && scene.is_clear(&blocks, [exact(query.goal); 2], query.radius, 0) {
            let is_found = scene.grid.path_info(&steps_to(query.goal)).unwrap().outcome == Outcome::Found;
            assert!(if is_found { info.outcome == Outcome::Found } else { size > 1 || info.outcome != Outcome::Found });
        }
        let Some(&last) = route.last() else {
            assert!(!query.nearest);
            return false;
        };
        assert!(!blocked.is_empty() || route[0] == first || route[0] == query.start);
        let miss = distance(last, scene.seen_from(last, query.goal));
        assert!(if info.outcome == Outcome::Found { miss < 2e-4 } else { miss > 0.0 });
        assert_clear(scene, &blocks, &query, &route);
        if !scene.is_weighted && !scene.has_links && !scene.has_rivers && penalties.is_empty() {
            let length = route.windows(2).map(|line| distance(line[0], scene.seen_from(line[0], line[1])));
            assert!((info.cost - length.sum::<f64>()).abs() < 1e-6);
        }
        // A body goes round the corners and the ends of closed edges that steps may cut.
        let may_cut =
            !matches!(scene.rules.moves, Moves::Four | Moves::Eight) || scene.has_rivers && query.radius > 0.0;
        if !may_cut && size == 1 && info.outcome == Outcome::Found {
            assert_no_worse(scene, &steps_to(last), &route, info.cost);
        }
        route.len() > 2
    });
}

fn assert_clear(scene: &Scene, blocks: &[Block], query: &RouteQuery, route: &[Position]) {
    // It may squeeze between a wall and a blocked cell, of which the check knows nothing.
    let may_fail = scene.rules.moves == Moves::EightSqueeze && !query.blocked.is_empty();
    assert!(may_fail || scene.grid.check_route(route, query.radius) == Ok(None));
    for line in scene.lines(route).into_iter().filter(|&line| !scene.is_link(line) && !scene.may_squeeze(line)) {
        let stop = blocks.iter().find(|block| block.stops(line, units(query.radius).max(1)));
        assert!(stop.is_none() && line[0] != line[1], "{line:?} meets {stop:?}");
        assert!(scene.size() > 1 || !scene.climbs_a_ledge(line), "{line:?} climbs");
    }
}

/// A route costs no more than its steps and the ways to their ends, and enters no dearer ground.
fn assert_no_worse(scene: &Scene, query: &Query, route: &[Position], cost: f64) {
    let mut cells = Vec::new();
    let steps = scene.grid.find_path(query, &mut cells).unwrap().cost;
    let off_centre = |at: Position, cell: Point| {
        let centre = Position::centre(cell, 1);
        f64::from(scene.value(cell)) * ((at.x - centre.x).abs() + (at.y - centre.y).abs())
    };
    let most = steps + off_centre(route[0], query.start) + off_centre(route[route.len() - 1], query.goal);
    assert!(cost <= most + 1e-3 || scene.rules.diagonal_cost == Some(1.0), "the steps cost {steps}");
    let (dearest, lines) = (cells.iter().map(|&cell| scene.value(cell)).max().unwrap(), scene.lines(route));
    let enters = |cell: Point, line| !scene.is_link(line) && Block::cells(cell.x, cell.y, 1, 1).grown(-1).meets(line);
    let swamp = scene.plane().find(|&cell| scene.value(cell) > dearest && lines.iter().any(|&line| enters(cell, line)));
    assert_eq!(swamp, None);
}

/// Where the disc of a large unit fits, so close to where its square does that no fence lies between.
#[test]
fn a_large_unit_begins_and_ends_wherever_its_disc_fits() {
    for_each_scene(|scene| {
        let (radius, ends, blocks) = (scene.radius(), [scene.position(), scene.position()], scene.blocks(&[]));
        let fits = ends.map(|end| scene.grid.closest_position(end, radius).unwrap());
        let ([Some(first), Some(last)], false) = (fits, scene.has_fences || scene.has_ledges || scene.has_rivers)
        else {
            return false;
        };
        let gets_there = |end, fit| {
            let line = scene.lines(&[end, fit])[0];
            distance(end, fit) < 2.0 && !blocks.iter().any(|block| block.stops(line, units(radius).max(HAIR)))
        };
        let is_joined = scene.grid.is_reachable(scene.anchor(exact(first)), scene.anchor(exact(last))).unwrap();
        if !(is_joined && gets_there(ends[0], first) && gets_there(ends[1], last)) {
            return false;
        }
        let mut route = Vec::new();
        let outcome = scene.grid.find_route(&RouteQuery::new(ends[0], ends[1], radius), &mut route).unwrap().outcome;
        assert_eq!(outcome, Outcome::Found, "{ends:?}, radius {radius}");
        assert!(
            route[0] == ends[0] && distance(route[route.len() - 1], ends[1]) < 2e-4,
            "{ends:?}, radius {radius}: {route:?}"
        );
        [first, last] != ends
    });
}

/// On level ground, between centres, every bend goes round a corner that it is as close to as it may be.
#[test]
fn routes_are_taut() {
    for_each_scene(|scene| {
        let is_level = !scene.is_weighted && !scene.has_links && !scene.has_ledges && !scene.has_rivers;
        if !is_level || scene.rules.moves == Moves::EightSqueeze {
            return false;
        }
        let ([start, goal], radius) = ([(); 2].map(|()| scene.cell()).map(|cell| scene.centre(cell)), scene.radius());
        let mut route = Vec::new();
        if [start, goal].iter().any(|&end| scene.grid.closest_position(end, radius) != Ok(Some(end)))
            || scene.grid.find_route(&RouteQuery::new(start, goal, radius), &mut route).is_err()
        {
            return false;
        }
        // A line may not go half way round the world, so one that would is pinned to a cell.
        let (lines, periods) = (scene.lines(&route), [scene.bounds.width, scene.bounds.height]);
        let travel = |axis: usize| lines.iter().map(|line| (line[1][axis] - line[0][axis]).abs()).sum::<i128>() / CELL;
        let Wrap { x, y } = scene.rules.wrap;
        if [x, y].into_iter().zip(0..).any(|(wraps, axis)| wraps && 2 * (travel(axis) + 4) > periods[axis].into()) {
            return false;
        }
        let blocks: Vec<_> =
            scene.blocks(&[]).iter().map(|block| block.grown(units(radius).max(scene.half() + HAIR))).collect();
        for bend in route.windows(3) {
            let [before, at, after] = [0, 1, 2].map(|index| exact(scene.seen_from(bend[1], bend[index])));
            let (coming, going) = (minus(at, before), minus(after, at));
            let is_inside = |block: &Block| {
                let inward = minus([0, 1].map(|axis| block.low[axis] + (block.high[axis] - block.low[axis]) / 2), at);
                block.corners().contains(&at)
                    && [coming, going].iter().all(|&way| cross(way, inward).signum() == cross(coming, going).signum())
            };
            assert!(blocks.iter().any(is_inside), "radius {radius}: {:?} is loose in {route:?}", bend[1]);
        }
        route.len() > 2
    });
}

#[test]
fn smooth_paths_keep_the_clearance_of_the_steps() {
    for_each_scene(|scene| {
        let query = Query { form: Form::Smooth, ..Query::new(scene.cell(), scene.cell()) };
        let mut cells = Vec::new();
        scene.grid.find_path(&query, &mut cells).unwrap();
        let route: Vec<_> = cells.iter().map(|&cell| scene.centre(cell)).collect();
        let (blocks, may_cut) =
            (scene.blocks(&[]), scene.has_rivers || !matches!(scene.rules.moves, Moves::Four | Moves::Eight));
        for line in scene.lines(&route).into_iter().filter(|&line| !scene.is_link(line)) {
            let [across, down] = minus(line[1], line[0]);
            let is_clear = scene.is_clear(&blocks, line, f64::from(scene.size()) / 2.0, 0);
            assert!(is_clear || may_cut && across.abs() == down.abs(), "{query:?} gave {cells:?}");
        }
        route.len() > 2
    });
}

#[test]
fn an_old_route_is_clear_until_something_is_built_on_it() {
    for_each_scene(|scene| {
        let (query, mut route) = (RouteQuery::new(scene.position(), scene.position(), scene.radius()), Vec::new());
        scene.grid.find_route(&query, &mut route).unwrap();
        let is_plain = !scene.has_ledges && !scene.has_links && scene.rules.moves != Moves::EightSqueeze;
        if route.is_empty() || !is_plain || scene.size() > 1 {
            return false;
        }
        (0..3).for_each(|_| scene.edit());
        let (blocks, first) = (scene.blocks(&[]), scene.grid.check_route(&route, query.radius).unwrap());
        let stopped = |spare| {
            let mut all = std::iter::once([exact(route[0]); 2]).chain(scene.lines(&route));
            all.position(|line| !scene.is_clear(&blocks, line, query.radius, spare)).unwrap_or(usize::MAX)
        };
        // A position that misses by a hair passes.
        let latest = if units(query.radius) > 4 * HAIR { stopped(-2 * HAIR) } else { usize::MAX };
        assert!((stopped(0)..=latest).contains(&first.unwrap_or(usize::MAX)), "{query:?} {route:?} {first:?}");
        true
    });
}

#[test]
fn no_fit_is_closer_than_the_closest() {
    for_each_scene(|scene| {
        let (wish, radius, blocks) = (scene.position(), scene.radius(), scene.blocks(&[]));
        let mut rng = scene.rng.fork();
        let Some(fit) = scene.grid.closest_position(wish, radius).unwrap() else { return false };
        let fits = |at: Vector| scene.is_clear(&blocks, [at; 2], radius, 0);
        let context = format!("{wish:?} with radius {radius} gave {fit:?}");
        assert!(fits(exact(fit)) || scene.may_squeeze([exact(fit); 2]), "{context}");
        assert_eq!(scene.grid.closest_position(fit, radius), Ok(Some(fit)), "{context}");
        if scene.has_ledges && scene.size() > 1 {
            return false;
        }
        assert!(fit == wish || !fits(exact(wish)), "{context}");
        // From an open cell it may not jump a fence, or pass between two walls.
        let home = scene.anchor(exact(wish));
        let reach = distance(wish, scene.seen_from(wish, fit)) - 1e-4;
        for _ in 0..if reach > 0.0 { 100 } else { 0 } {
            let (angle, far) = (rng.f64() * std::f64::consts::TAU, reach * rng.f64().powf(0.1));
            let other =
                exact(scene.seen_from(wish, Position::new(wish.x + far * angle.cos(), wish.y + far * angle.sin())));
            let is_rival = scene.anchor(exact(fit)) != home || scene.anchor(other) == home;
            assert!(!(is_rival && scene.bounds.contains(scene.anchor(other)) && fits(other)), "{other:?}: {context}");
        }
        fit != wish
    });
}

#[test]
fn a_body_advances_until_it_touches_and_slides_without_overlap() {
    for_each_scene(|scene| {
        let (wish, far, radius, blocks) = (scene.position(), scene.position(), scene.radius(), scene.blocks(&[]));
        let Some(from) = scene.grid.closest_position(wish, radius).unwrap() else { return false };
        let share = [0.875, 0.25, 0.031_25][scene.rng.usize(..3)];
        let far = scene.seen_from(from, far);
        let to = Position::new(from.x + (far.x - from.x) * share, from.y + (far.y - from.y) * share);
        let (stop, slid) = (
            scene.grid.advance(from, to, radius).unwrap().unwrap(),
            scene.grid.slide(from, to, radius).unwrap().unwrap(),
        );
        let context = format!("{from:?} to {to:?} with radius {radius} gave {stop:?} and {slid:?}");
        let [stop, slid] = [stop, slid].map(|stop| Stop { position: scene.seen_from(from, stop.position), ..stop });
        let (line, walked) = ([exact(from), exact(to)], [exact(from), exact(stop.position)]);
        let reach = Position::new(from.x + distance(from, to), from.y + distance(from, to));
        if scene.may_squeeze([line[0]; 2]) || scene.seen_from(from, reach) != reach {
            return false;
        }
        assert!(is_near(line, walked[1], 2 * HAIR) && scene.is_clear(&blocks, walked, radius, 1 - HAIR), "{context}");
        assert!(scene.size() > 1 || !scene.climbs_a_ledge(walked), "{context}");
        for end in [stop, slid].map(|stop| [exact(stop.position); 2]) {
            assert!(scene.is_clear(&blocks, end, radius, 0) || scene.may_squeeze(end), "{context}");
        }
        if !scene.has_ledges {
            let is_touching = !scene.is_clear(&blocks, [walked[1]; 2], radius, 2 * HAIR);
            assert!(stop.has_arrived || is_touching, "{context}");
            assert!(stop.has_arrived || !scene.is_clear(&blocks, line, radius, 1), "{context}");
        }
        assert!(distance(from, slid.position) <= distance(from, to) + 1e-3, "{context}");
        assert!(distance(slid.position, to) <= distance(stop.position, to) + 1e-3, "{context}");
        assert!(
            scene.grid.is_reachable(scene.anchor(line[0]), scene.anchor(exact(slid.position))).unwrap(),
            "{context}"
        );
        distance(stop.position, slid.position) > 1.0 / CELL as f64
    });
}

#[test]
fn a_body_that_follows_a_field_arrives() {
    for_each_scene(|scene| {
        let (source, radius, wish) = ([scene.cell()], scene.radius(), scene.position());
        let field = Field::new(&scene.grid, &FieldQuery::toward(&source)).unwrap();
        let Some(mut at) = scene.grid.closest_position(wish, radius).unwrap() else { return false };
        let Some(cost) = field.cost(scene.anchor(exact(at))).unwrap() else {
            assert_eq!(field.next_position(at, radius), Ok(None));
            return false;
        };
        let (speed, mut trail) = (0.05 + scene.rng.f64() / 2.0, vec![at]);
        while at != scene.centre(source[0]) {
            let target = field.next_position(at, radius).unwrap().unwrap();
            let context = || {
                format!("{source:?}, radius {radius}: {target:?} after {:?}", &trail[trail.len().saturating_sub(6)..])
            };
            assert_eq!(scene.grid.check_route(&[at, target], radius), Ok(None), "{}", context());
            assert!(trail.len() < 60 + (4.0 * cost / speed) as usize, "{}", context());
            let target = scene.seen_from(at, target);
            let share = (speed / distance(at, target)).min(1.0);
            at = if at == target {
                scene.centre(field.next(scene.anchor(exact(at))).unwrap().unwrap())
            } else {
                let to = Position::new(at.x + (target.x - at.x) * share, at.y + (target.y - at.y) * share);
                scene.grid.slide(at, to, radius).unwrap().unwrap().position
            };
            trail.push(at);
        }
        trail.len() > 10
    });
}
