//! Saving and loading.

use astar::Grid;
use astar::ffi::*;

use super::{Done, Session};

fn saved(grid: &Grid) -> Vec<u8> {
    let mut bytes = Vec::new();
    grid.save(&mut bytes).unwrap();
    bytes
}

impl Session {
    pub fn save(&mut self) -> Done {
        let (at, grid) = self.grid();
        let mut room = vec![0; self.dice.pick(&[0, 600, 20 * self.map.values.len() + 4000, 1 << 20])];
        let (bytes, capacity) = (self.array(&mut room), room.len());
        let (status, count) = self.ask(|out| unsafe { astar_save(grid, bytes, capacity, out) })?;
        assert_eq!(status, if count <= capacity { ASTAR_OK } else { ASTAR_ERROR_BUFFER_TOO_SMALL });
        // The twin lacks the edges that only other tilings have.
        let (right, bytes) = (saved(&self.judge(at).twin), room.get(..count)?);
        assert!(bytes == right || !self.map.edges.is_empty() && saved(&Grid::load(bytes).unwrap()) == bytes);
        Some(())
    }

    pub fn load(&mut self) -> Done {
        let at = usize::from(self.call.handle).checked_rem(self.grids.len())?;
        let mut bytes = saved(&self.judge(at).twin);
        let place = self.dice.0.usize(..bytes.len());
        bytes[place] ^= self.value(0, &[1, 128, 255]);
        bytes.truncate(self.value(bytes.len(), &[place]));
        let input = self.array(&mut bytes);
        let (status, grid) = self.make(|out| unsafe { astar_load(input, bytes.len(), out) })?;
        let (mut again, mut count) = (vec![0; bytes.len()], 0);
        let resaved = unsafe { astar_save(grid, again.as_mut_ptr(), again.len(), &raw mut count) };
        unsafe { astar_free(grid) };
        assert!((status, resaved, again) == (ASTAR_OK, ASTAR_OK, bytes));
        Some(())
    }
}
