//! The map, stored block by block.

use std::iter;

use super::Tile;
use crate::Result;
use crate::grid::{Cell, Change, Derived, Layer, Links, SIDE, Spot, exits};
use crate::memory::{copied, heap_bytes, prefetch, zeroed};

/// One bit for each cell of a block, row by row.
type Marks = [u64; SIDE * SIDE / 64];

pub struct Tiles {
    /// Squares off the map are walls.
    pub costs: Vec<Tile<u8>>,
    /// The cells that lack an exit or have tolls, in every block that holds them.
    fenced: Vec<Marks>,
    /// The cells at which a link begins or ends, in their home block.
    linked: Vec<Marks>,
}
heap_bytes!(Tiles: costs, fenced, linked);

impl Tiles {
    pub fn new(layer: &Layer, links: &Links) -> Result<Self> {
        let count = layer.chart.block_count();
        let mut tiles = Self { costs: zeroed(count)?, fenced: zeroed(count)?, linked: zeroed(count)? };
        tiles.follow(layer, Change::Everything);
        layer
            .fenced()
            .chain(layer.tolled())
            .for_each(|cell| tiles.follow(layer, Change::Exits { cell, has_fallen: false }));
        for cell in links.all().iter().flat_map(|link| [link.from(), link.to()]) {
            tiles.follow(layer, Change::Link { cell, is_linked: true });
        }
        Ok(tiles)
    }

    pub fn try_clone(&self) -> Result<Self> {
        Ok(Self { costs: copied(&self.costs)?, fenced: copied(&self.fenced)?, linked: copied(&self.linked)? })
    }

    #[inline]
    pub fn prefetch_block(&self, block: usize) {
        // A tile may begin anywhere in a cache line.
        for row in [0, 4, 8, 12, 15] {
            prefetch(self.costs.as_flattened(), block * SIDE + row);
        }
    }

    #[inline]
    pub fn fenced(&self, block: usize) -> impl Iterator<Item = Spot> + use<> {
        marked(self.fenced[block], block)
    }

    #[inline]
    pub fn linked(&self, block: usize) -> impl Iterator<Item = Spot> + use<> {
        marked(self.linked[block], block)
    }

    fn copy_costs(&mut self, layer: &Layer) {
        let (chart, whole) = (&layer.chart, layer.lattice.shape.whole());
        if !layer.lattice.moves.is_square() {
            for cell in whole.cells() {
                chart.spots(cell).for_each(|spot| self.costs[spot.block][spot.y][spot.x] = layer.costs[cell]);
            }
            return;
        }
        for (block, tile) in self.costs.iter_mut().enumerate() {
            for (row, cells) in tile.iter_mut().zip(chart.area(block).rows()) {
                row[..cells.len()].copy_from_slice(&layer.costs[cells]);
            }
        }
    }

    /// Panics unless the tiles are those of the map.
    pub fn validate(&self, layer: &Layer, links: &Links) {
        let is_marked = |marks: &[Marks], spot: Spot| marked(marks[spot.block], spot.block).any(|other| other == spot);
        for cell in layer.lattice.shape.whole().cells() {
            assert_eq!(is_marked(&self.linked, layer.chart.home(cell)), links.touch(cell));
            for spot in layer.chart.spots(cell) {
                assert_eq!(layer.chart.cell(spot), cell);
                assert_eq!(self.costs[spot.block][spot.y][spot.x], layer.costs[cell]);
                assert_eq!(is_marked(&self.fenced, spot), has_edges(layer, cell));
            }
        }
    }
}

impl Derived for Tiles {
    #[inline]
    fn prefetch(&self, layer: &Layer, cell: Cell) {
        let Spot { block, y, .. } = layer.chart.home(cell);
        prefetch(&self.costs[block], y);
    }

    #[inline]
    fn follow(&mut self, layer: &Layer, change: Change) {
        let chart = &layer.chart;
        match change {
            Change::Cost { cell, .. } => {
                chart.spots(cell).for_each(|spot| self.costs[spot.block][spot.y][spot.x] = layer.costs[cell]);
            }
            Change::Exits { cell, .. } | Change::Tolls { cell, .. } => {
                chart.spots(cell).for_each(|spot| mark(&mut self.fenced, spot, has_edges(layer, cell)));
            }
            Change::Link { cell, is_linked } => mark(&mut self.linked, chart.home(cell), is_linked),
            Change::Everything => self.copy_costs(layer),
        }
    }
}

fn has_edges(layer: &Layer, cell: Cell) -> bool {
    layer.exits(cell) != exits::ALL || layer.tolls(cell).is_some()
}

fn mark(marks: &mut [Marks], spot: Spot, value: bool) {
    let index = spot.y * SIDE + spot.x;
    let word = &mut marks[spot.block][index / 64];
    *word = *word & !(1 << (index % 64)) | u64::from(value) << (index % 64);
}

#[inline]
fn marked(mut marks: Marks, block: usize) -> impl Iterator<Item = Spot> {
    iter::from_fn(move || {
        let word = marks.iter().position(|&word| word != 0)?;
        let index = word * 64 + marks[word].trailing_zeros() as usize;
        marks[word] &= marks[word] - 1;
        Some(Spot { block, x: index % SIDE, y: index / SIDE })
    })
}
