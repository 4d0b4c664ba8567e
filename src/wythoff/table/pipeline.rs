//! Fills a table with blocks of values that follow one another down the bands, a thread each.
//!
//! A value's square in a row depends only on smaller values in that row and on its own squares in
//! earlier rows. So a block may enter a band as soon as the block before has left it.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Condvar, Mutex};

use super::band::{Band, Block, LANES, Shape, Step, Tally};
use super::{Summary, Table};
use crate::Stop;
use crate::parallel::{fan_out, thread_count};
use crate::wythoff::Error;
use crate::wythoff::error::reserve;

/// A smaller table is done before a thread has started.
const SQUARES_PER_THREAD: usize = 400_000;
/// Enough for the threads to stay out of each other's way, and few enough to lock cheaply.
const STAGES: usize = 48;
const NO_PANIC: &str = "no block panics";

struct Pipeline<B: Block> {
    stages: Vec<Stage<B>>,
    next_block: AtomicUsize,
    open_squares: AtomicUsize,
}

/// Some bands, which one block at a time has to itself.
struct Stage<B: Block> {
    turn: Mutex<Turn<B>>,
    passed: Condvar,
}

struct Turn<B: Block> {
    /// The number of the block that comes next.
    block: usize,
    bands: Vec<(Band, B::Open, Vec<Step>)>,
    tally: Tally,
}

pub(super) fn fill<B: Block>(
    new_block: impl Fn() -> Result<B, Error> + Sync,
    shape: Shape,
    keep_values: bool,
    threads: usize,
    stop: &Stop,
    mut progress: impl FnMut(f64),
) -> Result<Table, Error> {
    let squares = shape.height * shape.width;
    let mut block = new_block()?;
    let pipeline = Pipeline::new(shape, keep_values).map_err(|_| {
        let stored: u64 = shape
            .bands()
            .map(|band| (band.steps() * LANES) as u64)
            .sum();
        let bits = stored * if keep_values { 17 } else { 1 };
        Error::OutOfMemory {
            mebibytes: bits.div_ceil(8 << 20),
        }
    })?;
    let threads = match (squares / SQUARES_PER_THREAD).min(pipeline.stages.len() / 4) {
        0 | 1 => 1,
        useful => useful.min(thread_count(threads)),
    };
    // A thread that gets no memory for a block leaves its share to the others.
    let help = || drop(new_block().map(|mut block| pipeline.work(&mut block, stop, |_| {})));
    fan_out(threads, help, || {
        pipeline.work(&mut block, stop, |open| {
            progress(1.0 - open as f64 / squares as f64)
        })
    });
    if pipeline.open_squares.load(Relaxed) > 0 {
        return Err(Error::Stopped);
    }
    progress(1.0);
    Ok(pipeline.finish(shape))
}

impl<B: Block> Pipeline<B> {
    fn new(shape: Shape, keep_values: bool) -> Result<Self, Error> {
        let prepare = |&band: &Band| {
            let values = reserve(if keep_values { band.steps() } else { 0 })?;
            Ok((band, B::all_open(band)?, values))
        };
        let stage = |bands: &[Band]| {
            let bands = bands.iter().map(prepare).collect::<Result<_, Error>>()?;
            let turn = Mutex::new(Turn {
                block: 0,
                bands,
                tally: Tally::default(),
            });
            Ok(Stage {
                turn,
                passed: Condvar::new(),
            })
        };
        let bands: Vec<Band> = shape.bands().collect();
        let stages = bands.chunks(bands.len().div_ceil(STAGES).max(1)).map(stage);
        Ok(Self {
            stages: stages.collect::<Result<_, Error>>()?,
            next_block: AtomicUsize::new(0),
            open_squares: AtomicUsize::new(shape.height * shape.width),
        })
    }

    /// Takes block after block through every stage, until no square is open. A block that has
    /// started always finishes, since later ones wait for it.
    fn work(&self, block: &mut B, stop: &Stop, mut report: impl FnMut(usize)) {
        while self.open_squares.load(Relaxed) > 0 && !stop.is_due() {
            let number = self.next_block.fetch_add(1, Relaxed);
            block.restart(number * block.length());
            let placed = self
                .stages
                .iter()
                .map(|stage| stage.admit(number, block))
                .sum();
            report(self.open_squares.fetch_sub(placed, Relaxed) - placed);
        }
    }

    fn finish(self, shape: Shape) -> Table {
        let (mut tally, mut bands) = (Tally::default(), Vec::new());
        for stage in self.stages {
            let turn = stage.turn.into_inner().expect(NO_PANIC);
            tally += turn.tally;
            bands.extend(turn.bands.into_iter().map(|(_, _, values)| values));
        }
        let summary = Summary {
            size: shape.width,
            sum: tally.sum,
            max: tally.max,
        };
        Table {
            shape,
            bands,
            summary,
        }
    }
}

impl<B: Block> Stage<B> {
    /// Waits for the block's turn, sweeps, and returns how many squares it filled.
    fn admit(&self, number: usize, block: &mut B) -> usize {
        let turn = self.turn.lock().expect(NO_PANIC);
        let mut turn = self
            .passed
            .wait_while(turn, |turn| turn.block != number)
            .expect(NO_PANIC);
        let mut tally = Tally::default();
        for (band, open, values) in &mut turn.bands {
            // Touching the reserved memory is slow, so the first block does it while others work.
            values.resize(band.steps().min(values.capacity()), Step::default());
            tally += block.sweep(*band, open, values);
        }
        turn.tally += tally;
        turn.block += 1;
        drop(turn);
        self.passed.notify_all();
        tally.squares
    }
}
