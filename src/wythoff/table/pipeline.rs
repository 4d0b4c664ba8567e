//! Fills a table with blocks of values that follow one another down the bands, a thread each.
//!
//! A value's square in a row depends only on smaller values in that row and on its own squares in
//! earlier rows. So a block may enter a band as soon as the block before has left it.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Condvar, Mutex};
use std::thread;

use super::band::{BAND_ROWS, Band, Shape};
use super::blocks::{self, Block};
use super::{Summary, Table};
use crate::wythoff::{Error, Rule};

/// A smaller table is done before a thread has started.
const SQUARES_PER_THREAD: usize = 200_000;
const NO_PANIC: &str = "no block panics";

struct Pipeline {
    stages: Vec<Stage>,
    next_block: AtomicUsize,
    open_squares: AtomicUsize,
}

struct Stage {
    /// The number of the block whose turn it is, and the band.
    turn: Mutex<(usize, Band)>,
    passed: Condvar,
}

pub(super) fn fill(
    rule: &Rule,
    shape: Shape,
    keep_values: bool,
    mut progress: impl FnMut(f64),
) -> Result<Table, Error> {
    let squares = shape.squares(0..shape.height);
    let pipeline = Pipeline::new(shape, keep_values).map_err(|_| Error::OutOfMemory {
        mebibytes: (squares as u64 * if keep_values { 17 } else { 1 }).div_ceil(8 << 20),
    })?;
    let threads = match (squares / SQUARES_PER_THREAD).min(pipeline.stages.len() / 4) {
        0 | 1 => 1,
        useful => thread::available_parallelism().map_or(1, |cores| useful.min(cores.get())),
    };
    let mut block = blocks::for_rule(rule, shape)?;
    thread::scope(|scope| {
        // Any number of threads gets the work done, so one that cannot start is no failure.
        for mut block in (1..threads).map_while(|_| blocks::for_rule(rule, shape).ok()) {
            let pipeline = &pipeline;
            let work = move || pipeline.work(&mut *block, |_| {});
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        pipeline.work(&mut *block, |open| {
            progress(1.0 - open as f64 / squares as f64)
        });
    });
    progress(1.0);
    Ok(pipeline.finish(shape))
}

impl Pipeline {
    fn new(shape: Shape, keep_values: bool) -> Result<Self, Error> {
        let stage = |first_row| {
            let turn = Mutex::new((0, Band::new(shape, first_row, keep_values)?));
            Ok(Stage {
                turn,
                passed: Condvar::new(),
            })
        };
        let stages = (0..shape.height).step_by(BAND_ROWS).map(stage);
        Ok(Self {
            stages: stages.collect::<Result<_, Error>>()?,
            next_block: AtomicUsize::new(0),
            open_squares: AtomicUsize::new(shape.squares(0..shape.height)),
        })
    }

    /// Takes block after block through every band, until no square is open.
    fn work(&self, block: &mut dyn Block, mut report: impl FnMut(usize)) {
        while self.open_squares.load(Relaxed) > 0 {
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
        let mut summary = Summary {
            size: shape.width,
            sum: 0,
            max: 0,
        };
        let values = |stage: Stage| {
            let (_, band) = stage.turn.into_inner().expect(NO_PANIC);
            summary.sum += band.sum;
            summary.max = summary.max.max(band.max);
            band.values
        };
        let bands = self.stages.into_iter().map(values).collect();
        Table {
            shape,
            bands,
            summary,
        }
    }
}

impl Stage {
    /// Waits for the block's turn, sweeps, and returns how many squares it filled.
    fn admit(&self, number: usize, block: &mut dyn Block) -> usize {
        let guard = self.turn.lock().expect(NO_PANIC);
        let mut guard = self
            .passed
            .wait_while(guard, |(turn, _)| *turn != number)
            .expect(NO_PANIC);
        let (turn, band) = &mut *guard;
        let open = band.open_squares;
        block.sweep(band);
        *turn += 1;
        self.passed.notify_all();
        open - band.open_squares
    }
}
