//! Which regions can be reached from a cell, through links and one-way steps.

use super::{Cell, Layer, Links, Regions, directions};
use crate::Result;
use crate::memory::{Grow, heap_bytes, sort};

#[derive(Default)]
pub struct Reach {
    /// The regions at both ends of each way that leads from one into another.
    gates: Vec<(u32, u32)>,
    reached: Vec<u32>,
    home: u32,
}
heap_bytes!(Reach: gates, reached);

impl Reach {
    /// Follows the gates from the region of `cell`, or with `backward` towards it.
    pub fn explore(
        &mut self,
        layer: &Layer,
        links: &Links,
        regions: &Regions,
        cell: Cell,
        backward: bool,
    ) -> Result<()> {
        self.home = regions.name(layer, cell);
        self.reached.clear();
        self.gates.clear();
        for (from, to) in links.iter().map(|(from, to, _)| (from, to)).chain(one_way_steps(layer)) {
            let (from, to) = (regions.name(layer, from), regions.name(layer, to));
            if from != to && from != 0 && to != 0 {
                self.gates.try_push(if backward { (to, from) } else { (from, to) })?;
            }
        }
        sort(&mut self.gates);
        let (mut region, mut next) = (self.home, 0);
        loop {
            let first = self.gates.partition_point(|gate| gate.0 < region);
            // A gate that has been passed leads to 0, which ends a second visit of its region at once.
            for gate in self.gates[first..].iter_mut().take_while(|gate| gate.0 == region && gate.1 != 0) {
                self.reached.try_push(std::mem::take(&mut gate.1))?;
            }
            let Some(&waiting) = self.reached.get(next) else { break };
            (region, next) = (waiting, next + 1);
        }
        sort(&mut self.reached);
        Ok(())
    }

    #[inline(never)]
    pub fn contains(&self, layer: &Layer, regions: &Regions, cell: Cell) -> bool {
        let name = regions.name(layer, cell);
        name != 0 && (name == self.home || self.reached.binary_search(&name).is_ok())
    }
}

/// The steps between open cells that cannot be taken back, in no fixed order.
pub fn one_way_steps(layer: &Layer) -> impl Iterator<Item = (Cell, Cell)> {
    layer.fenced().filter(|&cell| layer.is_open(cell)).flat_map(move |cell| {
        let only_in = layer.entrances(cell, layer.unfenced_steps(cell) & !layer.exits(cell));
        directions(only_in).map(move |direction| (layer.lattice.neighbour(cell, direction), cell))
    })
}
