//! Runs requests off the thread that serves, a few at a time.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Semaphore;

use super::api::{Budget, Refusal};

const SEARCHES_AT_ONCE: usize = 2;
const OTHERS_AT_ONCE: usize = 4;
const LONGEST_WAIT: Duration = Duration::from_secs(10);

/// Searches queue apart from other requests, which therefore never wait behind one.
#[derive(Clone)]
pub struct Workers {
    searches: Arc<Semaphore>,
    others: Arc<Semaphore>,
}

/// A handler is dropped when its client hangs up, and then nobody needs the rest of the search.
struct CancelOnDrop(Budget);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

impl Workers {
    pub fn new() -> Self {
        Self {
            searches: Arc::new(Semaphore::new(SEARCHES_AT_ONCE)),
            others: Arc::new(Semaphore::new(OTHERS_AT_ONCE)),
        }
    }

    pub async fn run<T: Send + 'static>(
        self,
        is_search: bool,
        work: impl FnOnce(&Budget) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let queue = if is_search {
            self.searches
        } else {
            self.others
        };
        let Ok(Ok(permit)) = tokio::time::timeout(LONGEST_WAIT, queue.acquire_owned()).await else {
            return Err(Refusal::new(429, "the server is busy with other requests"));
        };
        let budget = Budget::new(Budget::LONGEST);
        let _cancel = CancelOnDrop(budget.clone());
        let task = tokio::task::spawn_blocking(move || {
            // Held until the work ends, even if the client has gone.
            let _permit = permit;
            work(&budget)
        });
        task.await.unwrap_or_else(|_| {
            Err(Refusal::new(
                500,
                "a fault in Kibitzer stopped this request",
            ))
        })
    }
}
