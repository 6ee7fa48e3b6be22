//! Pays for the repairs that edits leave to the landmarks. Queries earn them in proportion to their own work, so a game
//! that never searches never pays, and they are made in slices, so no call pays for all. No answer depends on them.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::Kind;
use super::choice::suits_jps;
use crate::thresholds::{MOST_CREDIT, REPAIR_SLICE, WORK_PER_REPAIR};

/// All is counted in visits to a block.
pub struct Upkeep {
    /// The work of queries that has not been turned into credit yet.
    work: AtomicUsize,
    credit: usize,
    /// The state of the edit log when a query last kept up.
    quiet_since: u64,
}

impl Default for Upkeep {
    fn default() -> Self {
        Self { work: AtomicUsize::new(0), credit: MOST_CREDIT, quiet_since: 0 }
    }
}

impl Kind {
    /// Takes note of a query's work. Tells whether to call [`Self::keep_up_after_query`].
    #[inline]
    pub fn note_work(&self, work: usize) -> bool {
        let mut alts = self.alt.iter().chain(&self.bake);
        if alts.clone().all(|alt| alt.is_current() && !alt.is_adrift()) {
            return false;
        }
        let total = self.upkeep.work.fetch_add(work, Ordering::Relaxed).wrapping_add(work);
        total > WORK_PER_REPAIR * MOST_CREDIT || alts.any(|alt| !alt.is_current())
    }

    pub fn keep_up_after_query(&mut self) {
        // A long query may take a long slice.
        let slice = REPAIR_SLICE + self.earn();
        let mut budget = self.upkeep.credit.min(slice);
        self.upkeep.credit -= budget;
        budget = self.repair_landmarks(budget);
        // While edits keep coming, a bake's many tables would take more to repair than they save.
        let is_quiet = std::mem::replace(&mut self.upkeep.quiet_since, self.log.mark()) == self.log.mark();
        let for_jps = suits_jps(self, 0);
        if let Some(bake) = self.bake.as_mut().filter(|_| is_quiet) {
            budget = bake.catch_up(&self.layer, &self.tiles, for_jps, budget);
        }
        self.upkeep.credit = (self.upkeep.credit + budget).min(MOST_CREDIT);
    }

    #[inline]
    pub(super) fn keep_up_after_edit(&mut self) {
        if self.alt.as_ref().is_some_and(|alt| !alt.is_current()) {
            self.earn();
            let budget = self.upkeep.credit.min(REPAIR_SLICE);
            self.upkeep.credit = (self.upkeep.credit - budget + self.repair_landmarks(budget)).min(MOST_CREDIT);
        }
    }

    /// Turns the queries' work into credit, and gives how much that was.
    fn earn(&mut self) -> usize {
        let work = std::mem::take(self.upkeep.work.get_mut());
        self.alt.iter_mut().chain(&mut self.bake).for_each(|alt| alt.count_work(work));
        self.upkeep.credit += work / WORK_PER_REPAIR;
        work / WORK_PER_REPAIR
    }

    /// Gives what is left of the budget.
    pub(super) fn repair_landmarks(&mut self, budget: usize) -> usize {
        let for_jps = suits_jps(self, 0);
        self.alt.as_mut().map_or(budget, |alt| alt.catch_up(&self.layer, &self.tiles, for_jps, budget))
    }

    /// For a new map. A bake of the old one is of no use.
    pub(super) fn measure_landmarks(&mut self) {
        self.bake = None;
        self.repair_landmarks(usize::MAX);
    }
}
