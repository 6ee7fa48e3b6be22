//! The save of a grid. A cell is stored as its number within the bounds, row by row.

use super::frame::{Format, Reader, Writer};
use crate::grid::{Cell, Layer, Links, MAX_LINKS, Moves, Passage, Rect, Rules, Shape, Terrain, Wrap};
use crate::memory::Grow;
use crate::{Error, Result};

const FORMAT: Format = Format { magic: *b"ASTARMAP", version: 1 };

pub struct Saved<'a> {
    pub terrain: Terrain,
    pub rules: Rules<'a>,
    pub cells: &'a [u8],
}

pub fn write(terrain: &Terrain, layer: &Layer) -> Result<Vec<u8>> {
    let (shape, rules) = (&terrain.shape, layer.rules());
    let (Rect { x, y, width, height }, whole) = (shape.bounds, shape.whole());
    let mut out = Writer::new(&FORMAT, whole.cell_count() + 1024)?;
    let header = [x, y, width, height].map(|value| value as u32);
    let more = [rules.wrap.code(), rules.floor_height, rules.moves.code().into(), rules.agent_size];
    header.into_iter().chain(more).try_for_each(|value| out.u32(value))?;
    out.u64(rules.diagonal_cost.map_or(0, f64::to_bits))?;
    [rules.costs, rules.edge_costs].into_iter().flatten().try_for_each(|table| out.bytes(table))?;
    layer.rows(whole).try_for_each(|row| out.bytes(row))?;

    let has_exits = terrain.closed.iter().any(|&closed| closed != 0);
    out.u32(if has_exits { whole.cell_count() as u32 } else { 0 })?;
    if has_exits {
        whole.cells().try_for_each(|cell| out.bytes(&[terrain.exits(cell)]))?;
    }

    let mut edges = Vec::new();
    terrain.edges.entries().iter().try_for_each(|&(cell, _)| edges.try_push(cell))?;
    edges.sort_unstable();
    out.u32(edges.len() as u32)?;
    for cell in edges.into_iter().map(|cell| cell as Cell) {
        out.u32(shape.number(cell))?;
        out.bytes(terrain.edges.get(cell).unwrap_or(&[0; 8]))?;
    }

    out.u32(terrain.links.len() as u32)?;
    for link in terrain.links.all() {
        [shape.number(link.from()), shape.number(link.to()), link.cost.into()]
            .into_iter()
            .try_for_each(|value| out.u32(value))?;
        out.bytes(&[link.edge])?;
    }
    out.finish()
}

/// Nothing is allocated until the bytes have proved to hold every cell.
pub fn read(bytes: &[u8]) -> Result<Saved<'_>> {
    // Whatever a call would have refused cannot have been saved.
    read_contents(Reader::new(&FORMAT, bytes)?)
        .map_err(|error| if error == Error::OutOfMemory { error } else { Error::Corrupt })
}

fn read_contents(mut input: Reader<'_>) -> Result<Saved<'_>> {
    let bounds = Rect::new(input.u32()? as i32, input.u32()? as i32, input.u32()? as i32, input.u32()? as i32);
    let rules = Rules {
        wrap: Wrap::from_code(input.u32()?).ok_or(Error::Corrupt)?,
        floor_height: input.u32()?,
        moves: Moves::from_code(input.u32()? as i32).ok_or(Error::Corrupt)?,
        agent_size: input.u32()?,
        diagonal_cost: Some(input.u64()?).filter(|&bits| bits != 0).map(f64::from_bits),
        costs: Some(input.array()?),
        edge_costs: Some(input.array()?),
    };
    let shape = Shape::with_floors(bounds, rules.floor_height, rules.wrap)?;
    rules.check_against(&shape).and(rules.size()).and(rules.lengths())?;
    let (cells, mut terrain) = (input.bytes(shape.whole().cell_count())?, Terrain::new(shape));

    let exit_count = input.count(1)?;
    if exit_count > 0 {
        terrain.reserve_exits()?;
        terrain.set_exits(shape.area(bounds, exit_count)?, input.bytes(exit_count)?);
    }

    let edge_count = input.count(12)?;
    terrain.edges.reserve(shape.length(), edge_count)?;
    for _ in 0..edge_count {
        terrain.edges.replace(shape.numbered(input.u32()?)?, *input.array()?);
    }

    let mut links = Vec::<Passage>::new();
    for _ in 0..input.count(13)? {
        let (from, to) = (shape.numbered(input.u32()?)?, shape.numbered(input.u32()?)?);
        if from == to || links.len() == MAX_LINKS || links.last().is_some_and(|last| last.ends(false) >= (from, to)) {
            return Err(Error::Corrupt);
        }
        links.try_push(Passage::new(from, to, input.u32()?, input.array::<1>()?[0])?)?;
    }
    terrain.links = Links::new(links, shape.length())?;
    input.finish().map(|()| Saved { terrain, rules, cells })
}
