//! Tables of each cell's cost from or to a few far-flung landmarks. The difference between two cells bounds the cost
//! between them from below (Goldberg and Harrelson, 2005), which is a far better estimate on weighted maps than distance.

mod bounds;
mod format;
mod levelled;
mod places;
mod surveyor;

pub use bounds::Bounds;

use crate::grid::Cell;
use crate::memory::heap_bytes;
use format::Format;
use places::Places;

pub struct Survey {
    /// An entry counts down from its greatest value at the landmark, so 0 stands for out of reach.
    /// Spare bytes at the end keep every read in bounds.
    bytes: Vec<u8>,
    /// Where the entries begin, so that no cell's interleaved ones lie across two cache lines.
    first: usize,
    places: Places,
    format: Format,
    /// Whether paths cost on average 2% more than the plain distance says. If not, the survey adds little to that.
    pub is_winding: bool,
}
heap_bytes!(Survey: bytes, places);

impl Survey {
    /// Where a table's entry for the first place is.
    #[inline]
    fn table_start(&self, table: usize) -> usize {
        self.first + table * self.format.width * if self.format.is_interleaved { 1 } else { self.places.count }
    }

    /// How far an open cell's entry is from the start of its table.
    #[inline]
    fn offset(&self, cell: Cell) -> usize {
        self.places.of(cell) * self.format.place_bytes()
    }
}

/// The bits of `mask` in the eight bytes from `offset`.
#[inline]
fn read(bytes: &[u8], offset: usize, mask: u64) -> i64 {
    (u64::from_le(bytemuck::pod_read_unaligned(&bytes[offset..offset + 8])) & mask) as i64
}
