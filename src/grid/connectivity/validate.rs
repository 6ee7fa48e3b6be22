//! Checks the regions against a plain flood, cell by cell.

use super::Regions;
use crate::grid::{Bits, Cell, Layer, directions};
use crate::memory::Grow;

const MEMORY: &str = "memory to validate with";

impl Regions {
    /// Panics unless the names, edges and gates are those that the layer's cells call for.
    pub fn validate(&self, layer: &Layer) {
        self.validate_names(layer);
        self.validate_pieces(layer);
    }

    fn validate_names(&self, layer: &Layer) {
        let (mut seen, mut stack, mut names) = (Bits::new(layer.costs.len()).expect(MEMORY), Vec::new(), Vec::new());
        for first in layer.lattice.shape.whole().cells() {
            let name = self.name(layer, first);
            assert_eq!(name != 0, layer.is_open(first), "only a wall has the name 0");
            if name == 0 || seen.get(first) {
                continue;
            }
            names.try_push(name).expect(MEMORY);
            stack.try_push(first).expect(MEMORY);
            while let Some(cell) = stack.pop() {
                assert_eq!(self.name(layer, cell), name, "a region has two names");
                for next in bonded(layer, cell) {
                    if !seen.get(next) {
                        seen.set(next, true);
                        stack.try_push(next).expect(MEMORY);
                    }
                }
            }
        }
        names.sort_unstable();
        assert!(names.is_sorted_by(|a, b| a < b), "two regions share a name");
    }

    fn validate_pieces(&self, layer: &Layer) {
        let (pieces, fresh) = (&self.pieces, Self::new(layer).expect(MEMORY).pieces);
        for block in 0..pieces.blocks.count() {
            assert_eq!(pieces.of(block).len(), fresh.of(block).len(), "a block has the wrong number of pieces");
            assert_eq!(pieces.edges(block).count(), fresh.edges(block).count(), "a block has a stale edge");
            assert_eq!(pieces.gated.get(block), fresh.gated.get(block), "a block's gates are stale");
        }
        for cell in layer.lattice.shape.whole().cells().filter(|&cell| layer.is_open(cell)) {
            let piece = pieces.at(cell);
            for next in bonded(layer, cell).map(|next| pieces.at(next)) {
                assert!(next == piece || pieces.neighbours(piece).any(|far| far == next), "a bond has no edge");
            }
        }
    }
}

fn bonded(layer: &Layer, cell: Cell) -> impl Iterator<Item = Cell> {
    directions(layer.bonds(cell)).map(move |direction| layer.lattice.neighbour(cell, direction))
}
