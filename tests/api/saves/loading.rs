//! What must hold for any bytes that are loaded. The fuzzer uses it too.

use astar::{Error, Grid, Query};

/// Appends a right checksum. The bytes are then refused, or give a sound grid that can be saved and loaded again.
pub fn load_with_checksum(bytes: &[u8]) -> Result<(), Error> {
    let grid = Grid::load(&[bytes, &crc32fast::hash(bytes).to_le_bytes()].concat());
    let grid = grid.inspect_err(|error| assert!(matches!(error, Error::Corrupt | Error::NewerFormat), "{error:?}"))?;
    let (bounds, mut first, mut second) = (grid.bounds(), Vec::new(), Vec::new());
    assert!(bounds.width as usize * bounds.height as usize <= bytes.len());
    grid.validate().unwrap();
    let far_corner = (bounds.x + (bounds.width - 1), bounds.y + (bounds.height - 1));
    grid.path_info(&Query { allow_blocked_start: true, nearest: true, ..Query::new((bounds.x, bounds.y), far_corner) })
        .unwrap();
    grid.save(&mut first).unwrap();
    Grid::load(&first).unwrap().save(&mut second).unwrap();
    assert_eq!(first, second);
    Ok(())
}
