//! Costs that outgrow the kernel's 32 bits. It takes them one *window* at a time, each counted from its own least cost.
//! Most blocks need one window, but corridors that lie side by side in a maze can be worlds apart.

use super::{FAR, NO_PARENT, Row, Sweeper, Tile};
use crate::grid::{Cost, MAX_LINK_COST, MAX_PENALTY, PITCH, Rim, SIDE, STRAIGHT, Spot, UNLIMITED, rim_spot};

/// Half of what a lane holds. No step or link costs as much, so none that begins in a window overflows.
pub const WINDOW: Cost = 1 << 30;
const _: () = assert!((MAX_LINK_COST + MAX_PENALTY + 1020) as Cost * 2 * STRAIGHT < WINDOW);

/// What [`FAR`] is to the lanes.
pub const UNREACHED: Cost = UNLIMITED - 1;

/// Whether a cell has been reached at a cost from which the next step might overflow.
#[inline(always)]
pub fn is_past_window(tile: &Tile<u32>) -> bool {
    // One more than `FAR` lacks the window's bit.
    tile.as_flattened().iter().fold(0, |bits, cost| bits | (cost + 1)) & WINDOW as u32 != 0
}

impl Sweeper {
    /// [`Self::settle`] for wide costs.
    #[inline(always)]
    pub fn settle_wide(&mut self, tile: &mut Tile<Cost>, rims: &mut [Row<Cost>; 4], entrance: Rim) {
        for (rim, offers) in rims.iter().enumerate() {
            for (along, &offer) in offers.iter().enumerate() {
                let Spot { x, y, .. } = rim_spot(0, rim, along);
                tile[y][x] = tile[y][x].min(offer);
            }
        }
        let mut least = 0;
        while let Some((base, mut lanes)) = window(tile, least) {
            self.settle(&mut lanes, false, &mut [[FAR; SIDE]; 4], entrance);
            for (cost, &lane) in tile.as_flattened_mut().iter_mut().zip(lanes.as_flattened()) {
                *cost = if lane < FAR { base + Cost::from(lane) } else { UNREACHED }.min(*cost);
            }
            least = base + WINDOW;
        }
        *rims = [tile[0], tile[PITCH], tile.map(|row| row[0]), tile.map(|row| row[PITCH])];
    }

    /// [`Self::find_parents`] for wide costs.
    #[inline(always)]
    pub fn find_wide_parents(&mut self, tile: &Tile<Cost>, parents: &mut Tile<u8>) {
        *parents = [[NO_PARENT; SIDE]; SIDE];
        let (mut least, mut found) = (0, *parents);
        while let Some((base, lanes)) = window(tile, least) {
            self.find_parents(&lanes, &mut found);
            let found = found.as_flattened().iter().zip(lanes.as_flattened());
            for (parent, (&found, &lane)) in parents.as_flattened_mut().iter_mut().zip(found) {
                *parent = if lane < FAR { found } else { NO_PARENT }.min(*parent);
            }
            least = base + WINDOW;
        }
    }
}

/// The lowest cost that is no less than `least`, and the tile counted from there. What does not fit is [`FAR`].
#[inline(always)]
fn window(tile: &Tile<Cost>, least: Cost) -> Option<(Cost, Tile<u32>)> {
    let costs = tile.as_flattened();
    let base = costs.iter().fold(UNREACHED, |base, &cost| if cost < least { UNREACHED } else { cost }.min(base));
    if base == UNREACHED {
        return None;
    }
    let mut lanes = [[FAR; SIDE]; SIDE];
    for (lane, &cost) in lanes.as_flattened_mut().iter_mut().zip(costs) {
        *lane = cost.wrapping_sub(base).min(FAR.into()) as u32;
    }
    Some((base, lanes))
}
