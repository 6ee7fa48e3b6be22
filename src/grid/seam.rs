//! Where a map wraps: the steps that lie in no block of the chart, since they cross from one side to the other.

use std::ops::Range;

use super::{Cell, Chart, Spot, directions, exits, mask};
use crate::Result;
use crate::memory::{Grow, heap_bytes, zeroed};

/// A cell that has such steps.
#[derive(Clone, Copy)]
pub struct Port {
    pub cell: Cell,
    pub home: Spot,
    /// The steps that cross the seam, or that pass a cell beyond it.
    pub ways: u8,
    /// The number of the port at which each of them ends.
    pub partners: [u32; 8],
}

#[derive(Default)]
pub struct Seam {
    /// Sorted by their blocks, and within each by their cells.
    pub ports: Vec<Port>,
    /// Where each block's ports end. Empty if the map does not wrap.
    ends: Vec<u32>,
}
heap_bytes!(Seam: ports, ends);

impl Seam {
    pub fn new(chart: &Chart) -> Result<Self> {
        let (lattice, moves) = (&chart.lattice, chart.lattice.moves);
        if !lattice.shape.wraps() {
            return Ok(Self::default());
        }
        let (mut found, mut ends) = (Vec::new(), zeroed::<u32>(chart.block_count())?);
        lattice.shape.for_each_outer_cell(|cell| {
            let crossings = lattice.crossings(cell);
            let passes = |&corner: &usize| moves.sides(corner).iter().any(|side| crossings >> side & 1 != 0);
            let corners = mask(directions(!moves.edges()).filter(passes));
            let ends_on_the_map = |&way: &usize| lattice.displaced(cell, moves.vector(way)).is_some();
            let ways = directions((crossings | corners) & lattice.steps(exits::ALL)).filter(ends_on_the_map);
            let port = Port { cell, home: chart.home(cell), ways: mask(ways), partners: [0; 8] };
            ends[port.home.block] += u32::from(port.ways != 0);
            if port.ways == 0 { Ok(()) } else { found.try_push(port) }
        })?;
        // A counting sort: each block's number runs from its first port to its end.
        ends.iter_mut().fold(0, |first, count| first + std::mem::replace(count, first));
        let mut ports = crate::memory::copied(&found)?;
        for port in found {
            ports[ends[port.home.block] as usize] = port;
            ends[port.home.block] += 1;
        }
        let mut seam = Self { ports, ends };
        for number in 0..seam.ports.len() {
            for way in directions(seam.ports[number].ways) {
                let cell = lattice.neighbour(seam.ports[number].cell, way);
                let others = seam.of(chart.home(cell).block);
                let partner = others.start + seam.ports[others].partition_point(|port| port.cell < cell);
                seam.ports[number].partners[way] = partner as u32;
            }
        }
        Ok(seam)
    }

    /// The numbers of the ports whose home is `block`.
    #[inline]
    pub fn of(&self, block: usize) -> Range<usize> {
        let end = |block: usize| self.ends.get(block).map_or(0, |&end| end as usize);
        end(block.wrapping_sub(1))..end(block)
    }
}
