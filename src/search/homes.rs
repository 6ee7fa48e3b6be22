//! The targets of a search, sorted into their home blocks.

use super::Target;
use crate::Result;
use crate::grid::{Chart, SIDE, Spot};
use crate::memory::{Grow, heap_bytes};

/// ```text
/// 63      40 39  36 35  32 31                0
/// |  block  |  y   |  x   | the target's number |
/// ```
type Home = u64;

#[derive(Default)]
pub struct Homes {
    sorted: Vec<Home>,
}
heap_bytes!(Homes: sorted);

#[inline]
fn unpack(home: Home) -> (Spot, usize) {
    let square = (home >> 32) as usize;
    (Spot { block: square / (SIDE * SIDE), y: square / SIDE % SIDE, x: square % SIDE }, home as u32 as usize)
}

impl Homes {
    pub fn set(&mut self, chart: &Chart, targets: &[Target]) -> Result<()> {
        self.sorted.clear();
        self.sorted.try_hold(targets.len())?;
        self.sorted.extend(targets.iter().zip(0..).map(|(target, number): (_, Home)| {
            let Spot { block, y, x } = chart.home(target.cell);
            (((block * SIDE + y) * SIDE + x) as Home) << 32 | number
        }));
        self.sorted.sort_unstable();
        Ok(())
    }

    /// The spot and the number of each target in a block.
    #[inline]
    pub fn within(&self, block: usize) -> impl Iterator<Item = (Spot, usize)> {
        let first = self.sorted.partition_point(|&home| unpack(home).0.block < block);
        self.sorted[first..].iter().map(|&home| unpack(home)).take_while(move |(spot, _)| spot.block == block)
    }

    /// The blocks that hold any.
    pub fn blocks(&self) -> impl Iterator<Item = usize> {
        self.sorted.chunk_by(|&a, &b| unpack(a).0.block == unpack(b).0.block).map(|homes| unpack(homes[0]).0.block)
    }
}
