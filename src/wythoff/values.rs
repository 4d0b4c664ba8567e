//! Grundy values from whichever method reaches a board, kept for the boards to come.

use super::method::Source;
use super::rows::Rows;
use super::table::{Shape, Store};
use super::{Disc, Error, Natural, Nimber, Row, Rule, Tabulator, WideTable};

/// A table of up to this many squares is stored whole.
const SMALL: u64 = 1 << 24;
/// And none of more than this, unless a position's own lines would fill it.
const LARGEST: u64 = 1 << 30;
/// Storing a larger one costs about as much as this many sweeps that keep only a few lines. So it
/// waits until that many have been made, which at most doubles the cost of any run of positions.
const SWEEPS_BEFORE_STORING: usize = 3;

#[derive(Clone, Default)]
pub(super) struct Values {
    pub(super) tabulator: Tabulator,
    table: Store,
    /// What the last sweep past the table kept: some discs' squares, and those that the ones in
    /// `moves_kept` can move to.
    chosen: Store,
    moves_kept: Vec<(usize, usize)>,
    sweeps: usize,
    rows: Rows,
}

/// What will be asked about some boards.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Need {
    Values,
    Moves,
}

fn bounds(squares: &[(usize, usize)]) -> Shape {
    squares
        .iter()
        .fold(Shape::default(), |shape, &(low, high)| Shape {
            height: shape.height.max(low + 1),
            width: shape.width.max(high + 1),
        })
}

impl Values {
    pub(super) fn new(tabulator: Tabulator) -> Self {
        Self {
            tabulator,
            ..Self::default()
        }
    }

    fn rule(&self) -> &Rule {
        &self.tabulator.rule
    }

    #[inline]
    fn kept(&self, x: usize, y: usize) -> Option<u32> {
        self.table.get(x, y).or_else(|| self.chosen.get(x, y))
    }

    /// A board's value, if it has been kept.
    #[inline]
    pub(super) fn cached(&self, disc: &Disc) -> Option<u32> {
        self.kept(disc.x.below(usize::MAX)?, disc.y.below(usize::MAX)?)
    }

    /// Each board's value. Nothing is computed unless all are within reach.
    pub(super) fn of(&mut self, discs: &[Disc], need: Need) -> Result<Vec<Nimber>, Error> {
        let source = |(disc, board)| {
            Source::of(self.rule(), disc).map_err(|reach| Error::OutOfReach { board, reach })
        };
        let sources: Vec<_> = discs
            .iter()
            .zip(1..)
            .map(source)
            .collect::<Result<_, _>>()?;
        let (mut past_table, mut rows) = (Vec::new(), 0);
        for source in &sources {
            match *source {
                Source::Table { low, high } if self.table.get(low, high).is_none() => {
                    past_table.push((low, high))
                }
                Source::Rows { low } => rows = rows.max(low + 1),
                _ => {}
            }
        }
        self.sweep_for(past_table, need)?;
        if rows > self.rows.height() {
            let roomy = self.rows.height() * 5 / 4;
            self.rows = Rows::new(rows.max(roomy).min(Row::MAX + 1));
        }
        let value = |(disc, source): (&Disc, Source)| {
            Ok(match source {
                Source::Xor => Nimber(Natural(&disc.x.0 ^ &disc.y.0)),
                Source::Table { low, high } => {
                    u64::from(self.kept(low, high).expect("it was swept")).into()
                }
                Source::Rows { low } => {
                    let high = &disc.sorted().1.0;
                    self.rows.reach(high, &self.tabulator.stop)?;
                    self.rows.value(low, high)
                }
            })
        };
        discs.iter().zip(sources).map(value).collect()
    }

    /// Keeps what some squares past the table need: by a larger table, or just their own lines.
    fn sweep_for(&mut self, mut squares: Vec<(usize, usize)>, need: Need) -> Result<(), Error> {
        let is_kept = |square: &(usize, usize)| match need {
            Need::Values => self.chosen.get(square.0, square.1).is_some(),
            Need::Moves => self.moves_kept.binary_search(square).is_ok(),
        };
        if squares.iter().all(is_kept) {
            return Ok(());
        }
        squares.sort_unstable();
        squares.dedup();
        (self.chosen, self.moves_kept) = Default::default();
        let shape = bounds(&squares);
        let roomy = self.roomy(shape);
        let is_due = self.sweeps >= SWEEPS_BEFORE_STORING && roomy.squares() <= LARGEST;
        let lines_fill_it = need == Need::Moves && squares.len() > 64 + shape.height / 8;
        if roomy.squares() <= SMALL || is_due || lines_fill_it {
            let mut table = Store::of_all(roomy);
            match self.tabulator.sweep(&mut table, |_| {}) {
                Err(Error::OutOfMemory { .. }) if !lines_fill_it => {}
                swept => return swept.map(|_| self.table = table),
            }
        }
        let mut chosen = Store::of_none(shape);
        for &(x, y) in &squares {
            let mut room = chosen.choose(x, y);
            if need == Need::Moves {
                let choose = |a, b| room = room.and_then(|()| chosen.choose(x - a, y - b));
                self.rule().each_step(x, y, choose);
            }
            room?;
        }
        self.tabulator.sweep(&mut chosen, |_| {})?;
        self.chosen = chosen;
        self.sweeps += 1;
        if need == Need::Moves {
            self.moves_kept = squares;
        }
        Ok(())
    }

    /// The next table's shape. A table is computed afresh, so it grows by half at least: all
    /// before it then cost less than twice as much as the last.
    fn roomy(&self, needed: Shape) -> Shape {
        let grown = |needed: usize, old: usize| match needed <= old {
            true => old,
            false => (old + old / 2)
                .clamp(128, WideTable::MAX_U16_SIZE)
                .max(needed),
        };
        let width = grown(needed.width, self.table.shape.width);
        let height = grown(needed.height, self.table.shape.height).min(width);
        Shape { height, width }
    }

    /// The squares of a value that a disc can move to, some perhaps twice. The disc must have been
    /// among those of the last call to [`of`](Self::of), for [`Need::Moves`].
    pub(super) fn moves_to(&mut self, disc: &Disc, value: &Nimber) -> Vec<Disc> {
        let mut squares = Vec::new();
        match Source::of(self.rule(), disc).expect("the disc has a value") {
            Source::Xor => {
                let (x, y, value) = (&disc.x.0, &disc.y.0, &value.0.0);
                squares = vec![
                    Disc::at(y ^ value, y.clone()),
                    Disc::at(x.clone(), x ^ value),
                ];
                squares.retain(|to| self.rule().allows(disc, to));
            }
            Source::Rows { low } => squares = self.rows.moves_to(disc, low, value),
            Source::Table { low, high } => {
                let Some(value) = value.0.below(low + high) else {
                    return squares;
                };
                self.rule().each_step(low, high, |a, b| {
                    if self.kept(low - a, high - b) == Some(value as u32) {
                        squares.push(disc.oriented(low - a, high - b));
                    }
                });
            }
        }
        squares
    }
}
