//! Pays for the repairs that edits leave to the landmarks and to the fans of JPS. Queries earn them in proportion to their own work, so a game
//! that never searches never pays, and they are made in slices, so no call pays for all. No answer depends on them.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::Kind;
use super::choice::suits_jps;
use crate::grid::Links;
use crate::search::heuristic::Alt;
use crate::thresholds::{FAN_REPAIR_SHARE, LEAST_REPAIR_SHARE, MOST_CREDIT, REPAIR_SLICE};

/// All is counted in visits to a block.
#[derive(Default)]
pub struct Upkeep {
    /// The work of queries that has not been turned into credit yet.
    work: AtomicUsize,
    /// The part of it that landmarks at links would have spared.
    link_work: AtomicUsize,
    credit: usize,
    /// The state of the edit log when a query last kept up.
    quiet_since: u64,
}

impl Kind {
    #[inline]
    pub(super) fn alts(&self) -> impl Iterator<Item = &Alt> {
        self.alt.iter().chain(&self.bake)
    }

    #[inline]
    fn needs_repairs(&self) -> bool {
        let has_stale_fans = self.jps.as_ref().is_some_and(|jps| !jps.is_current(&self.layer));
        has_stale_fans && suits_jps(self) || self.alts().any(|alt| !alt.is_current())
    }

    /// Takes note of a query's work, if the tables may have a use for it.
    #[inline]
    pub fn note_work(&self, work: usize) {
        if work > 0 && (self.alts().any(Alt::is_adrift) || self.needs_repairs()) {
            self.upkeep.work.fetch_add(work, Ordering::Relaxed);
        }
    }

    #[inline]
    pub(super) fn current_link_alt(&self) -> Option<&Alt> {
        self.link_alt.as_ref().filter(|alt| alt.is_current())
    }

    /// The same for a search that could take these `links`.
    pub(super) fn note_link_work(&self, links: &Links, work: usize) {
        if !links.is_empty()
            && self.link_alt.as_ref().is_some_and(|alt| !alt.is_current() && alt.serves_links(links.len()))
        {
            self.upkeep.link_work.fetch_add(work, Ordering::Relaxed);
        }
    }

    /// Whether [`Self::keep_up`] has something to do, and the means.
    #[inline]
    pub fn wants_upkeep(&self) -> bool {
        let work = self.upkeep.work.load(Ordering::Relaxed);
        work >= LEAST_REPAIR_SHARE && (work >= MOST_CREDIT || self.needs_repairs())
            || self.upkeep.link_work.load(Ordering::Relaxed) > 0
    }

    /// Comes before a query, so that one repair serves all the edits of a frame.
    pub fn keep_up(&mut self) {
        let work = std::mem::take(self.upkeep.work.get_mut());
        self.alt.iter_mut().chain(&mut self.bake).chain(&mut self.link_alt).for_each(|alt| alt.count_work(work));
        let is_quiet = std::mem::replace(&mut self.upkeep.quiet_since, self.log.mark()) == self.log.mark();
        let earned = self.alts().map(|alt| alt.worth(work, is_quiet)).max().unwrap_or(0);
        let credit = (self.upkeep.credit + earned).min(MOST_CREDIT);
        let slice = credit.min(REPAIR_SLICE + 2 * earned);
        let mut left = self.repair_landmarks(slice);
        // While edits keep coming, the fans and a bake's many tables would take more to repair than they save.
        let for_jps = suits_jps(self);
        if let Some(bake) = self.bake.as_mut().filter(|_| is_quiet) {
            left = bake.catch_up(&self.layer, &self.tiles, for_jps, left);
        }
        self.upkeep.credit = credit - slice + left;
        let link_work = std::mem::take(self.upkeep.link_work.get_mut());
        if is_quiet {
            self.repair_fans((work / FAN_REPAIR_SHARE).min(REPAIR_SLICE));
            self.repair_link_landmarks(link_work.min(MOST_CREDIT));
        }
    }

    fn repair_link_landmarks(&mut self, budget: usize) {
        if let Some(alt) = &mut self.link_alt {
            alt.catch_up(&self.layer, &self.tiles, false, budget);
        }
    }

    /// Links are mostly set as a level loads, so their landmarks need not wait for queries to pay.
    pub(super) fn measure_from_links(&mut self, links: &Links, budget: usize) {
        if self.link_alt.as_ref().is_some_and(|alt| alt.serves_links(links.len())) {
            self.repair_link_landmarks(budget);
        }
    }

    fn repair_fans(&mut self, budget: usize) {
        if let (true, Some(jps)) = (suits_jps(self), &mut self.jps) {
            jps.catch_up(&self.layer, budget);
        }
    }

    /// Queries keep up only when they find the grid idle. On one that never is, the edits do.
    #[inline]
    pub(super) fn keep_up_after_edit(&mut self) {
        if *self.upkeep.work.get_mut() >= 8 * MOST_CREDIT {
            self.keep_up();
        }
    }

    /// Gives what is left of the budget.
    pub(super) fn repair_landmarks(&mut self, budget: usize) -> usize {
        let for_jps = suits_jps(self);
        self.alt.as_mut().map_or(budget, |alt| alt.catch_up(&self.layer, &self.tiles, for_jps, budget))
    }

    /// For a new map. A bake of the old one is of no use.
    pub(super) fn measure_landmarks(&mut self) {
        (self.bake, self.hubs) = (None, None);
        self.repair_landmarks(usize::MAX);
        self.repair_fans(usize::MAX);
    }
}
