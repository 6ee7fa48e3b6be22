//! Places the landmarks, and fills and repairs their tables, in slices of any size.
#![allow(clippy::inline_always, reason = "code gets a processor's vector instructions only where it is inlined")]

use super::Alt;
use super::storage::Rims;
use crate::Result;
use crate::grid::{Chart, Cost, Layer, Rim, SIDE, STRAIGHT, rim_spot};
use crate::memory::zeroed_box;
use crate::search::sweep::{FAR, Row, Sweeper, Tile, Tiles, fallen, least, saturating, vectorized};
use crate::thresholds::FEWEST_VISITS_FOR_LANDMARKS;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// The blocks from this one on still hold old distances.
    Wiping {
        block: usize,
        shift: Option<u32>,
    },
    /// Looks from this block on for a region that has no landmarks yet.
    Seeking {
        block: usize,
    },
    /// Floods one table from a landmark, in the region that was found in `block`.
    Flooding {
        block: usize,
        table: usize,
        flood: Flood,
    },
    /// The same from the end of a link in `block`.
    FloodingFromLink {
        block: usize,
        table: usize,
    },
    /// Sweeps one table's dirty blocks, and all that gain from them.
    Repairing {
        table: usize,
    },
    Done,
}

impl Stage {
    pub const START: Self = Self::Wiping { block: 0, shift: None };
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Flood {
    visits: usize,
    /// The greatest distance from this landmark so far.
    reach: u32,
    /// The best site so far for the next landmark, and how remote that is from the others.
    next: Site,
    remoteness: u32,
}

/// A cell on a rim.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Site {
    block: usize,
    rim: Rim,
    along: usize,
}

impl Alt {
    /// Works for about `budget` visits to a block, and gives what is left of it.
    /// If the tables are measured afresh, `for_jps` chooses their layout.
    pub fn catch_up(&mut self, layer: &Layer, tiles: &Tiles, for_jps: bool, mut budget: usize) -> usize {
        let mut tile = [[0; SIDE]; SIDE];
        while budget > 0 && !self.is_current() {
            budget -= 1;
            self.link_ends.forget();
            let stage = self.stage;
            self.stage = match stage {
                Stage::Wiping { block, shift } => self.wipe(layer, tiles, for_jps, block, shift),
                Stage::Seeking { block } if self.is_at_links => self.seek_link(layer, tiles, block),
                Stage::Seeking { block } => self.seek(layer, block),
                Stage::FloodingFromLink { block, table } if !self.visit(layer, tiles, table, None, &mut tile) => {
                    Stage::Seeking { block }
                }
                Stage::Flooding { block, table, mut flood } => {
                    if self.visit(layer, tiles, table, Some(&mut flood), &mut tile) {
                        Stage::Flooding { block, table, flood }
                    } else {
                        self.end_flood(&layer.chart, block, table, flood)
                    }
                }
                Stage::Repairing { table } if !self.visit(layer, tiles, table, None, &mut tile) => Stage::Done,
                Stage::FloodingFromLink { .. } | Stage::Repairing { .. } => stage,
                Stage::Done if self.waiting == 0 => {
                    self.has_new_link = false;
                    Stage::Seeking { block: 0 }
                }
                Stage::Done => self.begin_repair(),
            };
        }
        budget
    }

    /// How far measuring afresh has come, from 0 to 1, if one region holds most of the map.
    pub fn progress(&self) -> f32 {
        match self.stage {
            Stage::Flooding { table, .. } => table as f32 / self.storage.tables as f32,
            _ => 0.0,
        }
    }

    fn wipe(&mut self, layer: &Layer, tiles: &Tiles, for_jps: bool, block: usize, shift: Option<u32>) -> Stage {
        if block == 0 {
            let bounds = layer.lattice.shape.bounds;
            let across = (bounds.width + bounds.height) as Cost * STRAIGHT * Cost::from(layer.cheapest());
            self.storage.lay_out(for_jps);
            self.storage.shift = shift.unwrap_or(shift_for(saturating(across)));
            self.queue.clear();
            self.dirty.clear();
            (self.waiting, self.stretch, self.falls) = (0, 0, 0);
        }
        self.lowest[block] = tiles.costs[block];
        self.storage.wipe(layer, block);
        for table in 0..self.storage.tables {
            self.ports[Self::port_slots(layer, table, layer.chart.seam.of(block))].fill(FAR);
        }
        if block + 1 < self.lowest.len() {
            Stage::Wiping { block: block + 1, shift }
        } else {
            Stage::Seeking { block: 0 }
        }
    }

