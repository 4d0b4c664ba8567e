//! How long a request may still search.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// A deadline that can be called off from another thread.
#[derive(Clone)]
pub struct Budget {
    deadline: Instant,
    cancelled: Arc<AtomicBool>,
}

impl Budget {
    /// What the server gives each request.
    pub const LONGEST: Duration = Duration::from_secs(4);

    pub fn new(time: Duration) -> Self {
        Self {
            deadline: Instant::now() + time,
            cancelled: Arc::default(),
        }
    }

    /// Ends this budget and every part of it.
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    /// A part of this budget, of at most `millis` from now.
    pub(super) fn part(&self, millis: u64) -> Self {
        let deadline = self
            .deadline
            .min(Instant::now() + Duration::from_millis(millis));
        Self {
            deadline,
            ..self.clone()
        }
    }

    /// The time left, unless there is none.
    pub(super) fn left(&self) -> Option<Duration> {
        let left = self.deadline.checked_duration_since(Instant::now());
        left.filter(|_| !self.cancelled.load(Ordering::Relaxed))
    }
}
