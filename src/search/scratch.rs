//! The working memory of one query at a time. It only grows, so a warm query allocates nothing.

use super::general::{Beacons, Buckets, Frontier};
use super::job::Job;
use super::path::Route;
use super::questions::Frame;
use crate::memory::heap_bytes;

#[derive(Default)]
pub struct Scratch {
    pub(super) job: Job,
    pub(super) frontier: Frontier<Buckets>,
    pub(super) beacons: Beacons,
    pub(super) route: Route,
    pub(super) cells: Vec<u32>,
    pub(super) stack: Vec<Frame>,
}
heap_bytes!(Scratch: job, frontier, beacons, route, cells, stack);
