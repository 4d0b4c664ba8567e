//! How many threads a parallel job runs.

/// One a core for 0, and never more than that: all the jobs are bound by the processor.
pub(crate) fn thread_count(wanted: usize) -> usize {
    let cores = || std::thread::available_parallelism().map_or(1, usize::from);
    match wanted {
        0 => cores(),
        1 => 1,
        _ => wanted.min(cores()),
    }
}
