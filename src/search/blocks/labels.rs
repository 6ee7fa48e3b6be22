//! The best known cost of each cell. Only the blocks that a search comes to take memory.

use crate::Result;
use crate::grid::{
    Cell, Chart, Cost, DIAGONAL, Direction, MAX_LINK_COST, Moves, PITCH, SIDE, STRAIGHT, Spot, UNLIMITED, View,
    directions, opposite,
};
use crate::memory::{Grow, HeapBytes, zeroed};
use crate::search::sweep::{Lane, Metric, Row, Tile, vectorized};

#[derive(Clone, Copy, Default)]
#[repr(C, align(64))]
pub struct Slot<T> {
    pub tile: Tile<T>,
    /// The block's top and left rim, as the blocks on both sides last left them.
    pub rims: [Row<T>; 2],
}

#[derive(Default)]
pub struct Labels<T> {
    /// For each block, twice the number of its slot, counted from 1, plus 1 once its tile is filled in. 0 for none.
    directory: Vec<u32>,
    /// The block of each slot in use. The slots beyond are left from earlier searches.
    blocks: Vec<u32>,
    pub slots: Vec<Slot<T>>,
}

impl<T> HeapBytes for Labels<T> {
    fn heap_bytes(&self) -> usize {
        self.directory.heap_bytes() + self.blocks.heap_bytes() + self.slots.heap_bytes()
    }
}

impl<T: Lane> Labels<T> {
    /// Forgets every cost, for a map of so many blocks.
    pub fn reset(&mut self, block_count: usize) -> Result<()> {
        self.clear();
        self.hold(block_count, 0)
    }

    pub fn clear(&mut self) {
        self.blocks.drain(..).for_each(|block| self.directory[block as usize] = 0);
    }

    /// Makes room for so many slots on a map of so many blocks.
    pub fn hold(&mut self, block_count: usize, slots: usize) -> Result<()> {
        if self.directory.len() < block_count {
            self.blocks.clear();
            self.directory = zeroed(block_count)?;
        }
        self.blocks.try_hold(slots)?;
        Ok(self.slots.try_reserve_exact(slots.saturating_sub(self.slots.len()))?)
    }

    /// Becomes a copy of `other`, for which it has [room](Self::hold).
    pub fn copy_from(&mut self, other: &Self) {
        self.clear();
        self.blocks.extend_from_slice(&other.blocks);
        self.blocks.iter().for_each(|&block| self.directory[block as usize] = other.directory[block as usize]);
        self.slots.clear();
        self.slots.extend_from_slice(&other.slots[..other.blocks.len()]);
    }

    pub fn blocks(&self) -> &[u32] {
        &self.blocks
    }

    /// The blocks whose tiles are filled in, in order.
    pub fn filled_blocks(&self) -> impl Iterator<Item = usize> + Clone {
        let (first, last) = (self.blocks.iter().min().unwrap_or(&1), self.blocks.iter().max().unwrap_or(&0));
        (*first as usize..=*last as usize).filter(|&block| self.find_filled(block).is_some())
    }

    #[inline]
    pub fn find(&self, block: usize) -> Option<usize> {
        (*self.directory.get(block)? as usize / 2).checked_sub(1)
    }

    /// The slot of a block whose tile is filled in.
    #[inline]
    pub fn find_filled(&self, block: usize) -> Option<usize> {
        self.directory.get(block).filter(|&entry| entry % 2 == 1).map(|&entry| entry as usize / 2 - 1)
    }

    /// The block's slot, which is made if it has none.
    #[inline]
    pub fn slot(&mut self, block: usize) -> Result<usize> {
        if let Some(slot) = self.find(block) {
            return Ok(slot);
        }
        let slot = self.blocks.len();
        if slot == self.slots.len() {
            self.grow()?;
        }
        self.blocks.try_push(block as u32)?;
        self.directory[block] = 2 * (slot as u32 + 1);
        self.slots[slot].rims = [[T::FAR; SIDE]; 2];
        Ok(slot)
    }

    #[cold]
    fn grow(&mut self) -> Result<()> {
        if self.slots.len() == self.slots.capacity() {
            let count = self.directory.len();
            self.hold(count, (2 * self.slots.len()).max(16).min(count))?;
        }
        self.slots.push(Slot::default());
        Ok(())
    }

    /// Notes that the tile of a block with a slot is about to be filled in. Tells whether it was not yet.
    #[inline]
    pub fn begin_filling(&mut self, block: usize) -> bool {
        let is_new = self.directory[block] % 2 == 0;
        self.directory[block] |= 1;
        is_new
    }

    /// [`UNLIMITED`] where none is known.
    #[inline]
    pub fn cost(&self, spot: Spot) -> Cost {
        self.find_filled(spot.block).map_or(UNLIMITED, |slot| self.cost_in(slot, spot))
    }

    /// The same, for a spot whose block is known to be in this filled `slot`.
    #[inline]
    pub fn cost_in(&self, slot: usize, at: Spot) -> Cost {
        let cost = self.slots[slot].tile[at.y % SIDE][at.x % SIDE];
        if cost < T::FAR { cost.into() } else { UNLIMITED }
    }

