//! Runs requests off the thread that serves, a few at a time.

use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use kibitzer::Stop;
use kibitzer::board::{self, Reply};
use tokio::sync::Semaphore;

use super::reply::{Sent, refusal};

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
struct StopOnDrop(Stop);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.request();
    }
}

impl Workers {
    pub fn new() -> Self {
        Self {
            searches: Arc::new(Semaphore::new(SEARCHES_AT_ONCE)),
            others: Arc::new(Semaphore::new(OTHERS_AT_ONCE)),
        }
    }

    pub async fn answer(self, route: String, body: Bytes) -> Result<Reply, Sent> {
        let queue = if board::is_search(&route) {
            self.searches
        } else {
            self.others
        };
        let Ok(Ok(permit)) = tokio::time::timeout(LONGEST_WAIT, queue.acquire_owned()).await else {
            return Err(refusal(429, "the server is busy with other requests"));
        };
        let stop = Stop::new();
        let _stop_on_drop = StopOnDrop(stop.clone());
        let task = tokio::task::spawn_blocking(move || {
            // Held until the work ends, even if the client has gone.
            let _permit = permit;
            board::answer(&route, &body, &stop)
        });
        task.await
            .map_err(|_| refusal(500, "a fault in Kibitzer stopped this request"))
    }
}