    fn seek(&mut self, layer: &Layer, block: usize) -> Stage {
        let Some(lowest) = self.lowest.get(block).filter(|_| self.storage.tables > 0) else {
            self.gain = self.gain_over(layer, 0);
            return Stage::Done;
        };
        let rims = &self.storage.rims(0)[block];
        let is_new = |site: &Site| {
            let spot = rim_spot(block, site.rim, site.along);
            lowest[spot.y][spot.x] != 0 && rims[site.rim / 2][site.along] == FAR
        };
        match (0..2 * SIDE).map(|index| Site { block, rim: index / SIDE * 2, along: index % SIDE }).find(is_new) {
            Some(site) => self.place(&layer.chart, block, 0, site),
            None => Stage::Seeking { block: block + 1 },
        }
    }

    fn place(&mut self, chart: &Chart, block: usize, table: usize, site: Site) -> Stage {
        if let Some((owner, index)) = chart.rim_owner(site.block, site.rim) {
            self.storage.rims_mut(table)[owner][index][site.along] = 0;
        }
        for block in chart.neighbour(site.block, site.rim).into_iter().chain([site.block]) {
            self.queue.push(block, 0, site.rim);
        }
        Stage::Flooding { block, table, flood: Flood::default() }
    }

    fn end_flood(&mut self, chart: &Chart, block: usize, table: usize, flood: Flood) -> Stage {
        if self.storage.words_per_cell > 0 && shift_for(flood.reach) > self.storage.shift {
            Stage::Wiping { block: 0, shift: Some(shift_for(flood.reach) + 1) }
        } else if flood.visits < FEWEST_VISITS_FOR_LANDMARKS
            || flood.remoteness == 0
            || table + 1 == self.storage.tables
        {
            Stage::Seeking { block }
        } else {
            self.place(chart, block, table + 1, flood.next)
        }
    }

    /// How many thousandths the tables add to the plain distance and to the `first` few of them, between rim cells all
    /// over the map.
    pub fn gain_over(&self, layer: &Layer, first: usize) -> Cost {
        let sample = |number: usize| {
            let block = (number as u64 * 2_654_435_761 % self.lowest.len() as u64) as usize;
            let along = self.lowest[block][0].iter().position(|&cost| cost != 0)?;
            Some((block, along, layer.chart.cell(rim_spot(block, 0, along))))
        };
        let (mut pairs, mut plain, mut gain) = (0, 0, 0);
        for (one, other) in (0..256).filter_map(|pair| sample(2 * pair).zip(sample(pair * pair + 1))) {
            let gap = |table| {
                self.storage.rims(table)[one.0][0][one.1].abs_diff(self.storage.rims(table)[other.0][0][other.1])
            };
            let [known, bound] = [first, self.storage.tables].map(|count| (0..count).map(gap).fold(0, u32::max).into());
            let distance = (layer.lattice.distance(one.2, other.2) * Cost::from(layer.cheapest())).max(known);
            // Between two regions, any table is as good as all.
            if known < (FAR / 2).into() {
                (pairs, plain, gain) = (pairs + 1, plain + distance, gain + Cost::saturating_sub(bound, distance));
            }
        }
        // Too few samples prove nothing against the tables.
        if self.storage.tables > 0 && pairs < 16 { Cost::MAX } else { 1000 * gain / plain.max(1) }
    }

    fn begin_repair(&mut self) -> Stage {
        let (table, blocks) = (self.waiting.trailing_zeros() as usize, self.lowest.len());
        let rims = self.storage.rims(table);
        self.dirty.take_range(table * blocks..(table + 1) * blocks, |index| {
            let block = index - table * blocks;
            self.queue.push(block, least(|lane| rims[block][0][lane].min(rims[block][1][lane])).into(), 0);
        });
        self.waiting ^= 1 << table;
        Stage::Repairing { table }
    }

    /// Sweeps the next block of a table, if one waits.
    fn visit(
        &mut self,
        layer: &Layer,
        tiles: &Tiles,
        table: usize,
        flood: Option<&mut Flood>,
        tile: &mut Tile<u32>,
    ) -> bool {
        vectorized!(self.sweep(layer, tiles, table, flood, tile))
    }

