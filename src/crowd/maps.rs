//! The map as each kind of unit sees it, for the length of one call.

use super::request::MAX_KINDS;
use crate::grid::{Obstacles, View};
use crate::query::Ground;

pub struct Maps<'a> {
    grounds: [Ground<'a>; MAX_KINDS],
    pub kind_count: usize,
    /// Changes with every edit.
    pub version: u64,
    no_obstacles: Obstacles,
}

impl<'a> Maps<'a> {
    pub fn new(first: Ground<'a>, others: impl Iterator<Item = Ground<'a>>, version: u64) -> Self {
        let mut maps = Self { grounds: [first; MAX_KINDS], kind_count: 1, version, no_obstacles: Obstacles::default() };
        for ground in others {
            maps.grounds[maps.kind_count] = ground;
            maps.kind_count += 1;
        }
        maps
    }

    #[inline]
    pub(super) fn ground(&self, kind: usize) -> Ground<'a> {
        self.grounds[kind % MAX_KINDS]
    }

    #[inline]
    pub(super) fn view(&self, kind: usize) -> View<'_> {
        self.ground(kind).view(&self.no_obstacles)
    }
}
