//! Random maps, radii and positions under edits, against exact geometry. `ASTAR_SEEDS=0..5000` runs more.

use astar::{Field, FieldQuery, Form, Moves, Outcome, Point, Position, Query, RouteQuery};

use crate::geometry::{Block, CELL, HAIR, Vector, cross, distance, exact, is_near, length, minus, units};
use crate::model::points;
use crate::scene::Scene;

/// Runs a check, which tells whether it met a case of interest. Many must.
fn for_each_scene(check: fn(&mut Scene) -> bool) {
    let seeds = std::env::var("ASTAR_SEEDS").unwrap_or_else(|_| "0..300".into());
    let (first, end) = seeds.split_once("..").expect("ASTAR_SEEDS is a range");
    let (mut runs, mut hits) = (0, 0);
    for seed in first.parse().unwrap()..end.parse().unwrap() {
        let mut scene = Scene::new(seed);
        for _ in 0..12 {
            let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| check(&mut scene)));
            let is_hit = outcome.unwrap_or_else(|_| panic!("seed {seed}: {:?}\n{:?}", scene.unit, scene.map));
            (runs, hits) = (runs + 1, hits + usize::from(is_hit));
            scene.edit();
        }
    }
    assert!(hits * 20 > runs, "only {hits} cases of interest in {runs}");
}

fn lines(route: &[Position]) -> impl Iterator<Item = [Vector; 2]> {
    route.windows(2).map(|line| [exact(line[0]), exact(line[1])])
}

fn is_at(one: Position, other: Position) -> bool {
    distance(one, other) < 2e-4
}

#[test]
fn routes_join_their_ends_and_keep_clear() {
    for_each_scene(|scene| {
        let blocked: Vec<_> = (0..scene.rng.usize(..12).saturating_sub(8)).map(|_| scene.cell()).collect();
        let (start, goal, radius) = (scene.position(), scene.position(), scene.radius());
        let query = RouteQuery { blocked: &blocked, nearest: scene.rng.bool(), ..RouteQuery::new(start, goal, radius) };
        let (mut route, mut again) = (Vec::new(), Vec::new());
        let info = scene.grid.find_route(&query, &mut route).unwrap();
        let context = format!("{query:?} gave {info:?} {route:?}");
        assert_eq!(
            (scene.map.grid(&scene.unit).find_route(&query, &mut again), &again),
            (Ok(info), &route),
            "{context}"
        );
        let Some(first) = scene.grid.closest_position(start, radius).unwrap() else {
            assert_eq!(info.outcome, Outcome::StartBlocked, "{context}");
            return false;
        };
        let from = scene.anchor(exact(first));
        let size = scene.unit.size as i32;
        let is_spared = |cell: &Point| (0..size).contains(&(cell.x - from.x)) && (0..size).contains(&(cell.y - from.y));
        let in_the_way: Vec<_> = blocked.iter().copied().filter(|cell| !is_spared(cell)).collect();
        let blocks = scene.blocks(&in_the_way);
        let mut cells = Vec::new();
        let path =
            |to, cells: &mut _| scene.grid.find_path(&Query { blocked: &blocked, ..Query::new(from, to) }, cells);
        if !scene.has_ledges && scene.is_clear(&blocks, [exact(goal); 2], radius, 0) {
            let outcome = path(scene.anchor(exact(goal)), &mut cells).unwrap().outcome;
            assert_eq!(info.outcome == Outcome::Found, outcome == Outcome::Found, "{context}");
        }
        let Some(&last) = route.last() else {
            assert!(!query.nearest, "{context}");
            return false;
        };
        assert!(!blocked.is_empty() || route[0] == first || route[0] == start, "{context}");
        assert!(if info.outcome == Outcome::Found { is_at(last, goal) } else { last != goal }, "{context}");
        // It may squeeze between a wall and a blocked cell, of which the check knows nothing.
        let may_fail = scene.unit.moves == Moves::EightSqueeze && !blocked.is_empty();
        assert!(may_fail || scene.grid.check_route(&route, radius) == Ok(None), "{context}");
        for line in lines(&route).filter(|&line| !scene.is_link(line) && !scene.may_squeeze(line)) {
            let stop = blocks.iter().find(|block| block.stops(line, units(radius).max(1)));
            assert!(stop.is_none() && line[0] != line[1], "{line:?} meets {stop:?}: {context}");
            assert!(size > 1 || !scene.climbs_a_ledge(line), "{line:?} climbs: {context}");
        }
        if !scene.is_weighted && !scene.has_links {
            assert!((info.cost - length(&route)).abs() < 1e-6, "{context}");
        }
        if matches!(scene.unit.moves, Moves::Four | Moves::Eight) && size == 1 {
            let steps = path(scene.anchor(exact(last)), &mut cells).unwrap().cost;
            let off_centre = |at: Position, cell: Point| {
                f64::from(scene.value(cell))
                    * ((at.x - f64::from(cell.x) - 0.5).abs() + (at.y - f64::from(cell.y) - 0.5).abs())
            };
            let slack = off_centre(route[0], from) + off_centre(last, cells[cells.len() - 1]);
            assert!(info.cost <= steps + slack + 1e-5, "the steps cost {steps}: {context}");
            let dearest = cells.iter().map(|&cell| scene.value(cell)).max().unwrap();
            let is_entered = |cell: Point| {
                lines(&route)
                    .any(|line| !scene.is_link(line) && Block::cells(cell.x, cell.y, 1, 1).grown(-1).meets(line))
            };
            let swamp = points(scene.map.bounds).find(|&cell| scene.value(cell) > dearest && is_entered(cell));
            assert!(swamp.is_none() || info.outcome == Outcome::Partial, "it enters {swamp:?}: {context}");
        }
        route.len() > 2
    });
}

