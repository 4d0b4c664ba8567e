//! The one way to end a long job from outside it, and the library's only clock.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

pub(crate) use web_time::Instant;

/// Tells a long job to give up: on request from any thread, or at a deadline. Clones share the
/// request. A running search looks at it many times a second.
///
/// ```
/// use kibitzer::Stop;
/// use kibitzer::labyrinth::{Planner, puzzle};
///
/// let stop = Stop::new();
/// let planner = Planner::new().stop(stop.clone());
/// stop.request();
/// assert_eq!(planner.plan(&puzzle(3, 7, 1)?).turns, None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Stop {
    requested: Arc<AtomicBool>,
    deadline: Option<Instant>,
}

impl Stop {
    /// One that is due only on [`request`](Self::request).
    pub fn new() -> Self {
        Self::default()
    }

    /// A clone that is also due once `time` has passed from now.
    #[must_use]
    pub fn within(&self, time: Duration) -> Self {
        let deadlines = [self.deadline, Instant::now().checked_add(time)];
        Self {
            requested: Arc::clone(&self.requested),
            deadline: deadlines.into_iter().flatten().min(),
        }
    }

    /// Makes this and all its clones due.
    pub fn request(&self) {
        self.requested.store(true, Relaxed);
    }

    /// Whether the job should give up. With a deadline this reads the clock, in some 25 ns.
    pub fn is_due(&self) -> bool {
        self.requested.load(Relaxed) || self.deadline.is_some_and(|end| Instant::now() >= end)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_deadline_binds_only_its_own_part_and_a_request_binds_all() {
        let whole = Stop::new();
        let (spent, endless) = (whole.within(Duration::ZERO), whole.within(Duration::MAX));
        assert!(spent.is_due() && spent.within(Duration::MAX).is_due());
        assert!(!whole.is_due() && !endless.is_due());
        whole.request();
        assert!(whole.is_due() && endless.is_due());
    }
}
