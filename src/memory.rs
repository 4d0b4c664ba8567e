//! Refuses a job that would not fit, where taking the memory would end the process.
//!
//! The library asks here before each of its large jobs. A caller that keeps a long result can too.
//!
//! ```
//! use kibitzer::memory;
//!
//! let mut values: Vec<u64> = Vec::new();
//! assert!(memory::reserve(&mut values, 1_000).is_ok());
//! assert_eq!(memory::check(1 << 60).unwrap_err().mebibytes, 1 << 40);
//! ```

use bytemuck::Zeroable;

/// Asking the system takes longer than a job of this size, so such a job is simply started.
const SMALL: u64 = 16 << 20;

/// A job needs more memory than there is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this needs {mebibytes} MiB at once, which is past the limit of the memory available")]
#[non_exhaustive]
pub struct OutOfMemory {
    /// How much was asked for.
    pub mebibytes: u64,
}

impl OutOfMemory {
    pub(crate) fn of(bytes: u64) -> Self {
        let mebibytes = bytes.div_ceil(1 << 20);
        Self { mebibytes }
    }
}

/// Fails if `bytes` more would pass the free memory, the container's limit or the process's own,
/// such as that of `ulimit -v`.
pub fn check(bytes: u64) -> Result<(), OutOfMemory> {
    check_against(None, bytes)
}

/// The same, where a caller may have its own way to tell the free memory.
pub(crate) fn check_against(given: Option<fn() -> u64>, bytes: u64) -> Result<(), OutOfMemory> {
    let fits = bytes <= SMALL || bytes <= given.unwrap_or(free)() && is_granted(bytes);
    fits.then_some(()).ok_or(OutOfMemory::of(bytes))
}

/// Makes room for `more` items, or fails where [`Vec::reserve`] would abort.
#[inline]
pub fn reserve<T>(items: &mut Vec<T>, more: usize) -> Result<(), OutOfMemory> {
    if more <= items.capacity() - items.len() {
        return Ok(());
    }
    // Doubling would refuse a list that fills little more than half of the memory.
    let more = more.max(items.len() / 4);
    let bytes = |count: usize| (count as u64).saturating_mul(size_of::<T>() as u64);
    let fits = check(bytes(more)).is_ok() && items.try_reserve_exact(more).is_ok();
    let whole = bytes(more.saturating_add(items.len()));
    fits.then_some(()).ok_or(OutOfMemory::of(whole))
}

/// `length` zeros, for a job whose whole need has been checked.
pub(crate) fn zeros<T: Clone + Default>(length: usize) -> Result<Vec<T>, OutOfMemory> {
    let mut items = with_capacity(length)?;
    items.resize(length, T::default());
    Ok(items)
}

/// The same in pages that are not yet touched, for a large table.
pub(crate) fn untouched_zeros<T: Zeroable>(length: usize) -> Result<Vec<T>, OutOfMemory> {
    let bytes = length as u64 * size_of::<T>() as u64;
    let items = bytemuck::try_zeroed_vec(length).map_err(|()| OutOfMemory::of(bytes))?;
    #[cfg(target_os = "linux")]
    prefer_huge_pages(&items);
    Ok(items)
}

/// Getting 100 MB in pages of 4 KiB and giving it back takes half as long as sweeping it.
#[cfg(target_os = "linux")]
fn prefer_huge_pages<T>(items: &[T]) {
    const HUGE: usize = 2 << 20;
    let (start, bytes) = (items.as_ptr().cast::<u8>(), size_of_val(items));
    let skipped = start.align_offset(HUGE);
    if let length @ 1.. = bytes.saturating_sub(skipped) / HUGE * HUGE {
        let start = start.wrapping_add(skipped).cast_mut();
        // SAFETY: the range is within `items`, and this advice changes no byte of it.
        unsafe { libc::madvise(start.cast(), length, libc::MADV_HUGEPAGE) };
    }
}

/// Room for `length` items, likewise. Other jobs may have taken the memory since the check.
pub(crate) fn with_capacity<T>(length: usize) -> Result<Vec<T>, OutOfMemory> {
    let mut items = Vec::new();
    match items.try_reserve_exact(length) {
        Ok(()) => Ok(items),
        Err(_) => Err(OutOfMemory::of(length as u64 * size_of::<T>() as u64)),
    }
}

/// Whether the allocator would give this much, which costs nothing while it is not touched. Only
/// the allocator knows every limit on the address space, and how much of it is in use.
fn is_granted(bytes: u64) -> bool {
    // The small jobs that follow need room too.
    let length = usize::try_from(bytes.saturating_add(SMALL)).unwrap_or(usize::MAX);
    // The compiler may drop an allocation that is never used.
    std::hint::black_box(with_capacity::<u8>(length)).is_ok()
}

/// The bytes that could be filled. A system grants more than it has, and kills whoever takes it.
fn free() -> u64 {
    #[cfg(not(target_family = "wasm"))]
    {
        let mut system = sysinfo::System::new();
        system.refresh_memory();
        // 0 is the answer of a system that does not say.
        if system.available_memory() > 0 {
            let limits = system.cgroup_limits();
            let contained = limits.map_or(u64::MAX, |own| own.total_memory.saturating_sub(own.rss));
            return system.available_memory().min(contained);
        }
    }
    u64::MAX
}
