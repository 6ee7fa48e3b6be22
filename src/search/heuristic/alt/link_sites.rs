//! Landmarks at the ends of links, for maps with floors. The bounds on the walks to and from such an end are exact.
//! A trip to another floor then goes straight to the best stairs, and searches only from there on.

use super::measure::{Stage, read_rims};
use super::{Alt, Size};
use crate::Result;
use crate::grid::{Layer, SIDE, Spot};
use crate::search::sweep::{FAR, Tiles};
use crate::thresholds::{BLOCKS_SEEN_PER_VISIT, LANDMARKS_AT_LINKS};

impl Alt {
    /// Tables that are still to be [measured](Self::catch_up).
    pub fn at_links(layer: &Layer) -> Result<Self> {
        let alt = Self::new(layer, Size { for_blocks: LANDMARKS_AT_LINKS, for_jps: 0 })?;
        Ok(Self { is_at_links: true, ..alt })
    }

    /// Looks from a block on for an end that is no landmark yet, and begins its flood.
    pub(super) fn seek_link(&mut self, layer: &Layer, tiles: &Tiles, first: usize) -> Stage {
        let end = (first + BLOCKS_SEEN_PER_VISIT).min(self.lowest.len());
        let Some(block) = (first..end).find(|&block| tiles.linked(block).next().is_some()) else {
            return if end < self.lowest.len() { Stage::Seeking { block: end } } else { Stage::Done };
        };
        match tiles.linked(block).find_map(|spot| self.place_at(layer, tiles, spot)) {
            Some(table) => Stage::FloodingFromLink { block, table },
            None => Stage::Seeking { block: block + 1 },
        }
    }

    /// Gives the table in which a spot has become a landmark, unless it is one already or its region has no table left.
    fn place_at(&mut self, layer: &Layer, tiles: &Tiles, Spot { block, x, y }: Spot) -> Option<usize> {
        let (chart, metric, mut tile) = (&layer.chart, self.metric(), [[FAR; SIDE]; SIDE]);
        (self.sweeper.cells[0], tile[y][x]) = (self.lowest[block], if self.lowest[block][y][x] == 0 { FAR } else { 0 });
        let walks = self.sweeper.walk_to_rims(layer, tiles, block, metric, &mut tile);
        let holds_on_rims = |table: usize, test: fn(u32, u32) -> bool| {
            let rims = read_rims(chart, self.storage.rims(table), block);
            rims.as_flattened().iter().zip(walks.as_flattened()).all(|(&known, &walk)| walk == FAR || test(known, walk))
        };
        let mut tables = 0..self.storage.tables;
        if tables.clone().any(|table| holds_on_rims(table, |known, walk| known <= walk)) {
            return None;
        }
        let table = tables.find(|&table| holds_on_rims(table, |known, _| known == FAR))?;
        for (rim, walks) in walks.iter().enumerate() {
            if let Some((owner, index)) = chart.rim_owner(block, rim) {
                let known = &mut self.storage.rims_mut(table)[owner][index];
                known.iter_mut().zip(walks).for_each(|(known, &walk)| *known = walk.min(*known));
            }
            self.queue.push(chart.neighbour(block, rim).unwrap_or(block), 0, rim);
        }
        self.queue.push(block, 0, 0);
        Some(table)
    }
}