    #[inline(always)]
    fn sweep(
        &mut self,
        layer: &Layer,
        tiles: &Tiles,
        table: usize,
        mut flood: Option<&mut Flood>,
        tile: &mut Tile<u32>,
    ) -> bool {
        let Some((block, entrance)) = self.queue.pop(Cost::MAX) else { return false };
        let (chart, has_ports) = (&layer.chart, !layer.chart.seam.of(block).is_empty());
        if has_ports {
            self.load_ports(layer, table, block, tile);
        }
        let (metric, sweeper) = (self.metric(), &mut *self.sweeper);
        let old = read_rims(chart, self.storage.rims(table), block);
        let mut rims = old;
        sweeper.cells[0] = self.lowest[block];
        sweeper.price(layer, tiles, block, metric);
        sweeper.settle(tile, !has_ports, &mut rims, entrance);
        if has_ports {
            self.store_ports(layer, table, block, tile);
        }
        if self.storage.words_per_cell > 0 {
            self.storage.write_cells(chart.area(block), table, tile);
        }
        for rim in 0..4 {
            let fallen = fallen(&old[rim], &rims[rim]);
            let key = least(|lane| fallen[lane]);
            let Some((owner, index)) = chart.rim_owner(block, rim).filter(|_| key < FAR) else { continue };
            self.storage.rims_mut(table)[owner][index] = rims[rim];
            if let Some(next) = chart.neighbour(block, rim) {
                self.queue.push(next, key.into(), rim);
            }
            if let Some(flood) = &mut flood {
                flood.reach = flood.reach.max(key);
                let remoteness = self.remoteness(table, owner, index, &fallen);
                let most = remoteness.into_iter().fold(0, u32::max);
                if most > flood.remoteness {
                    let along = remoteness.iter().position(|&other| other == most).unwrap_or(0);
                    (flood.next, flood.remoteness) = (Site { block, rim, along }, most);
                }
            }
        }
        if let Some(flood) = flood {
            flood.visits += 1;
        }
        true
    }

    /// How well each cell of a rim would serve as the next landmark, of those that `latest` has just reached.
    /// The distance from the closest landmark spreads them out, and the mean distance draws them to the map's edge.
    #[inline(always)]
    fn remoteness(&self, table: usize, owner: usize, index: usize, latest: &Row<u32>) -> Row<u32> {
        let (mut closest, mut sum) = (*latest, *latest);
        for sum in &mut sum {
            *sum >>= 6;
        }
        for earlier in 0..table {
            let distances = &self.storage.rims(earlier)[owner][index];
            for lane in 0..SIDE {
                (closest[lane], sum[lane]) = (closest[lane].min(distances[lane]), sum[lane] + (distances[lane] >> 6));
            }
        }
        let mut remoteness = [0; SIDE];
        for lane in 0..SIDE {
            let is_candidate = latest[lane] < FAR && closest[lane] > 0;
            remoteness[lane] =
                if is_candidate { (closest[lane] >> 6) * (table as u32 + 1) / 2 + sum[lane] / 2 } else { 0 };
        }
        remoteness
    }

    /// Panics unless every usable table is valid: no sweep of a block on the map as it is lowers a distance.
    pub fn validate(&self, layer: &Layer, tiles: &Tiles) -> Result<()> {
        let (mut sweeper, mut tile) = (zeroed_box::<Sweeper>()?, [[0; SIDE]; SIDE]);
        for block in (0..self.lowest.len()).filter(|_| self.usable() != 0) {
            let mut costs = self.lowest[block].as_flattened().iter().zip(tiles.costs[block].as_flattened());
            assert!(costs.all(|(&lowest, &cost)| cost == 0 || (1..=cost).contains(&lowest)));
            sweeper.cells[0] = self.lowest[block];
            sweeper.price(layer, tiles, block, self.metric());
            for table in (0..self.storage.tables).filter(|table| self.usable() >> table & 1 != 0) {
                let stored = read_rims(&layer.chart, self.storage.rims(table), block);
                let mut rims = stored;
                self.load_ports(layer, table, block, &mut tile);
                sweeper.settle(&mut tile, false, &mut rims, 0);
                assert_eq!(rims, stored, "table {table}, block {block}");
                let (ports, seam) = (layer.chart.seam.of(block), &layer.chart.seam);
                let settled = seam.ports[ports.clone()].iter().map(|port| &tile[port.home.y][port.home.x]);
                assert!(settled.eq(&self.ports[Self::port_slots(layer, table, ports)]), "table {table}, block {block}");
            }
        }
        Ok(())
    }
}

#[inline(always)]
pub(super) fn read_rims(chart: &Chart, table: &[Rims], block: usize) -> [Row<u32>; 4] {
    let mut rims = [[FAR; SIDE]; 4];
    for (rim, row) in rims.iter_mut().enumerate() {
        if let Some((owner, index)) = chart.rim_owner(block, rim) {
            *row = table[owner][index];
        }
    }
    rims
}

/// How many low bits a distance must lose to fit in 16.
fn shift_for(distance: u32) -> u32 {
    (u32::BITS - distance.leading_zeros()).saturating_sub(16)
}
