//! The terrain as one kind of unit meets it: a plane of costs, and the steps between them.

mod edits;

use std::array;
use std::ops::Range;

use triomphe::Arc;

use super::{Area, Bits, Cell, Chart, Lattice, Rules, Sparse, Terrain, Tolls, directions, mask, opposite};
use crate::Result;
use crate::memory::{Set, copied, heap_bytes, shared, zeroed};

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
    #[inline]
    pub fn cheapest(&self) -> u8 {
        self.cheapest
    }

    #[inline]
    pub fn open_count(&self) -> usize {
        self.lattice.shape.bounds.cell_count() as usize - self.counts[0] as usize
    }

    /// Whether every open cell costs the same.
    #[inline]
    pub fn is_uniform(&self) -> bool {
        self.open_count() == self.counts[usize::from(self.cheapest)] as usize
    }

    /// Whether it is uniform and has no fences, so that only its walls matter.
    #[inline]
    pub fn is_even(&self) -> bool {
        self.is_uniform() && !self.has_fences()
    }

    /// Whether [`Self::reserve_exits`] has been called.
    pub fn takes_fences(&self) -> bool {
        !self.closed.is_empty()
    }

    #[inline]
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
}
