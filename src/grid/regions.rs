//! Regions: the sets of cells joined by two-way steps, kept up to date without allocating.
//!
//! An edit that may split or join regions floods both sides in turn and renames the one that ends first
//! (Even and Shiloach, 1981), so it costs in proportion to the smaller side, or to the detour.

use super::{Cell, Layer, directions};
use crate::Result;
use crate::memory::{heap_bytes, zeroed};

/// While a flood holds a cell, the cell's name is this bit, the flood's side and the next cell in its queue.
const FLOODED: u32 = 1 << 31;
const SIDE: u32 = 1 << 30;

/// The directions in the order in which they lie around a cell.
const RING: [usize; 8] = [0, 4, 1, 5, 2, 6, 3, 7];

/// Whether a square cell's open neighbours form one chain that shares an edge with it.
/// Without fences, closing or opening such a cell leaves all other cells connected as they were.
#[inline]
pub fn is_dispensable(around: u8) -> bool {
    const TABLE: [bool; 256] = {
        let mut table = [false; 256];
        let mut around = 0;
        while around < 256 {
            let (mut chains, mut at) = (0, 0);
            while at < 8 {
                chains += (around >> RING[at] & !(around >> RING[(at + 1) % 8])) & 1;
                at += 1;
            }
            table[around] = chains <= 1 && around & 0x0F != 0;
            around += 1;
        }
        table
    };
    TABLE[usize::from(around)]
}

pub struct Regions {
    /// The name of each cell's region; 0 for a wall.
    names: Vec<u32>,
    last_name: u32,
    /// How many cells the current edit has flooded. Past the size of the map, naming all anew is cheaper.
    work: usize,
}
heap_bytes!(Regions: names);

struct Flood {
    name: u32,
    first: Cell,
    /// The next cell to spread from; 0 at the end.
    front: Cell,
    last: Cell,
}

impl Regions {
    pub fn new(layer: &Layer) -> Result<Self> {
        let mut regions = Self { names: zeroed(layer.costs.len())?, last_name: 0, work: 0 };
        regions.rebuild(layer);
        Ok(regions)
    }

    #[inline]
    pub fn name(&self, cell: Cell) -> u32 {
        self.names[cell]
    }

    /// One cell of each region, as long as nothing has changed since [`Self::rebuild`].
    pub fn first_cells(&self, layer: &Layer) -> impl Iterator<Item = Cell> {
        layer.lattice.shape.whole().cells().filter(|&cell| self.name(cell) as Cell == cell)
    }

    /// Union-find in place: each cell points to an earlier one, and a region is named after its first cell.
    pub fn rebuild(&mut self, layer: &Layer) {
        let names = &mut self.names;
        let whole = layer.lattice.shape.whole();
        for cell in whole.cells() {
            let mut root = if layer.is_open(cell) { cell } else { 0 };
            names[cell] = root as u32;
            let offsets = layer.lattice.offsets(cell);
            for direction in directions(if root == 0 { 0 } else { layer.bonds(cell) }) {
                let mut other = cell.wrapping_add_signed(offsets[direction]);
                if other < cell {
                    while names[other] as Cell != other {
                        names[other] = names[names[other] as Cell];
                        other = names[other] as Cell;
                    }
                    names[root.max(other)] = root.min(other) as u32;
                    root = root.min(other);
                }
            }
        }
        whole.cells().for_each(|cell| names[cell] = names[names[cell] as Cell]);
        (self.last_name, self.work) = (names.len() as u32, 0);
    }

    /// Follows one cell's change: it opened, closed, or has other exits. [`Self::finish`] ends the edit.
    #[inline]
    pub fn mend(&mut self, layer: &Layer, cell: Cell) {
        let opened = layer.is_open(cell) && self.names[cell] == 0;
        let toggled = opened || !layer.is_open(cell);
        if toggled && layer.lattice.moves.is_square() && !layer.has_fences() && is_dispensable(layer.around[cell]) {
            let side = layer.around[cell].trailing_zeros() as usize;
            self.names[cell] = if opened { self.names[layer.lattice.neighbour(cell, side)] } else { 0 };
        } else if !self.is_overworked() {
            self.mend_by_floods(layer, cell, opened);
        }
    }

