//! The working memory of one query at a time. It only grows, so a warm query allocates nothing.

use super::bake::Joiner;
use super::general::{Beacons, Buckets, Frontier};
use super::job::Job;
use super::jump::Jumper;
use super::path::Route;
use super::questions::Frame;
use crate::memory::heap_bytes;

#[derive(Default)]
pub struct Scratch {
    pub(super) job: Job,
    pub(super) frontier: Frontier<Buckets>,
    /// For the search that comes from the goal.
    pub(super) far_frontier: Frontier<Buckets>,
    pub(super) beacons: Beacons,
    pub(super) jumper: Jumper,
    pub(super) joiner: Joiner,
    pub(super) route: Route,
    pub(super) cells: Vec<u32>,
    pub(super) stack: Vec<Frame>,
}
heap_bytes!(Scratch: job, frontier, far_frontier, beacons, jumper, joiner, route, cells, stack);

impl Scratch {
    /// The budget for [`Kind::heal`](super::Kind::heal) that about equals what queries have just lost for want of it,
    /// and where the last one started.
    #[inline]
    pub fn take_repair(&mut self) -> (usize, usize) {
        ((4 * std::mem::take(&mut self.jumper.unguided_nodes)).min(4096), self.job.start)
    }
}