    /// Forgets the cost of a cell, or with a `cost` puts it back.
    pub fn overwrite(&mut self, chart: &Chart, cell: Cell, cost: Cost) {
        let cost = if cost == UNLIMITED { T::FAR } else { T::saturating(cost) };
        for Spot { block, x, y } in chart.spots(cell) {
            if let Some(slot) = self.find(block).map(|slot| &mut self.slots[slot]) {
                slot.tile[y][x] = cost;
                for (rim, along) in [(0, x), (1, y)].into_iter().filter(|&(rim, _)| [y, x][rim] == 0) {
                    slot.rims[rim][along] = cost;
                }
            }
        }
    }

    /// Whether some cost is so high that one more step could have passed for "not reached".
    pub fn may_have_overflowed(&self) -> bool {
        self.blocks.iter().any(|&block| self.is_near_overflow(block as usize))
    }

    pub fn is_near_overflow(&self, block: usize) -> bool {
        let dearest_step = (255 * DIAGONAL).max(Cost::from(MAX_LINK_COST) * STRAIGHT);
        let high = T::FAR - T::saturating(dearest_step);
        self.find_filled(block).is_some_and(|slot| {
            let costs = self.slots[slot].tile.as_flattened();
            vectorized!(costs.iter().filter(|&&cost| cost >= high && cost < T::FAR).count() > 0)
        })
    }

    pub fn costs<'a>(&'a self, view: View<'a>, metric: Metric) -> Costs<'a, T> {
        Costs { labels: self, view, is_backward: metric == Metric::Backward }
    }
}

/// A reached cell, with what it takes to look at its neighbours quickly.
#[derive(Clone, Copy)]
pub struct Cursor<'a, T> {
    pub cell: Cell,
    pub cost: Cost,
    spot: Spot,
    tile: &'a Tile<T>,
}

/// The labels, read as ways back to the sources.
#[derive(Clone, Copy)]
pub struct Costs<'a, T> {
    pub labels: &'a Labels<T>,
    pub view: View<'a>,
    pub is_backward: bool,
}

impl<'a, T: Lane> Costs<'a, T> {
    pub fn of(&self, cell: Cell) -> Cost {
        self.labels.cost(self.view.layer.chart.home(cell))
    }

    /// `None` for a cell that has not been reached.
    pub fn cursor(&self, cell: Cell) -> Option<Cursor<'a, T>> {
        self.cursor_at(cell, self.view.layer.chart.home(cell))
    }

    #[inline]
    fn cursor_at(&self, cell: Cell, spot: Spot) -> Option<Cursor<'a, T>> {
        let tile = &self.labels.slots[self.labels.find_filled(spot.block)?].tile;
        Some(tile[spot.y][spot.x]).filter(|&cost| cost < T::FAR).map(|cost| Cursor {
            cell,
            cost: cost.into(),
            spot,
            tile,
        })
    }

    /// The directions of the neighbours that a sweep could have come from.
    #[inline]
    pub fn ways_in(&self, cell: Cell) -> u8 {
        if self.is_backward { self.view.steps_from(cell) } else { self.view.steps_into(cell) }
    }

    /// The neighbour in one of the [ways in](Self::ways_in), if coming from there costs no more than `at` does.
    #[inline]
    pub fn parent(&self, at: &Cursor<'a, T>, way: Direction) -> Option<Cursor<'a, T>> {
        let layer = self.view.layer;
        let (cell, (right, down)) =
            (layer.lattice.neighbour(at.cell, way), Moves::Eight.vector(layer.chart.charted[way]));
        let (x, y) = (at.spot.x.wrapping_add(right as usize), at.spot.y.wrapping_add(down as usize));
        let parent = if x | y <= PITCH {
            Cursor { cell, cost: at.tile[y][x].into(), spot: Spot { y, x, ..at.spot }, ..*at }
        } else {
            self.cursor(cell)?
        };
        let price = self.view.entry_cost(if self.is_backward { cell } else { at.cell }, opposite(way));
        (parent.cost + price <= at.cost).then_some(parent)
    }

    /// Those of the ways in that may lead to a [parent](Self::parent), found without a branch on each.
    #[inline]
    pub fn likely_ways_in(&self, at: &Cursor<'a, T>) -> u8 {
        let (layer, Spot { x, y, .. }) = (self.view.layer, at.spot);
        if self.is_backward || !(1..PITCH).contains(&x) || !(1..PITCH).contains(&y) || !layer.lattice.moves.is_square()
        {
            return self.ways_in(at.cell);
        }
        let ground = Cost::from(layer.costs[at.cell]);
        let is_low_enough = |way: Direction| {
            let (right, down) = Moves::Eight.vector(way);
            at.tile[y.wrapping_add(down as usize)][x.wrapping_add(right as usize)].into()
                + ground * layer.lattice.lengths[way / 4 * 4]
                <= at.cost
        };
        (0..8).fold(0, |ways, way| ways | u8::from(is_low_enough(way)) << way) & self.ways_in(at.cell)
    }

    pub fn has_parent_step(&self, at: &Cursor<'a, T>) -> bool {
        directions(self.ways_in(at.cell)).any(|way| self.parent(at, way).is_some())
    }

    /// The far ends and costs of the links by which coming to `at` costs no more than it does.
    pub fn parent_links(&self, at: &Cursor<'a, T>) -> impl Iterator<Item = (Cell, Cost)> {
        self.view.open_links(at.cell, !self.is_backward).filter(|&(other, cost)| self.of(other) + cost <= at.cost)
    }
}