    #[inline]
    pub fn finish(&mut self, layer: &Layer) {
        if self.is_overworked() {
            self.rebuild(layer);
        }
        self.work = 0;
    }

    fn is_overworked(&self) -> bool {
        self.work > self.names.len() || self.last_name >= SIDE
    }

    fn mend_by_floods(&mut self, layer: &Layer, cell: Cell, opened: bool) {
        // Every step that the change adds or removes joins two of these cells.
        let mut seeds = [cell; 9];
        seeds[1..].copy_from_slice(&RING.map(|direction| layer.lattice.neighbour(cell, direction)));
        if opened {
            self.names[cell] = self.new_name();
        } else {
            if !layer.is_open(cell) {
                self.names[cell] = 0;
            }
            for (index, &seed) in seeds.iter().enumerate().filter(|&(_, &seed)| layer.is_open(seed)) {
                if let Some(&other) = seeds[..index].iter().rfind(|&&other| self.names[other] == self.names[seed]) {
                    self.race(layer, [seed, other]);
                }
            }
        }
        for seed in seeds.into_iter().filter(|&seed| layer.is_open(seed)) {
            for direction in directions(layer.bonds(seed)) {
                let other = layer.lattice.neighbour(seed, direction);
                if self.names[seed] != self.names[other] {
                    self.race(layer, [seed, other]);
                }
            }
        }
    }

    /// Floods from two cells in turn, each among the cells of its own name, until they meet or one ends.
    /// One that ends takes the other's name, or a new name if they had the same.
    fn race(&mut self, layer: &Layer, seeds: [Cell; 2]) {
        let marks = [FLOODED, FLOODED | SIDE];
        let mut floods = seeds.map(|seed| Flood { name: self.names[seed], first: seed, front: seed, last: seed });
        let may_meet = floods[0].name == floods[1].name;
        (self.names[seeds[0]], self.names[seeds[1]]) = marks.into();
        let mut side = 0;
        'race: loop {
            self.work += 1;
            let flood = &mut floods[side];
            for direction in directions(layer.bonds(flood.front)) {
                let next = layer.lattice.neighbour(flood.front, direction);
                if self.names[next] == flood.name {
                    self.names[next] = marks[side];
                    self.names[flood.last] |= next as u32;
                    flood.last = next;
                } else if may_meet && self.names[next] & (FLOODED | SIDE) == marks[1 - side] {
                    break 'race;
                }
            }
            flood.front = (self.names[flood.front] % SIDE) as Cell;
            if flood.front == 0 {
                floods[side].name = if may_meet { self.new_name() } else { floods[1 - side].name };
                break;
            }
            side = 1 - side;
        }
        for Flood { name, first: mut cell, .. } in floods {
            while cell != 0 {
                cell = (std::mem::replace(&mut self.names[cell], name) % SIDE) as Cell;
            }
        }
    }

    fn new_name(&mut self) -> u32 {
        self.last_name += 1;
        self.last_name
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Point, Rect, Rules, Shape, Terrain};

    #[test]
    fn names_start_again_before_they_run_out() {
        let shape = Shape::new(Rect::new(0, 0, 3, 1)).unwrap();
        let [left, middle, right] = [0, 1, 2].map(|x| shape.cell(Point::new(x, 0)).unwrap());
        let mut terrain = Terrain::new(shape, &[1, 1, 1]).unwrap();
        let mut layer = Layer::new(&terrain, Rules::default()).unwrap();
        let mut regions = Regions::new(&layer).unwrap();
        regions.last_name = SIDE - 3;
        for value in [0, 1].repeat(5) {
            terrain.set_values(shape.single(middle), &[value]);
            layer.update_costs(&terrain, shape.single(middle), |layer, cell| regions.mend(layer, cell));
            regions.finish(&layer);
            assert_eq!(regions.name(left) == regions.name(right), value == 1);
        }
        assert!(regions.last_name < 100);
    }
}
