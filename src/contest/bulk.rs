//! Drives a game's fast reader, to answer input at the speed of reading it.
//!
//! Workers take turns to read a chunk, answer it while the next worker reads, and write in the
//! order they read. The first case in another layout ends the run: every byte from there on goes
//! back to the general reader, which alone decides what is an error.

use std::io::{self, Read};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, TryLockError};
use std::{collections::BTreeMap, thread};

use super::Error;
use super::problem::Output;
use crate::parallel::{fan_out, thread_count};
use crate::text::{Done, FastReader, Scanner};

/// Small enough to stay in a core's own cache between the read and the parse.
const CHUNK: usize = 1 << 18;
/// Reading is serial, so more workers than this only wait.
const MAX_WORKERS: usize = 8;
/// Chunks that may wait for a slow one before them, which bounds memory.
const MAX_AHEAD: u64 = 8;

/// The fast path through one input. It is tried ever less often while it gets nowhere, so that
/// untidy input pays little for it.
pub(super) struct Bulk {
    threads: usize,
    wait: u64,
    waited: u64,
}

impl Bulk {
    pub fn new(threads: usize) -> Self {
        let (wait, waited) = (0, 0);
        Self {
            threads,
            wait,
            waited,
        }
    }

    /// Call after each case that the scanner has read. If a try is due, this answers up to
    /// `max_cases` more, and counts them. `reader` is shown the bytes ahead, to learn their layout.
    #[inline]
    pub fn answer<F: FastReader>(
        &mut self,
        scanner: &mut Scanner<impl Read + Send>,
        reader: impl FnOnce(&[u8]) -> Option<F>,
        max_cases: u64,
        out: Output,
    ) -> Result<u64, Error> {
        self.waited += 1;
        if self.waited <= self.wait {
            return Ok(0);
        }
        let (mut done, mut written) = (Done::default(), Ok(()));
        scanner.lend(|pending, source| {
            if let Some(reader) = reader(pending) {
                (done, written) = run(&reader, pending, source, max_cases, self.threads, out);
            }
            done.lines
        })?;
        written?;
        self.wait = if done.cases > 1000 {
            0
        } else {
            self.wait * 2 + 1
        };
        self.waited = 0;
        Ok(done.cases)
    }
}

struct Feed<'a> {
    source: &'a mut (dyn Read + Send),
    /// Read, and not yet part of a chunk.
    carry: Vec<u8>,
    next_ticket: u64,
    ended: bool,
}

/// A chunk with its answers. `bytes[..length]` is input; the buffer keeps its size for reuse.
#[derive(Default)]
struct Parcel {
    bytes: Vec<u8>,
    length: usize,
    answers: Vec<u8>,
    done: Done,
}

struct Drain<'a> {
    out: Output<'a>,
    next_ticket: u64,
    waiting: BTreeMap<u64, Parcel>,
    spare: Vec<Parcel>,
    total: Done,
    /// The input from the first case that was not answered.
    unused: Vec<u8>,
    failure: Option<io::Error>,
}

struct Run<'a, 'b, C> {
    format: &'a C,
    max_cases: u64,
    feed: Mutex<Feed<'a>>,
    drain: Mutex<Drain<'b>>,
    stopped: AtomicBool,
}

/// Answers up to `max_cases` cases from `pending` and then `source`. What was read and not
/// answered is left in `pending`.
fn run(
    format: &impl FastReader,
    pending: &mut Vec<u8>,
    source: &mut (dyn Read + Send),
    max_cases: u64,
    threads: usize,
    out: Output,
) -> (Done, io::Result<()>) {
    let feed = Feed {
        source,
        carry: std::mem::take(pending),
        next_ticket: 0,
        ended: false,
    };
    let drain = Drain {
        out,
        next_ticket: 0,
        waiting: BTreeMap::new(),
        spare: Vec::new(),
        total: Done::default(),
        unused: Vec::new(),
        failure: None,
    };
    let run = Run {
        format,
        max_cases,
        feed: feed.into(),
        drain: drain.into(),
        stopped: false.into(),
    };
    // One chunk alone first: a small or untidy input never starts a thread.
    if run.step() {
        let work = || while run.step() {};
        fan_out(thread_count(threads).min(MAX_WORKERS), work, work);
    }
    let mut drain = lock(&run.drain);
    *pending = std::mem::take(&mut drain.unused);
    pending.append(&mut lock(&run.feed).carry);
    (drain.total, drain.failure.take().map_or(Ok(()), Err))
}

