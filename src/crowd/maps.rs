//! The map as each kind of unit sees it, for the length of one call.

use super::request::MAX_KINDS;
use crate::grid::{Obstacles, View};
use crate::query::{Ground, Kind};

pub struct Maps<'a> {
    /// That of kind 0. The others differ from it only in their kind.
    ground: Ground<'a>,
    kinds: [&'a Kind; MAX_KINDS],
    pub kind_count: usize,
    /// Changes with every edit.
    pub version: u64,
    no_obstacles: Obstacles,
}

impl<'a> Maps<'a> {
    pub fn new(ground: Ground<'a>, others: impl Iterator<Item = &'a Kind>, version: u64) -> Self {
        let mut maps = Self {
            ground,
            kinds: [ground.kind; MAX_KINDS],
            kind_count: 1,
            version,
            no_obstacles: Obstacles::default(),
        };
        for kind in others {
            maps.kinds[maps.kind_count] = kind;
            maps.kind_count += 1;
        }
        maps
    }

    #[inline]
    pub(super) fn ground(&self, kind: usize) -> Ground<'a> {
        Ground { kind: self.kinds[kind % MAX_KINDS], ..self.ground }
    }

    #[inline]
    pub(super) fn view(&self, kind: usize) -> View<'_> {
        self.ground(kind).view(&self.no_obstacles)
    }
}
