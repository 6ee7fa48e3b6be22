//! Choke points. Each lies on every path of some start, so it is enough to try the narrow places of one such path.
//! Where that proves dearer than reading the whole region, as in a maze, the region is read.

use super::{Ground, Query, Scratch, find_path, would_block};
use crate::Result;
use crate::grid::{Cell, ChokePoints, Obstacles, Point, directions, has_way_round};
use crate::memory::Grow;
use crate::thresholds::{CELLS_PER_CHOKE_VISIT, PIECES_PER_VISIT, VISITS_PER_CHOKE_TRIAL};

/// The cells whose wall alone would part a start from the goal, row by row.
pub fn choke_points<'a>(
    ground: Ground,
    starts: &[Point],
    goal: Point,
    scratch: &'a mut Scratch,
) -> Result<impl Iterator<Item = Point> + Clone + use<'a>> {
    let (shape, obstacles) = (ground.kind.layer.lattice.shape, Obstacles::default());
    let root = shape.cell(goal)?;
    ChokePoints::check(ground.view(&obstacles))?;
    if !try_along_paths(ground, starts, goal, scratch)? {
        scratch.chokes.find(ground.view(&obstacles), starts, root)?;
    }
    Ok(scratch.chokes.found.iter().map(move |&cell| shape.point(cell as Cell)))
}

/// Gives false once it has worked for a share of what reading the whole map would take.
fn try_along_paths(ground: Ground, starts: &[Point], goal: Point, scratch: &mut Scratch) -> Result<bool> {
    let (layer, shape) = (&ground.kind.layer, &ground.kind.layer.lattice.shape);
    let work =
        |scratch: &Scratch| scratch.work() as u64 + scratch.prepared.reachability.reach.work() / PIECES_PER_VISIT;
    let Some(limit) = (layer.open_count() / CELLS_PER_CHOKE_VISIT).checked_sub(starts.len() * VISITS_PER_CHOKE_TRIAL)
    else {
        return Ok(false);
    };
    let first = work(scratch);
    let is_over = |scratch: &Scratch, limit: usize| work(scratch) - first > limit as u64;
    scratch.chokes.found.clear();
    for &start in starts.iter().filter(|&&start| shape.bounds.contains(start)) {
        add_suspects(ground, start, goal, scratch)?;
        if is_over(scratch, limit) {
            return Ok(false);
        }
    }
    scratch.chokes.sort();
    let (count, mut kept) = (scratch.chokes.found.len(), 0);
    let Some(limit) = limit.checked_sub(count * (VISITS_PER_CHOKE_TRIAL + starts.len() / 16)) else { return Ok(false) };
    for index in 0..count {
        if is_over(scratch, limit) {
            return Ok(false);
        }
        let cell = scratch.chokes.found[index];
        scratch.chokes.found[kept] = cell;
        kept += usize::from(would_block(ground, &[shape.point(cell as Cell)], starts, goal, scratch)?);
    }
    scratch.chokes.found.truncate(kept);
    Ok(true)
}

/// Adds the cells that a path needs, and that have no way round them close by.
fn add_suspects(ground: Ground, start: Point, goal: Point, scratch: &mut Scratch) -> Result<()> {
    let (layer, lattice) = (&ground.kind.layer, &ground.kind.layer.lattice);
    let count = find_path(ground, &Query::new(start, goal), scratch)?.info.point_count;
    let Scratch { way, legs, chokes, .. } = scratch;
    way.try_hold(count)?;
    way.resize(count, start);
    legs.write(lattice, way);
    let beside = |cell: Cell| directions(lattice.moves.connecting()).map(move |way| lattice.neighbour(cell, way));
    let mut last = None;
    for &point in way.iter() {
        let cell = lattice.shape.cell(point)?;
        // A step across a corner also needs a way round that corner.
        let before = last.replace(cell).filter(|&before| beside(cell).all(|other| other != before));
        let sides = before.into_iter().flat_map(beside).filter(|&side| beside(cell).any(|other| other == side));
        for cell in sides.filter(|&side| layer.is_open(side)).chain([cell]) {
            let is_an_end = [start, goal].contains(&lattice.shape.point(cell));
            if is_an_end || ground.links.touch(cell) || !has_way_round(layer, cell) {
                chokes.found.try_push(cell as u32)?;
            }
        }
    }
    Ok(())
}
