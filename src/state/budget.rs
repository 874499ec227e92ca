//! The memory that a page's long jobs share. A job waits until there is room for it.

use super::request::StepperCache;

const BUDGET_BYTES: u64 = 320 << 20;
/// No job claims more, so that small ones can always pass a large one.
const MAX_CLAIM: u64 = 256 << 20;

/// Least recently used first.
#[derive(Default)]
pub(crate) struct Budget(Vec<Claim>);

struct Claim {
    cache: StepperCache,
    bytes: u64,
    /// An idle claim only caches a table, which is evicted when a job needs the room.
    working: bool,
}

impl Budget {
    /// Makes room for the job that fills this cache, unless the jobs under way leave none.
    pub fn admit(&mut self, cache: &StepperCache, bytes: u64) -> bool {
        let bytes = bytes.min(MAX_CLAIM);
        let others = self.0.iter().filter(|claim| claim.working && !claim.cache.is(cache));
        if others.map(|claim| claim.bytes).sum::<u64>() + bytes > BUDGET_BYTES {
            return false;
        }
        self.leave(cache);
        self.0.push(Claim { cache: cache.clone(), bytes, working: true });
        while self.0.iter().map(|claim| claim.bytes).sum::<u64>() > BUDGET_BYTES
            && let Some(idle) = self.0.iter().position(|claim| !claim.working)
        {
            self.0.remove(idle).cache.clear();
        }
        true
    }

    /// Notes that this cache's job has ended, or was stopped.
    pub fn rest(&mut self, cache: &StepperCache) {
        if cache.is_empty() {
            self.leave(cache);
        }
        self.0.iter_mut().filter(|claim| claim.cache.is(cache)).for_each(|claim| claim.working = false);
    }

    pub fn leave(&mut self, cache: &StepperCache) {
        self.0.retain(|claim| !claim.cache.is(cache));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::state::request::{Request, Wanted};

    const LARGE: u64 = 200 << 20;

    fn with_a_table() -> StepperCache {
        let (cache, wanted) = (StepperCache::default(), Wanted::Frame(Default::default()));
        cache.begin(Request { puzzle: Default::default(), wanted }).advance(u64::MAX).unwrap();
        cache
    }

    #[test]
    fn a_large_job_waits_for_another_and_a_small_one_does_not() {
        let (mut budget, [first, second, small]) =
            (Budget::default(), std::array::from_fn(|_| StepperCache::default()));
        assert!(budget.admit(&first, u64::MAX) && !budget.admit(&second, LARGE) && budget.admit(&small, 1 << 20));
        budget.rest(&first);
        assert!(budget.admit(&second, LARGE));
    }

    #[test]
    fn an_idle_table_is_kept_until_its_room_is_needed() {
        let (mut budget, [first, second, third]) = (Budget::default(), std::array::from_fn(|_| with_a_table()));
        for (cache, bytes) in [(&first, LARGE), (&second, 1 << 20)] {
            assert!(budget.admit(cache, bytes));
            budget.rest(cache);
        }
        assert!(!first.is_empty() && budget.admit(&third, LARGE));
        assert!(first.is_empty() && !second.is_empty());
    }
}
