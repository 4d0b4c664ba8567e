//! Grundy values from whichever method reaches a board, kept for the boards to come.

use super::rows::Rows;
use super::{Disc, Error, Natural, Nimber, Reach, Row, Rule, Table};
use crate::Stop;

#[derive(Clone, Default)]
pub(super) struct Values {
    pub(super) rule: Rule,
    pub(super) threads: usize,
    pub(super) stop: Stop,
    table: Table,
    rows: Rows,
}

/// Where a board's value comes from.
enum Source {
    Xor,
    Table { low: usize, high: usize },
    Rows { low: usize },
}

impl Values {
    pub(super) fn new(rule: Rule) -> Self {
        Self {
            rule,
            ..Self::default()
        }
    }

    fn source(&self, disc: &Disc) -> Result<Source, Reach> {
        let (low, high) = disc.sorted();
        match (
            self.rule.plain_r(),
            low.below(Table::MAX_SIZE),
            high.below(Table::MAX_SIZE),
        ) {
            (Some(0), ..) => Ok(Source::Xor),
            (_, Some(low), Some(high)) => Ok(Source::Table { low, high }),
            (Some(1), Some(low @ ..=Row::MAX), _) => Ok(Source::Rows { low }),
            (Some(1), Some(_), _) => Err(Reach::PastRows),
            (Some(1), None, _) => Err(Reach::BothLarge),
            _ => Err(Reach::PastTable),
        }
    }

    /// A board's value, if it is in the table as it stands.
    #[inline]
    pub(super) fn cached(&self, disc: &Disc) -> Option<u16> {
        self.table.get(
            disc.x.below(Table::MAX_SIZE)?,
            disc.y.below(Table::MAX_SIZE)?,
        )
    }

    /// Each board's value. Nothing is computed unless all are within reach.
    pub(super) fn of(&mut self, discs: &[Disc]) -> Result<Vec<Nimber>, Error> {
        let source = |(disc, board)| {
            self.source(disc)
                .map_err(|reach| Error::OutOfReach { board, reach })
        };
        let sources: Vec<_> = discs
            .iter()
            .zip(1..)
            .map(source)
            .collect::<Result<_, _>>()?;
        let (mut height, mut width, mut rows) = (0, 0, 0);
        for source in &sources {
            match *source {
                Source::Xor => {}
                Source::Table { low, high } => {
                    (height, width) = (height.max(low + 1), width.max(high + 1))
                }
                Source::Rows { low } => rows = rows.max(low + 1),
            }
        }
        self.grow_table(height, width)?;
        if rows > self.rows.height() {
            let roomy = self.rows.height() * 5 / 4;
            self.rows = Rows::new(rows.max(roomy).min(Row::MAX + 1));
        }
        for (disc, source) in discs.iter().zip(&sources) {
            if let Source::Rows { .. } = source {
                self.rows.reach(&disc.sorted().1.0, &self.stop)?;
            }
        }
        let value = |(disc, source): (&Disc, Source)| match source {
            Source::Xor => Nimber(Natural(&disc.x.0 ^ &disc.y.0)),
            Source::Table { low, high } => {
                u64::from(self.table.get(low, high).expect("it has grown")).into()
            }
            Source::Rows { low } => self.rows.value(low, &disc.sorted().1.0),
        };
        Ok(discs.iter().zip(sources).map(value).collect())
    }

    fn grow_table(&mut self, height: usize, width: usize) -> Result<(), Error> {
        let (old_height, old_width) = (self.table.height(), self.table.size());
        if height <= old_height && width <= old_width {
            return Ok(());
        }
        // A table is computed afresh, so it grows by half at least: all before it then cost less
        // than twice as much as the last.
        let roomy = |needed: usize, old: usize| match needed <= old {
            true => old,
            false => needed.max(old + old / 2).clamp(128, Table::MAX_SIZE),
        };
        let roomy_width = roomy(width, old_width);
        let roomy_height = roomy(height, old_height).min(roomy_width);
        self.table = Table::default();
        self.table = Table::trapezoid(
            &self.rule,
            roomy_height,
            roomy_width,
            self.threads,
            &self.stop,
        )
        .or_else(|_| Table::trapezoid(&self.rule, height, width, self.threads, &self.stop))?;
        Ok(())
    }

    /// The squares of a value that a disc can move to, some perhaps twice. The disc must have been
    /// among those of the last call to [`of`](Self::of).
    pub(super) fn moves_to(&mut self, disc: &Disc, value: &Nimber) -> Vec<Disc> {
        let mut squares = Vec::new();
        match self.source(disc).expect("the disc has a value") {
            Source::Xor => {
                let (x, y, value) = (&disc.x.0, &disc.y.0, &value.0.0);
                squares = vec![
                    Disc::at(y ^ value, y.clone()),
                    Disc::at(x.clone(), x ^ value),
                ];
                squares.retain(|to| self.rule.allows(disc, to));
            }
            Source::Rows { low } => squares = self.rows.moves_to(disc, low, value),
            Source::Table { low, high } => {
                let Some(value) = value.0.below(low + high) else {
                    return squares;
                };
                self.rule.each_step(low, high, |a, b| {
                    if self.table.get(low - a, high - b) == Some(value as u16) {
                        squares.push(disc.oriented(low - a, high - b));
                    }
                });
            }
        }
        squares
    }
}
