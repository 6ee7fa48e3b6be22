//! What lies between two cells: links and edges.

use super::Grid;
use super::queries::refill;
use super::world::State;
use crate::grid::{Cell, Passage, Terrain, directions, mask};
use crate::{Error, Link, Point, Result};

impl Grid {
    /// Adds a one-way step between any two cells, or changes its cost. It can be taken while both cells are open,
    /// and its cost, which may be 0, replaces that of entering `to`.
    ///
    /// # Errors
    /// [`Error::OutOfBounds`]; [`Error::InvalidArgument`] if the ends are the same;
    /// [`Error::TooLarge`] past [`MAX_LINK_COST`](crate::MAX_LINK_COST) or [`MAX_LINKS`](crate::MAX_LINKS).
    pub fn set_link(&self, from: impl Into<Point>, to: impl Into<Point>, cost: u32) -> Result<()> {
        let state = &mut *self.write()?;
        let [from, to] = ends(&state.terrain, from.into(), to.into())?;
        let edge = state.terrain.links.get(from, to).map_or(0, |link| link.edge);
        self.change_link(state, [from, to], Some(Passage::new(from, to, cost, edge)?))
    }

    /// Removes the link from `from` to `to`, if there is one.
    ///
    /// # Errors
    /// As [`Self::set_link`] for the ends.
    pub fn remove_link(&self, from: impl Into<Point>, to: impl Into<Point>) -> Result<()> {
        let state = &mut *self.write()?;
        self.change_link(state, ends(&state.terrain, from.into(), to.into())?, None)
    }

    /// Replaces the contents of `links` with all the links, row by row by where they begin.
    ///
    /// # Errors
    /// [`Error::OutOfMemory`].
    pub fn links(&self, links: &mut Vec<Link>) -> Result<()> {
        self.with_terrain(|terrain| refill(links, terrain.list_links()))?
    }

    /// Gives a value to the edge that a step from `from` to `to` crosses: a river, a gate or a cliff. The way back has
    /// a value of its own. Each kind of unit prices it by its [`edge_costs`](crate::Rules::edge_costs), and a diagonal
    /// step pays for the cheaper way round its corner. A link between the two cells takes the value too.
    ///
    /// # Errors
    /// [`Error::OutOfBounds`]; [`Error::InvalidArgument`] unless the cells share a side or a link.
    pub fn set_edge(&self, from: impl Into<Point>, to: impl Into<Point>, value: u8) -> Result<()> {
        let state = &mut *self.write()?;
        let [from, to] = ends(&state.terrain, from.into(), to.into())?;
        let (sides, link) = self.edges_between(state, from, to)?;
        let old = state.terrain.edges.get(from).copied().unwrap_or_default();
        let new = std::array::from_fn(|way| if sides >> way & 1 != 0 { value } else { old[way] });
        if new != old {
            state.terrain.edges.reserve(state.terrain.shape.length(), 1)?;
            state.kinds.iter_mut().try_for_each(|kind| kind.reserve_exits(1, 1))?;
            state.terrain.edges.replace(from, new);
            self.handle.world.note_edit();
            let area = state.terrain.shape.single(from);
            state.kinds.iter_mut().for_each(|kind| kind.update_exits(&state.terrain, area, 1));
        }
        link.map_or(Ok(()), |mut link| {
            link.edge = value;
            self.change_link(state, [from, to], Some(link))
        })
    }

    /// The value of the [edge](Self::set_edge) between two cells that share a side, or else of their link.
    ///
    /// # Errors
    /// As [`Self::set_edge`].
    pub fn edge(&self, from: impl Into<Point>, to: impl Into<Point>) -> Result<u8> {
        let state = self.read()?;
        let [from, to] = ends(&state.terrain, from.into(), to.into())?;
        let (sides, link) = self.edges_between(&state, from, to)?;
        Ok(directions(sides)
            .next()
            .map(|way| state.terrain.edge(from, way))
            .or(link.map(|link| link.edge))
            .unwrap_or(0))
    }

    pub(crate) fn with_terrain<T>(&self, read: impl FnOnce(&Terrain) -> T) -> Result<T> {
        Ok(read(&self.read()?.terrain))
    }

    /// The directions of the sides between two cells, and their link. A map that wraps after two cells has two such sides.
    fn edges_between(&self, state: &State, from: Cell, to: Cell) -> Result<(u8, Option<Passage>)> {
        let (lattice, link) = (&state.kinds.get(self.handle.slot).layer.lattice, state.terrain.links.get(from, to));
        let sides = mask(directions(lattice.moves.edges()).filter(|&way| lattice.neighbour(from, way) == to));
        if sides == 0 && link.is_none() { Err(Error::InvalidArgument) } else { Ok((sides, link)) }
    }

    fn change_link(&self, state: &mut State, [from, to]: [Cell; 2], link: Option<Passage>) -> Result<()> {
        if state.terrain.links.set(from, to, link, state.terrain.shape.length())? {
            self.handle.world.note_edit();
            state.kinds.iter_mut().for_each(|kind| kind.update_link(&state.terrain.links, [from, to]));
        }
        Ok(())
    }
}

fn ends(terrain: &Terrain, from: Point, to: Point) -> Result<[Cell; 2]> {
    let ends = [terrain.shape.cell(from)?, terrain.shape.cell(to)?];
    if from == to { Err(Error::InvalidArgument) } else { Ok(ends) }
}
