//! How much memory is free, which the library cannot ask.

/// The bytes that this process could still take, within its container's limit if it has one.
pub fn available() -> u64 {
    let mut system = sysinfo::System::new();
    system.refresh_memory();
    let contained = system
        .cgroup_limits()
        .map(|limits| limits.total_memory.saturating_sub(limits.rss));
    // 0 is the answer of a system that does not say.
    let whole = Some(system.available_memory()).filter(|&bytes| bytes > 0);
    whole.into_iter().chain(contained).min().unwrap_or(u64::MAX)
}
