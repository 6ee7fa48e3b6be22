//! Regions: the sets of cells joined by two-way steps, kept up to date without allocating.
//!
//! An edit that may split or join regions floods both sides in turn and renames the one that ends first
//! (Even and Shiloach, 1981), so it costs in proportion to the smaller side, or to the detour.

use std::mem;

use super::{Cell, Layer, Moves, directions};
use crate::Result;
use crate::memory::{heap_bytes, zeroed};

/// While a flood holds a group, the group's name is this bit, the flood's side and the next group in its queue.
const FLOODED: u32 = 1 << 31;
const SIDE: u32 = 1 << 30;

/// The directions in the order in which they lie around a cell.
const RING: [usize; 8] = [0, 4, 1, 5, 2, 6, 3, 7];

/// Whether a square cell's open neighbours form one chain that shares an edge with it.
/// Without fences, closing or opening such a cell leaves all other cells connected as they were.
#[inline]
fn is_dispensable(around: u8) -> bool {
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
    /// The name of each group's region; 0 if the group is all walls.
    names: Vec<u32>,
    /// A cell's group is its index shifted by this. Two open cells side by side are always joined, unless fences
    /// or a staggered layout can part them, so a group is usually a pair, which halves the memory.
    shift: u32,
    last_name: u32,
    /// How many groups the current edit has flooded. Past the size of the map, naming all anew is cheaper.
    work: usize,
}
heap_bytes!(Regions: names);

struct Flood {
    name: u32,
    first: usize,
    /// The next group to spread from; 0 at the end.
    front: usize,
    last: usize,
}

impl Regions {
    pub fn new(layer: &Layer) -> Result<Self> {
        let shift = Self::shift_for(layer);
        let mut regions = Self { names: zeroed((layer.costs.len() >> shift) + 1)?, shift, last_name: 0, work: 0 };
        regions.rebuild(layer);
        Ok(regions)
    }

    fn shift_for(layer: &Layer) -> u32 {
        let rows_are_joined = !matches!(layer.lattice.moves, Moves::Staggered(stagger) | Moves::StaggeredCorners(stagger) if stagger.shifts_rows());
        u32::from(rows_are_joined && !layer.takes_fences())
    }

    /// Must follow [`Layer::reserve_exits`] before a fence is set.
    pub fn reserve_exits(&mut self, layer: &Layer) -> Result<()> {
        if self.shift != Self::shift_for(layer) {
            *self = Self::new(layer)?;
        }
        Ok(())
    }

    /// 0 for a wall.
    #[inline]
    pub fn name(&self, layer: &Layer, cell: Cell) -> u32 {
        if layer.is_open(cell) { self.names[cell >> self.shift] } else { 0 }
    }

    /// One cell of each region, as long as nothing has changed since [`Self::rebuild`].
    pub fn first_cells(&self, layer: &Layer) -> impl Iterator<Item = Cell> {
        let roots = (1..self.names.len()).filter(|&group| self.names[group] as usize == group);
        roots.filter_map(|group| open_cells(layer, group, self.shift).next())
    }

    /// Union-find in place: each group points to an earlier one, and a region is named after its first group.
    pub fn rebuild(&mut self, layer: &Layer) {
        let (names, shift) = (&mut self.names, self.shift);
        names.fill(0);
        let mut root = 0;
        for row in layer.lattice.shape.whole().rows() {
            for cell in row.filter(|&cell| layer.is_open(cell)) {
                let group = cell >> shift;
                if names[group] == 0 {
                    (names[group], root) = (group as u32, group);
                }
                let offsets = layer.lattice.offsets(cell);
                for offset in
                    directions(layer.bonds(cell)).map(|direction| offsets[direction]).filter(|&offset| offset < 0)
                {
                    let mut other = cell.wrapping_add_signed(offset) >> shift;
                    while names[other] as usize != other {
                        names[other] = names[names[other] as usize];
                        other = names[other] as usize;
                    }
                    names[root.max(other)] = root.min(other) as u32;
                    root = root.min(other);
                }
            }
        }
        (0..names.len()).for_each(|group| names[group] = names[names[group] as usize]);
        (self.last_name, self.work) = (names.len() as u32, 0);
    }

