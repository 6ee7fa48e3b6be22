//! Carries the tables round a map that wraps. Each table also holds the distance of every port of the seam.
//! Fences and corners are left out there, which only lowers the bounds.

use std::ops::Range;

use super::Alt;
use crate::grid::{Cost, Layer, Port, SIDE, directions};
use crate::search::sweep::{FAR, Metric, Tile, saturating};

impl Alt {
    /// Where a table's distances for some ports are.
    pub(super) fn port_slots(layer: &Layer, table: usize, ports: Range<usize>) -> Range<usize> {
        let first = table * layer.chart.seam.ports.len();
        first + ports.start..first + ports.end
    }

    /// Empties `tile`, apart from the distances of the block's ports.
    pub(super) fn load_ports(&self, layer: &Layer, table: usize, block: usize, tile: &mut Tile<u32>) {
        let seam = &layer.chart.seam;
        let distances = &self.ports[Self::port_slots(layer, table, 0..seam.ports.len())];
        *tile = [[FAR; SIDE]; SIDE];
        for number in seam.of(block) {
            let port = &seam.ports[number];
            let offers = self.crossings(layer, port).map(|(other, price)| distances[other] + price);
            tile[port.home.y][port.home.x] = offers.fold(distances[number], u32::min);
        }
    }

    /// Takes the ports' distances from a settled `tile`, and queues the blocks beyond the seam that gain from them.
    pub(super) fn store_ports(&mut self, layer: &Layer, table: usize, block: usize, tile: &Tile<u32>) {
        let (seam, first) = (&layer.chart.seam, Self::port_slots(layer, table, 0..0).start);
        for number in seam.of(block) {
            let (port, mut gains) = (&seam.ports[number], [None; 8]);
            let distance = tile[port.home.y][port.home.x];
            self.ports[first + number] = distance;
            for (gain, (other, price)) in gains.iter_mut().zip(self.crossings(layer, port)) {
                *gain = (distance + price < self.ports[first + other]).then_some(seam.ports[other].home.block);
            }
            gains.into_iter().flatten().for_each(|block| self.queue.push(block, distance.into(), 0));
        }
    }

    /// The ports that a step joins to this one, each with the step's price.
    fn crossings(&self, layer: &Layer, port: &Port) -> impl Iterator<Item = (usize, u32)> {
        let lowest = |port: &Port| self.lowest[port.home.block][port.home.y][port.home.x];
        directions(port.ways).filter_map(move |way| {
            let other = port.partners[way] as usize;
            let costs = [lowest(port), lowest(&layer.chart.seam.ports[other])];
            let price: Cost = Metric::symmetric_price(costs, layer.lattice.lengths[way], self.stretch);
            (!costs.contains(&0)).then_some((other, saturating(price)))
        })
    }
}
