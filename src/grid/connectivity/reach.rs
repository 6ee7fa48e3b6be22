//! What can be reached from a cell, past a query's obstacles and through links and one-way steps.

use super::Regions;
use super::blocks::Block;
use super::cuts::Cuts;
use crate::Result;
use crate::grid::{Cell, Obstacles, Point, View, directions};
use crate::memory::{Grow, heap_bytes, heap_sort};

/// A way from one region into another, by their names, and the cell at which it arrives.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Gate {
    from: u32,
    to: u32,
    cell: u32,
}

#[derive(Default)]
pub struct Reach {
    pub(super) cuts: Cuts,
    /// The name of the first region, and the cell that it was explored from.
    home: (u32, u32),
    /// The same for the regions reached through gates, sorted.
    reached: Vec<(u32, u32)>,
    gates: Vec<Gate>,
    /// The blocks whose one-way steps may be gates.
    pub(super) suspects: Vec<u32>,
    stranded: Vec<u32>,
}
heap_bytes!(Reach: cuts, reached, gates, suspects, stranded);

impl Reach {
    /// Finds all that a unit at `cell` can reach, or with `backward` all that can reach it. For a wall that is nothing.
    pub fn explore(&mut self, view: View, regions: &Regions, cell: Cell, backward: bool) -> Result<()> {
        self.find_home(view, regions, cell)?;
        self.follow_gates(view, regions, backward)
    }

    /// Finds all that a unit can reach from any of some open `cells`.
    pub fn explore_all(&mut self, view: View, regions: &Regions, cells: impl Iterator<Item = Cell>) -> Result<()> {
        self.find_home(view, regions, 0)?;
        for cell in cells {
            self.reached.try_push((self.cuts.name(view, regions, cell), cell as u32))?;
        }
        self.home = self.reached.pop().unwrap_or_default();
        self.follow_gates(view, regions, false)
    }

    /// How many pieces its floods have spread from so far.
    pub fn work(&self) -> u64 {
        self.cuts.work
    }

    /// Needs the view and the regions of the last [`Self::explore`].
    #[inline]
    pub fn contains(&self, view: View, regions: &Regions, cell: Cell) -> bool {
        self.has_name(self.cuts.name(view, regions, cell))
    }

    /// Whether the view's obstacles part `goal` from any of the `starts` that reach it without them.
    /// Starts off the map are left out. [`Self::contains`] means nothing afterwards.
    pub fn would_block(&mut self, view: View, regions: &Regions, starts: &[Point], goal: Cell) -> Result<bool> {
        let starts = starts.iter().flat_map(|&start| view.layer.lattice.shape.cell(start));
        let starts = starts.filter(|&start| view.layer.is_open(start));
        self.find_home(view, regions, goal)?;
        if starts.clone().all(|start| self.contains(view, regions, start)) {
            return Ok(false);
        }
        self.follow_gates(view, regions, true)?;
        self.stranded.clear();
        for start in starts {
            if !self.contains(view, regions, start) {
                if regions.name(view.layer, start) == regions.name(view.layer, goal) {
                    return Ok(true);
                }
                self.stranded.try_push(start as u32)?;
            }
        }
        if self.stranded.is_empty() {
            return Ok(false);
        }
        let before = View { obstacles: &Obstacles::default(), ..view };
        self.explore(before, regions, goal, true)?;
        Ok(self.stranded.iter().any(|&start| self.contains(before, regions, start as Cell)))
    }

    /// False only if no cell of the block is reached.
    pub(super) fn touches(&self, regions: &Regions, block: Block) -> bool {
        self.cuts.any_name(regions, block, |name| self.has_name(name))
    }

    /// One cell of each region that is reached.
    pub(super) fn entry(&self, index: usize) -> Option<Cell> {
        let entry = if index == 0 { Some(&self.home) } else { self.reached.get(index - 1) };
        entry.filter(|&&(name, _)| name != 0).map(|&(_, cell)| cell as Cell)
    }

    #[inline]
    fn has_name(&self, name: u32) -> bool {
        name != 0 && (name == self.home.0 || self.reached.binary_search_by_key(&name, |entry| entry.0).is_ok())
    }

    fn find_home(&mut self, view: View, regions: &Regions, cell: Cell) -> Result<()> {
        self.reached.clear();
        self.cuts.find(view, regions)?;
        self.home = (self.cuts.name(view, regions, cell), cell as u32);
        Ok(())
    }

    fn follow_gates(&mut self, view: View, regions: &Regions, backward: bool) -> Result<()> {
        self.list_gates(view, regions, backward)?;
        if self.reached.is_empty() && self.gates.iter().all(|gate| gate.from != self.home.0) {
            return Ok(());
        }
        heap_sort(&mut self.gates);
        self.gates.dedup_by_key(|gate| (gate.from, gate.to));
        let (mut region, mut next) = (self.home.0, 0);
        loop {
            let first = self.gates.partition_point(|gate| gate.from < region);
            // A gate that has been passed leads to 0, which ends a second visit of its region at once.
            for gate in self.gates[first..].iter_mut().take_while(|gate| gate.from == region && gate.to != 0) {
                self.reached.try_push((std::mem::take(&mut gate.to), gate.cell))?;
            }
            let Some(&(waiting, _)) = self.reached.get(next) else { break };
            (region, next) = (waiting, next + 1);
        }
        heap_sort(&mut self.reached);
        self.reached.dedup_by_key(|entry| entry.0);
        Ok(())
    }

    fn list_gates(&mut self, view: View, regions: &Regions, backward: bool) -> Result<()> {
        self.list_suspects(view, regions)?;
        self.gates.clear();
        let steps = self.suspects.iter().flat_map(|&block| regions.pieces.one_way_steps(view.layer, block as Block));
        let (layer, lattice) = (view.layer, &view.layer.lattice);
        let round_the_world = layer.chart.seam.ports.iter().flat_map(|&port| {
            let ways = port.ways & layer.around[port.cell] & lattice.moves.connecting() & layer.exits(port.cell);
            directions(ways).map(move |way| (port.cell, lattice.neighbour(port.cell, way)))
        });
        let links = view.usable(view.links.all()).map(|(from, to, _)| (from, to));
        links.chain(steps).chain(round_the_world).try_for_each(|(from, to)| {
            let (from, cell) = if backward { (to, from) } else { (from, to) };
            let (from, to) = (self.cuts.name(view, regions, from), self.cuts.name(view, regions, cell));
            let is_gate = from != to && from != 0 && to != 0;
            if is_gate { self.gates.try_push(Gate { from, to, cell: cell as u32 }) } else { Ok(()) }
        })
    }

    fn list_suspects(&mut self, view: View, regions: &Regions) -> Result<()> {
        self.suspects.clear();
        if !view.layer.has_fences() {
            return Ok(());
        }
        regions.pieces.gated.members().try_for_each(|block| self.suspects.try_push(block as u32))?;
        // A step within a piece, or between bonded ones, can become a gate only if one of its ends is in a damaged block.
        if self.cuts.has_sealed() {
            for block in (0..).map_while(|index| self.cuts.overlay.damaged_block(index)) {
                let beside = regions.pieces.blocks.neighbours(block).map(|(_, other)| other);
                beside.chain([block]).try_for_each(|block| self.suspects.try_push(block as u32))?;
            }
            self.suspects.sort_unstable();
            self.suspects.dedup();
        }
        Ok(())
    }
}
