//! Fills a table with blocks of values that follow one another down the bands, a thread each.
//!
//! A value's square in a row depends only on smaller values in that row and on its own squares in
//! earlier rows. So a block may enter a band as soon as the block before has left it.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use super::band::{Band, Shape};
use super::block::{Block, Tally};
use super::shelf::Shelf;
use super::store::Store;
use crate::Stop;
use crate::memory::OutOfMemory;
use crate::parallel::{Turns, fan_out, share_out, thread_count};
use crate::wythoff::Error;

/// A smaller table is done before a thread has started.
const SQUARES_PER_THREAD: u64 = 400_000;
/// Enough for the threads to stay out of each other's way, and few enough to lock cheaply.
const STAGES: usize = 48;
const PAGE: usize = 4096;

struct Pipeline<'a, B: Block> {
    stages: Vec<Turns<Stage<'a, B>>>,
    next_block: AtomicUsize,
    open_squares: AtomicU64,
    stop: &'a Stop,
}

/// Some bands, which one block at a time has to itself.
struct Stage<'a, B: Block> {
    bands: Vec<(Band, B::Open, Shelf<'a>)>,
    tally: Tally,
}

/// How many of the `wanted` threads a table can keep busy.
pub(super) fn useful_threads(shape: Shape, wanted: usize) -> usize {
    let stages = shape.bands().count().min(STAGES);
    match (shape.squares() / SQUARES_PER_THREAD).min(stages as u64 / 4) {
        0 | 1 => 1,
        useful => thread_count(wanted).min(useful as usize),
    }
}

pub(super) fn fill<B: Block>(
    new_block: impl Fn() -> Result<B, OutOfMemory> + Sync,
    store: &mut Store,
    threads: usize,
    stop: &Stop,
    progress: &mut dyn FnMut(f64),
) -> Result<Tally, Error> {
    let squares = store.shape.squares();
    store.reserve()?;
    if store.bytes() > 0 {
        // The first touch of memory is slow, so the threads share it. If it is stopped, so is
        // every sweep, before it meets a shelf.
        let pieces = store.pieces().take_while(|_| !stop.is_due());
        let touch = |piece: &mut [u8]| piece.chunks_mut(PAGE).for_each(|page| page[0] = 0);
        share_out(threads, pieces, touch);
    }
    let mut block = new_block()?;
    let pipeline = Pipeline::new(&block, store, stop)?;
    // A thread that gets no memory for a block leaves its share to the others.
    let help = || new_block().map_or((), |mut block| pipeline.work(&mut block, |_| {}));
    fan_out(threads, help, || {
        pipeline.work(&mut block, |open| {
            progress(1.0 - open as f64 / squares as f64)
        })
    });
    let mut tally = Tally::default();
    for stage in pipeline.stages {
        tally += stage.into_inner().tally;
    }
    if tally.squares < squares {
        return Err(Error::Stopped);
    }
    progress(1.0);
    Ok(tally)
}

impl<'a, B: Block> Pipeline<'a, B> {
    fn new(block: &B, store: &'a mut Store, stop: &'a Stop) -> Result<Self, OutOfMemory> {
        let (shape, mut stages) = (store.shape, Vec::new());
        let (mut shelves, mut all_bands) = (store.shelves(), shape.bands());
        let per_stage = shelves.len().div_ceil(STAGES);
        while shelves.len() > 0 {
            let prepare = |(shelf, band)| Ok((band, block.all_open(band)?, shelf));
            let bands = (&mut shelves)
                .take(per_stage)
                .zip(&mut all_bands)
                .map(prepare);
            stages.push(Turns::new(Stage {
                bands: bands.collect::<Result<_, _>>()?,
                tally: Tally::default(),
            }));
        }
        Ok(Self {
            stages,
            next_block: AtomicUsize::new(0),
            open_squares: AtomicU64::new(shape.squares()),
            stop,
        })
    }

    /// Takes block after block through every stage, until no square is open.
    fn work(&self, block: &mut B, mut report: impl FnMut(u64)) {
        while self.open_squares.load(Relaxed) > 0 && !self.stop.is_due() {
            let number = self.next_block.fetch_add(1, Relaxed);
            block.restart(number * block.length());
            let stages = self.stages.iter();
            // A stopped block still takes its turns.
            let placed = stages
                .map(|stage| stage.take(number, |stage| stage.sweep(block, self.stop)))
                .sum();
            report(self.open_squares.fetch_sub(placed, Relaxed) - placed);
        }
    }
}

impl<B: Block> Stage<'_, B> {
    /// Returns how many squares the block filled.
    fn sweep(&mut self, block: &mut B, stop: &Stop) -> u64 {
        let mut tally = Tally::default();
        for (band, open, shelf) in self.bands.iter_mut().take_while(|_| !stop.is_due()) {
            tally += block.sweep(*band, open, shelf);
        }
        self.tally += tally;
        tally.squares
    }
}