/// On level ground, between centres, every bend goes round a corner that it is as close to as it may be.
#[test]
fn routes_are_taut() {
    for_each_scene(|scene| {
        if scene.is_weighted || scene.has_links || scene.has_ledges || scene.unit.moves == Moves::EightSqueeze {
            return false;
        }
        let ([start, goal], radius) =
            ([(); 2].map(|()| Position::centre(scene.cell(), scene.unit.size)), scene.radius());
        let mut route = Vec::new();
        if scene.grid.closest_position(start, radius) != Ok(Some(start))
            || scene.grid.find_route(&RouteQuery::new(start, goal, radius), &mut route).is_err()
        {
            return false;
        }
        let blocks: Vec<_> =
            scene.blocks(&[]).iter().map(|block| block.grown(units(radius).max(scene.half() + HAIR))).collect();
        for bend in route.windows(3) {
            let [before, at, after] = [0, 1, 2].map(|index| exact(bend[index]));
            let (coming, going) = (minus(at, before), minus(after, at));
            let is_inside = |block: &Block| {
                let inward = minus([0, 1].map(|axis| i128::midpoint(block.low[axis], block.high[axis])), at);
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
        let route: Vec<_> = cells.iter().map(|&cell| Position::centre(cell, scene.unit.size)).collect();
        let (blocks, may_cut) = (scene.blocks(&[]), !matches!(scene.unit.moves, Moves::Four | Moves::Eight));
        for line in lines(&route).filter(|&line| !scene.is_link(line)) {
            let [across, down] = minus(line[1], line[0]);
            let is_clear = scene.is_clear(&blocks, line, f64::from(scene.unit.size) / 2.0, 0);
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
        let is_plain = !scene.has_ledges && !scene.has_links && scene.unit.moves != Moves::EightSqueeze;
        if route.is_empty() || !is_plain || scene.unit.size > 1 {
            return false;
        }
        (0..3).for_each(|_| scene.edit());
        let (blocks, first) = (scene.blocks(&[]), scene.grid.check_route(&route, query.radius).unwrap());
        let stopped = |spare| {
            let mut all = std::iter::once([exact(route[0]); 2]).chain(lines(&route));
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
        if scene.has_ledges && scene.unit.size > 1 {
            return false;
        }
        assert!(fit == wish || !fits(exact(wish)), "{context}");
        // From an open cell it may not jump a fence, or pass between two walls.
        let home = scene.anchor(exact(wish));
        let reach = distance(wish, fit) - 1e-4;
        for _ in 0..if reach > 0.0 { 100 } else { 0 } {
            let (angle, far) = (rng.f64() * std::f64::consts::TAU, reach * rng.f64().powf(0.1));
            let other = exact(Position::new(wish.x + far * angle.cos(), wish.y + far * angle.sin()));
            let is_rival = scene.anchor(exact(fit)) != home || scene.anchor(other) == home;
            assert!(
                !(is_rival && scene.map.bounds.contains(scene.anchor(other)) && fits(other)),
                "{other:?}: {context}"
            );
        }
        fit != wish
    });
}

#[test]
fn a_body_advances_until_it_touches_and_slides_without_overlap() {
    for_each_scene(|scene| {
        let (wish, far, radius, blocks) = (scene.position(), scene.position(), scene.radius(), scene.blocks(&[]));
        let Some(from) = scene.grid.closest_position(wish, radius).unwrap() else { return false };
        let share = [1.0, 0.25, 0.031_25][scene.rng.usize(..3)];
        let to = Position::new(from.x + (far.x - from.x) * share, from.y + (far.y - from.y) * share);
        let (stop, slid) = (
            scene.grid.advance(from, to, radius).unwrap().unwrap(),
            scene.grid.slide(from, to, radius).unwrap().unwrap(),
        );
        let context = format!("{from:?} to {to:?} with radius {radius} gave {stop:?} and {slid:?}");
        let (line, walked) = ([exact(from), exact(to)], [exact(from), exact(stop.position)]);
        if scene.may_squeeze([line[0]; 2]) {
            return false;
        }
        assert!(is_near(line, walked[1], 2 * HAIR) && scene.is_clear(&blocks, walked, radius, 1 - HAIR), "{context}");
        assert!(scene.unit.size > 1 || !scene.climbs_a_ledge(walked), "{context}");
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
        while at != Position::centre(source[0], scene.unit.size) {
            let target = field.next_position(at, radius).unwrap().unwrap();
            let context = || {
                format!("{source:?}, radius {radius}: {target:?} after {:?}", &trail[trail.len().saturating_sub(6)..])
            };
            assert_eq!(scene.grid.check_route(&[at, target], radius), Ok(None), "{}", context());
            assert!(trail.len() < 60 + (4.0 * cost / speed) as usize, "{}", context());
            let share = (speed / distance(at, target)).min(1.0);
            at = if at == target {
                Position::centre(field.next(scene.anchor(exact(at))).unwrap().unwrap(), scene.unit.size)
            } else {
                let to = Position::new(at.x + (target.x - at.x) * share, at.y + (target.y - at.y) * share);
                scene.grid.slide(at, to, radius).unwrap().unwrap().position
            };
            trail.push(at);
        }
        trail.len() > 10
    });
}
