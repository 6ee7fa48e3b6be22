//! Derives a layer's costs and steps from the terrain, and reports each change to the tables.

use std::mem;
use std::ops::Range;

use super::Layer;
use crate::Result;
use crate::grid::{Area, Cell, Change, Derived, MAX_AGENT_SIZE, Terrain, Tolls, opposite};
use crate::memory::{prefetch, zeroed};
use crate::thresholds::{CELLS_IN_CACHE, REBUILD_SHARE};

impl Layer {
    pub(super) fn store<'a>(&mut self, area: Area, rows: impl Iterator<Item = &'a [u8]>) {
        let plane = if self.values.is_empty() { &mut self.costs } else { &mut self.values };
        area.rows().zip(rows).for_each(|(row, values)| plane[row].copy_from_slice(values));
    }

    pub(super) fn derive(&mut self) {
        let whole = self.lattice.shape.whole();
        self.counts = [0; 256];
        for row in whole.rows() {
            self.for_each_cost(row, |layer, cell, cost| {
                layer.costs[cell] = cost;
                layer.counts[usize::from(cost)] += 1;
            });
        }
        self.find_cheapest();
        // Where columns are shifted, every other cell of a row has other neighbours.
        let period = if self.lattice.moves.stagger().is_some_and(|stagger| !stagger.shifts_rows()) { 2 } else { 1 };
        for row in whole.rows() {
            self.around[row.clone()].fill(0);
            for first in row.clone().take(period) {
                for (direction, &offset) in self.lattice.flat_offsets(first).iter().enumerate() {
                    let cells =
                        self.around[first..row.end].iter_mut().zip(&self.costs[first.wrapping_add_signed(offset)..]);
                    let note = |(around, &cost): (&mut u8, &u8)| *around |= u8::from(cost != 0) << direction;
                    if period == 1 { cells.for_each(note) } else { cells.step_by(2).for_each(note) }
                }
            }
        }
        for port in &self.chart.seam.ports {
            let is_open = |way| u8::from(self.costs[self.lattice.neighbour(port.cell, way)] != 0);
            self.around[port.cell] = (0..8).fold(0, |around, way| around | is_open(way) << way);
        }
    }

    /// Whether it is cheaper to start afresh than to follow so many `differences` in `area` one by one.
    #[inline]
    pub fn is_large_edit(&self, area: Area, differences: usize) -> bool {
        let affected = differences.saturating_mul(self.size * self.size);
        affected > self.costs.len() / REBUILD_SHARE
            && self.anchors(area).map(Area::cell_count).sum::<usize>() > self.costs.len() / REBUILD_SHARE
    }

    /// Gives `area` new values, of which so many differ from the old.
    #[inline]
    pub fn update_costs(&mut self, area: Area, values: &[u8], differences: usize, tables: &mut impl Derived) {
        if self.is_large_edit(area, differences) {
            self.store(area, values.chunks(area.width));
            self.derive();
            return tables.follow(self, Change::Everything);
        }
        if values.len() == 1 && self.costs.len() > CELLS_IN_CACHE {
            self.prefetch(area.first, tables);
        }
        if self.size > 1 && differences * self.size * self.size >= values.len() {
            self.store(area, values.chunks(area.width));
            return self.reprice(area, tables);
        }
        for (row, values) in area.rows().zip(values.chunks(area.width)) {
            if values.len() > 1 && self.values()[row.clone()] == *values {
                continue;
            }
            for (cell, &value) in row.zip(values) {
                if self.values.is_empty() {
                    self.set_cost(cell, value, tables);
                } else if mem::replace(&mut self.values[cell], value) != value {
                    self.reprice(self.lattice.shape.single(cell), tables);
                }
            }
        }
    }

    /// On a large map, each table that an edit touches is a cache miss. This lets them overlap.
    #[inline]
    fn prefetch(&self, cell: Cell, tables: &impl Derived) {
        let stride = self.lattice.shape.stride;
        for row in [cell - stride, cell, cell + stride] {
            prefetch(&self.costs, row);
            prefetch(&self.around, row);
        }
        tables.prefetch(self, cell);
    }

    /// The positions at which the unit covers a cell of `area`.
    fn anchors(&self, area: Area) -> impl Iterator<Item = Area> + use<> {
        self.lattice.shape.grown(area, self.size - 1, 0)
    }

    fn reprice(&mut self, area: Area, tables: &mut impl Derived) {
        for row in self.anchors(area).flat_map(Area::rows) {
            self.for_each_cost(row, |layer, cell, cost| layer.set_cost(cell, cost, tables));
        }
    }

    /// Makes room for so many more cells of the terrain to lack an exit, and for so many more to have an edge.
    pub fn reserve_exits(&mut self, fenced: usize, edges: usize) -> Result<()> {
        let (length, affected) = (self.costs.len(), |cells: usize| cells.saturating_mul((self.size + 2).pow(2)));
        if self.closed.is_empty() {
            self.closed = zeroed(length)?;
        }
        self.astride.ensure(if self.size > 1 { length } else { 0 })?;
        self.tolls.reserve(length, affected(edges))?;
        let most = self.lattice.shape.whole().cell_count() - self.fenced.len();
        Ok(self.fenced.try_reserve(affected(fenced).min(most))?)
    }

    /// Takes the exits and edges of `area` from the terrain.
    pub fn update_exits(&mut self, terrain: &Terrain, area: Area, tables: &mut impl Derived) {
        let (size, edge_costs) = (self.size, self.edge_costs);
        let edge_costs =
            Some(&edge_costs).filter(|costs| costs[0] != 0 || !terrain.edges.is_empty() || self.has_tolls());
        for row in terrain.shape.grown(area, size, 1).flat_map(Area::rows) {
            let closed = |layer: &Self, cell: Cell| terrain.closed_steps(&layer.lattice, cell, edge_costs);
            let note = |layer: &mut Self, cell, closed| {
                let tolls = edge_costs.map(|costs| Tolls::at(terrain, &layer.lattice, costs, cell, size));
                layer.set_steps(cell, closed, tolls.unwrap_or_default(), tables);
            };
            self.for_each_footprint(row.clone(), closed, |a, b| a | b, note);
            if size > 1 {
                for cell in row.clone() {
                    self.astride.set(cell, terrain.has_fence_within(&self.lattice, cell, size, edge_costs));
                }
                self.for_each_cost(row, |layer, cell, cost| layer.set_cost(cell, cost, tables));
            }
        }
    }

    fn set_steps(&mut self, cell: Cell, closed: u8, tolls: Tolls, tables: &mut impl Derived) {
        let (old, old_tolls) = (mem::replace(&mut self.closed[cell], closed), self.tolls.replace(cell, tolls));
        match (old, closed) {
            (0, 1..) => drop(self.fenced.insert(cell as u32)),
            (1.., 0) => drop(self.fenced.remove(&(cell as u32))),
            _ => (),
        }
        let has_fallen = || (0..8).any(|way| tolls.least(way) < old_tolls.least(way));
        if (old, old_tolls.ajar) != (closed, tolls.ajar) {
            let has_opened = old & !old_tolls.ajar & !(closed & !tolls.ajar) != 0;
            tables.follow(self, Change::Exits { cell, has_fallen: has_opened || has_fallen() });
        } else if old_tolls != tolls {
            tables.follow(self, Change::Tolls { cell, has_fallen: has_fallen() });
        }
    }

    #[inline]
    fn set_cost(&mut self, cell: Cell, cost: u8, tables: &mut impl Derived) {
        #[cfg(test)]
        crate::panics::fault_point();
        let old = mem::replace(&mut self.costs[cell], cost);
        if old == cost {
            return;
        }
        self.counts[usize::from(old)] -= 1;
        self.counts[usize::from(cost)] += 1;
        if cost != 0 && cost < self.cheapest || self.counts[usize::from(self.cheapest)] == 0 {
            self.find_cheapest();
        }
        if (old == 0) != (cost == 0) {
            for (direction, &offset) in self.lattice.offsets(cell).iter().enumerate() {
                self.around[cell.wrapping_add_signed(offset)] ^= 1 << opposite(direction);
            }
        }
        tables.follow(self, Change::Cost { cell, before: old });
    }

    fn find_cheapest(&mut self) {
        self.cheapest = (1..=u8::MAX).find(|&cost| self.counts[usize::from(cost)] != 0).unwrap_or(1);
    }

    #[inline]
    fn for_each_cost(&mut self, row: Range<Cell>, mut visit: impl FnMut(&mut Self, Cell, u8)) {
        let cost = |layer: &Self, cell: Cell| layer.table[usize::from(layer.values()[cell])];
        let worse = |a: u8, b: u8| if a == 0 || b == 0 { 0 } else { a.max(b) };
        self.for_each_footprint(row, cost, worse, |layer, cell, cost| {
            visit(
                layer,
                cell,
                if layer.size > 1 && (layer.astride.get(cell) || !layer.lattice.shape.fits(cell, layer.size)) {
                    0
                } else {
                    cost
                },
            );
        });
    }

    /// Visits each cell of `row` with the combination of what `read` gives for the unit's footprint there,
    /// as far as that lies on the map.
    fn for_each_footprint(
        &mut self,
        row: Range<Cell>,
        read: impl Fn(&Self, Cell) -> u8,
        combine: impl Fn(u8, u8) -> u8,
        mut visit: impl FnMut(&mut Self, Cell, u8),
    ) {
        let (size, shape) = (self.size, self.lattice.shape);
        if size == 1 {
            return row.for_each(|cell| visit(self, cell, read(self, cell)));
        }
        // Neighbouring footprints share all but one column, so each column is combined once.
        let mut columns = [0; MAX_AGENT_SIZE as usize];
        let mut next_column = row.start;
        for cell in row {
            for top in next_column..cell + size {
                let column = (0..size as i64).filter_map(|down| shape.shifted(cell, (top - cell) as i64, down));
                columns[top % size] = column.map(|cell| read(self, cell)).reduce(&combine).unwrap_or(0);
            }
            next_column = cell + size;
            visit(self, cell, columns[1..size].iter().copied().fold(columns[0], &combine));
        }
    }
}
