//! The terrain as one kind of unit meets it: a plane of costs, and the steps between them.

use std::{array, mem, ops::Range};

use triomphe::Arc;

use super::{
    Area, Bits, Cell, Change, Chart, Derived, Lattice, MAX_AGENT_SIZE, Rules, Sparse, Terrain, Tolls, directions, mask,
    opposite,
};
use crate::Result;
use crate::memory::{Set, copied, heap_bytes, shared, zeroed};
use crate::thresholds::REBUILD_SHARE;

pub struct Layer {
    pub lattice: Lattice,
    /// Fields share it, since they outlive the map that they were computed on.
    pub chart: Arc<Chart>,
    pub size: usize,
    table: [u8; 256],
    pub edge_costs: [u8; 256],
    /// As it was given, for saving.
    diagonal_cost: Option<f64>,
    /// The caller's values. Empty where they are the costs, which saves the usual grid a byte a cell.
    values: Vec<u8>,
    /// The cost of entering each cell; 0 for a wall.
    pub costs: Vec<u8>,
    /// For each cell of the map, wall or not, the directions in which its neighbours are open.
    pub around: Vec<u8>,
    /// The exits that each cell lacks. Empty until one is closed.
    closed: Vec<u8>,
    /// For a large unit, the positions at which it would stand across a fence.
    astride: Bits,
    /// The cells that lack an exit.
    fenced: Set<u32>,
    tolls: Sparse<Tolls>,
    /// How many cells have each cost.
    counts: [u32; 256],
    cheapest: u8,
}
heap_bytes!(Layer: chart, values, costs, around, closed, astride, fenced, tolls);

impl Layer {
    /// `rows` are the values of the whole map.
    pub fn new(terrain: &Terrain, rules: Rules, rows: &mut dyn Iterator<Item = &[u8]>) -> Result<Self> {
        let (length, size, identity) = (terrain.shape.length(), rules.size()?, array::from_fn(|value| value as u8));
        let table = rules.costs.copied().unwrap_or(identity);
        rules.check_against(&terrain.shape)?;
        let lattice = Lattice::new(terrain.shape, rules.moves, rules.lengths()?);
        let mut layer = Self {
            chart: shared(Chart::new(&lattice)?)?,
            lattice,
            size,
            table,
            edge_costs: rules.edge_costs.copied().unwrap_or(identity),
            diagonal_cost: rules.diagonal_cost,
            values: zeroed(if size == 1 && table == identity { 0 } else { length })?,
            costs: zeroed(length)?,
            around: zeroed(length)?,
            closed: Vec::new(),
            astride: Bits::default(),
            fenced: Set::default(),
            tolls: Sparse::default(),
            counts: [0; 256],
            cheapest: 1,
        };
        layer.store(terrain.shape.whole(), rows);
        layer.derive();
        let edges = if layer.edge_costs[0] == 0 { terrain.edges.entries().len() } else { length };
        if edges > 0 || !terrain.closed.is_empty() {
            layer.reserve_exits(edges + terrain.closed.iter().filter(|&&closed| closed != 0).count(), edges)?;
            layer.update_exits(terrain, terrain.shape.whole(), &mut ());
        }
        Ok(layer)
    }