impl<C: FastReader> Run<'_, '_, C> {
    /// Reads, answers and delivers one chunk. Returns whether there may be another.
    fn step(&self) -> bool {
        let mut parcel = loop {
            let mut drain = lock(&self.drain);
            if (drain.waiting.len() as u64) < MAX_AHEAD {
                break drain.spare.pop().unwrap_or_default();
            }
            drop(drain);
            thread::yield_now();
        };
        let mut feed = lock(&self.feed);
        if feed.ended || self.stopped.load(Ordering::Relaxed) {
            return false;
        }
        let ticket = feed.fill(&mut parcel, self.format);
        let more = !feed.ended;
        drop(feed);
        parcel.answers.clear();
        parcel.done = self
            .format
            .answer(&parcel.bytes[..parcel.length], &mut parcel.answers);
        self.deliver(ticket, parcel);
        more && !self.stopped.load(Ordering::Relaxed)
    }

    fn deliver(&self, ticket: u64, parcel: Parcel) {
        let drain = &mut *lock(&self.drain);
        drain.waiting.insert(ticket, parcel);
        while let Some(parcel) = drain.waiting.remove(&drain.next_ticket) {
            drain.next_ticket += 1;
            let mut used = 0;
            if !self.stopped.load(Ordering::Relaxed)
                && drain.total.cases + parcel.done.cases <= self.max_cases
            {
                used = parcel.done.bytes;
                drain.total.cases += parcel.done.cases;
                drain.total.lines += parcel.done.lines;
                drain.failure = drain.out.write_all(&parcel.answers).err();
            }
            if used < parcel.length || drain.failure.is_some() {
                self.stopped.store(true, Ordering::Relaxed);
                drain
                    .unused
                    .extend_from_slice(&parcel.bytes[used..parcel.length]);
            }
            drain.spare.push(parcel);
        }
    }
}

impl Feed<'_> {
    /// Fills a parcel with whole cases and gives its place in the order.
    fn fill(&mut self, parcel: &mut Parcel, format: &impl FastReader) -> u64 {
        let mut filled = self.carry.len();
        if parcel.bytes.len() < CHUNK.max(filled) {
            parcel.bytes = vec![0; CHUNK.max(filled)];
        }
        parcel.bytes[..filled].copy_from_slice(&self.carry);
        while filled < CHUNK && !self.ended {
            match self.source.read(&mut parcel.bytes[filled..CHUNK]) {
                Ok(got @ 1..) => filled += got,
                // The source repeats an error, so the general reader meets it and reports it.
                _ => self.ended = true,
            }
        }
        parcel.length = format.whole_cases(&parcel.bytes[..filled]);
        self.ended |= parcel.length == 0;
        self.carry.clear();
        self.carry
            .extend_from_slice(&parcel.bytes[parcel.length..filled]);
        self.next_ticket += 1;
        self.next_ticket - 1
    }
}

/// Locks are held for microseconds, far less than it takes to sleep and wake, so spin first.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    for _ in 0..4000 {
        match mutex.try_lock() {
            Ok(guard) => return guard,
            Err(TryLockError::WouldBlock) => std::hint::spin_loop(),
            Err(TryLockError::Poisoned(_)) => break,
        }
    }
    mutex.lock().expect("no worker panics")
}