    /// Follows a cell that has just opened or closed. [`Self::finish`] ends the edit.
    #[inline]
    pub fn toggle(&mut self, layer: &Layer, cell: Cell) {
        let (group, around) = (cell >> self.shift, layer.around[cell]);
        let is_harmless = layer.lattice.moves.is_square() && !layer.has_fences() && is_dispensable(around);
        if open_cells(layer, group, self.shift).all(|other| other == cell) {
            self.names[group] = match (layer.is_open(cell), is_harmless) {
                (false, _) => 0,
                (true, true) => {
                    self.names[layer.lattice.neighbour(cell, around.trailing_zeros() as usize) >> self.shift]
                }
                (true, false) => self.new_name(),
            };
        }
        if !is_harmless {
            self.mend(layer, cell, !layer.is_open(cell));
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
        self.work > self.names.len() || self.last_name >= SIDE / 2
    }

    /// Follows a change to the steps at and beside a cell. [`Self::finish`] ends the edit.
    pub fn mend(&mut self, layer: &Layer, cell: Cell, may_split: bool) {
        if self.is_overworked() {
            return;
        }
        // Every step that the change adds or removes joins two of these cells.
        let mut seeds = [cell; 9];
        seeds[1..].copy_from_slice(&RING.map(|direction| layer.lattice.neighbour(cell, direction)));
        for (index, &seed) in seeds.iter().enumerate().filter(|&(_, &seed)| may_split && layer.is_open(seed)) {
            if let Some(&other) =
                seeds[..index].iter().rfind(|&&other| self.name(layer, other) == self.name(layer, seed))
            {
                self.race(layer, [seed, other]);
            }
        }
        for seed in seeds.into_iter().filter(|&seed| layer.is_open(seed)) {
            for direction in directions(layer.bonds(seed)) {
                let other = layer.lattice.neighbour(seed, direction);
                if self.name(layer, seed) != self.name(layer, other) {
                    self.race(layer, [seed, other]);
                }
            }
        }
    }

    /// Floods from two cells in turn, each among the groups of its own name, until they meet or one ends.
    /// One that ends takes the other's name, or a new name if they had the same.
    fn race(&mut self, layer: &Layer, seeds: [Cell; 2]) {
        let (marks, shift) = ([FLOODED, FLOODED | SIDE], self.shift);
        let seeds = seeds.map(|cell| cell >> shift);
        if seeds[0] == seeds[1] {
            return;
        }
        let mut floods = seeds.map(|seed| Flood { name: self.names[seed], first: seed, front: seed, last: seed });
        let may_meet = floods[0].name == floods[1].name;
        (self.names[seeds[0]], self.names[seeds[1]]) = marks.into();
        let mut side = 0;
        'race: loop {
            self.work += 1;
            let flood = &mut floods[side];
            for cell in open_cells(layer, flood.front, shift) {
                let offsets = layer.lattice.offsets(cell);
                for next in
                    directions(layer.bonds(cell)).map(|direction| cell.wrapping_add_signed(offsets[direction]) >> shift)
                {
                    if self.names[next] == flood.name {
                        self.names[next] = marks[side];
                        self.names[flood.last] |= next as u32;
                        flood.last = next;
                    } else if may_meet && self.names[next] & (FLOODED | SIDE) == marks[1 - side] {
                        break 'race;
                    }
                }
            }
            flood.front = (self.names[flood.front] % SIDE) as usize;
            if flood.front == 0 {
                floods[side].name = if may_meet { self.new_name() } else { floods[1 - side].name };
                break;
            }
            side = 1 - side;
        }
        for Flood { name, first: mut group, .. } in floods {
            while group != 0 {
                group = (mem::replace(&mut self.names[group], name) % SIDE) as usize;
            }
        }
    }

    fn new_name(&mut self) -> u32 {
        self.last_name += 1;
        self.last_name
    }
}

#[inline]
fn open_cells(layer: &Layer, group: usize, shift: u32) -> impl Iterator<Item = Cell> {
    (group << shift..(group + 1) << shift).filter(|&cell| layer.is_open(cell))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Point, Rect, Rules, Shape, Terrain};

    #[test]
    fn names_start_again_before_they_run_out() {
        let shape = Shape::new(Rect::new(0, 0, 3, 1)).unwrap();
        let [left, middle, right] = [0, 1, 2].map(|x| shape.cell(Point::new(x, 0)).unwrap());
        let mut layer = Layer::new(&Terrain::new(shape), Rules::default(), &mut [1; 3].chunks(3)).unwrap();
        let mut regions = Regions::new(&layer).unwrap();
        regions.last_name = SIDE / 2 - 3;
        for value in [0, 1].repeat(5) {
            layer.update_costs(shape.single(middle), &[value], |layer, cell| regions.toggle(layer, cell));
            regions.finish(&layer);
            assert_eq!(regions.name(&layer, left) == regions.name(&layer, right), value == 1);
        }
        assert!(regions.last_name < 100);
    }
}
