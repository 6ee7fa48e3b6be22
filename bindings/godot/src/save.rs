//! The save of a grid. Without a `TileSet` it is the library's own. With one, this goes before it, little-endian:
//!
//! ```text
//! | "ASTARGDT" | version | shape, layout, axis, tile width, tile height | region: x, y, width, height | CRC-32 |
//! |     8      |    4    |                    5 × 4                     |            4 × 4            |   4    |
//! ```

use astar::{Error, Grid};
use godot::prelude::*;

use crate::failure::Result;
use crate::layout::{Layout, Tiling};

const MAGIC: &[u8; 8] = b"ASTARGDT";
const VERSION: i32 = 1;

pub fn write(grid: &Grid, layout: &Layout) -> Result<PackedByteArray> {
    let mut map = Vec::new();
    grid.save(&mut map)?;
    let Some(tiles) = layout.tiling.numbers() else { return Ok(map.into()) };
    let Rect2i { position, size } = layout.region;
    let numbers = [VERSION].into_iter().chain(tiles).chain([position.x, position.y, size.x, size.y]);
    let mut bytes: Vec<u8> = MAGIC.iter().copied().chain(numbers.flat_map(i32::to_le_bytes)).collect();
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes.try_reserve_exact(map.len()).map_err(Error::from)?;
    bytes.extend(map);
    Ok(bytes.into())
}

pub fn read(bytes: &[u8]) -> Result<(Grid, Layout)> {
    if !bytes.starts_with(MAGIC) {
        let grid = Grid::load(bytes)?;
        let bounds = grid.bounds();
        let region = Rect2i::from_components(bounds.x, bounds.y, bounds.width, bounds.height);
        return Ok((grid, Layout::new(Tiling::PLAIN, region)?));
    }
    let (header, rest) = bytes.split_first_chunk::<48>().ok_or(Error::Corrupt)?;
    let (checksum, map) = rest.split_first_chunk().ok_or(Error::Corrupt)?;
    let words = header[MAGIC.len()..].as_chunks().0;
    let [version, tiles @ .., x, y, width, height]: [i32; 10] =
        std::array::from_fn(|index| i32::from_le_bytes(words[index]));
    if version > VERSION {
        return Err(Error::NewerFormat.into());
    }
    let tiling = Tiling::from_numbers(tiles).filter(|_| crc32fast::hash(header) == u32::from_le_bytes(*checksum));
    let layout = Layout::new(tiling.ok_or(Error::Corrupt)?, Rect2i::from_components(x, y, width, height))?;
    let grid = Grid::load(map)?;
    if grid.bounds() == layout.bounds { Ok((grid, layout)) } else { Err(Error::Corrupt.into()) }
}