    pub fn rules(&self) -> Rules<'_> {
        Rules {
            moves: self.lattice.moves,
            costs: Some(&self.table),
            agent_size: self.size as u32,
            edge_costs: Some(&self.edge_costs),
            diagonal_cost: self.diagonal_cost,
            wrap: self.lattice.shape.wrap,
            floor_height: self.lattice.shape.given_floor_height(),
        }
    }

    /// A copy to search on. It lacks the values.
    pub fn try_clone(&self) -> Result<Self> {
        let mut fenced = Set::default();
        fenced.try_reserve(self.fenced.len())?;
        fenced.extend(&self.fenced);
        let (costs, around, closed) = (copied(&self.costs)?, copied(&self.around)?, copied(&self.closed)?);
        Ok(Self {
            lattice: self.lattice.clone(),
            chart: self.chart.clone(),
            values: Vec::new(),
            astride: Bits::default(),
            costs,
            around,
            closed,
            fenced,
            tolls: self.tolls.try_clone()?,
            ..*self
        })
    }

    #[inline]
    pub fn is_open(&self, cell: Cell) -> bool {
        self.costs[cell] != 0
    }

    /// Whether a cell of the map is itself a wall, whatever the unit's size.
    #[inline]
    pub fn is_wall(&self, cell: Cell) -> bool {
        self.table[usize::from(self.values()[cell])] == 0
    }

    /// The least cost of an open cell.
    pub fn cheapest(&self) -> u8 {
        self.cheapest
    }

    pub fn open_count(&self) -> usize {
        self.lattice.shape.whole().cell_count() - self.counts[0] as usize
    }

    /// Whether every open cell costs the same.
    pub fn is_uniform(&self) -> bool {
        self.open_count() == self.counts[usize::from(self.cheapest)] as usize
    }

    /// Whether it is uniform and has no fences, so that only its walls matter.
    pub fn is_even(&self) -> bool {
        self.is_uniform() && !self.has_fences()
    }

    /// Whether [`Self::reserve_exits`] has been called.
    pub fn takes_fences(&self) -> bool {
        !self.closed.is_empty()
    }

    pub fn has_fences(&self) -> bool {
        !self.fenced.is_empty()
    }

    /// The cells that lack an exit, in no fixed order.
    pub fn fenced(&self) -> impl Iterator<Item = Cell> {
        self.fenced.iter().map(|&cell| cell as Cell)
    }

    #[inline]
    pub fn exits(&self, cell: Cell) -> u8 {
        !self.closed.get(cell).unwrap_or(&0)
    }

    #[inline]
    pub fn has_tolls(&self) -> bool {
        !self.tolls.is_empty()
    }

    #[inline]
    pub fn tolls(&self, cell: Cell) -> Option<&Tolls> {
        self.tolls.get(cell)
    }

    /// The cells that have tolls, in no fixed order.
    pub fn tolled(&self) -> impl Iterator<Item = Cell> {
        self.tolls.entries().iter().map(|&(cell, _)| cell as Cell)
    }

    /// The directions of the open neighbours that do not lie round the world.
    #[inline]
    pub fn flat_around(&self, cell: Cell) -> u8 {
        self.around[cell] & !self.lattice.crossings(cell)
    }

    /// The exits that each of `cells` lacks. Needs [`Self::reserve_exits`].
    #[inline]
    pub fn closed_exits(&self, cells: Range<Cell>) -> &[u8] {
        &self.closed[cells]
    }

    /// The directions among `steps` in which the neighbour has the exit that leads back to `cell`.
    #[inline]
    pub fn entrances(&self, cell: Cell, steps: u8) -> u8 {
        if self.has_fences() { self.fenced_entrances(cell, steps) } else { steps }
    }

    fn fenced_entrances(&self, cell: Cell, steps: u8) -> u8 {
        let open =
            |&direction: &usize| self.exits(self.lattice.neighbour(cell, direction)) >> opposite(direction) & 1 != 0;
        mask(directions(steps).filter(open))
    }

    /// The steps from `cell` that walls allow, whatever the exits.
    #[inline]
    pub fn unfenced_steps(&self, cell: Cell) -> u8 {
        self.lattice.steps(self.around[cell])
    }

    /// Steps that can be taken in both directions, and enough of them to tell what is connected.
    #[inline]
    pub fn bonds(&self, cell: Cell) -> u8 {
        self.entrances(cell, self.flat_around(cell) & self.lattice.moves.connecting() & self.exits(cell))
    }

    /// The values of `area`, row by row.
    #[inline]
    pub fn rows(&self, area: Area) -> impl Iterator<Item = &[u8]> {
        area.rows().map(|row| &self.values()[row])
    }

    #[inline]
    fn values(&self) -> &[u8] {
        if self.values.is_empty() { &self.costs } else { &self.values }
    }

    fn store<'a>(&mut self, area: Area, rows: impl Iterator<Item = &'a [u8]>) {
        let plane = if self.values.is_empty() { &mut self.costs } else { &mut self.values };
        area.rows().zip(rows).for_each(|(row, values)| plane[row].copy_from_slice(values));
    }

    fn derive(&mut self) {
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
        if (old, old_tolls.ajar) != (closed, tolls.ajar) {
            tables.follow(self, Change::Exits { cell });
        } else if old_tolls != tolls {
            let has_fallen = (0..8).any(|way| tolls.least(way) < old_tolls.least(way));
            tables.follow(self, Change::Tolls { cell, has_fallen });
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
