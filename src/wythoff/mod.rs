//! Sums of Wythoff's game and its variants.
//!
//! A move takes one board's disc toward 0,0 like a chess queen, and the last player to move wins.
//! A sum of boards is lost exactly when the nim-sum of their Grundy values is 0.
//!
//! ```
//! use kibitzer::wythoff::{Position, Rule, Solver};
//!
//! let mut solver = Solver::new(Rule::WYTHOFF);
//! let position: Position = "4,39 3,5".parse()?;
//! let analysis = solver.analyze(&position)?;
//! assert!(analysis.win);
//! assert_eq!(analysis.moves[0].to_string(), "1: 4,39 -> 4,7");
//!
//! let after = position.play(solver.rule(), &analysis.moves[0])?;
//! assert!(!solver.wins(&after)?);
//! # Ok::<(), kibitzer::wythoff::Error>(())
//! ```

pub(crate) mod analysis;
mod beatty;
mod deprecated;
mod disc;
mod error;
pub(crate) mod fast_reader;
pub(crate) mod format;
mod limits;
mod lone;
mod losing;
pub(crate) mod method;
mod misere;
mod number;
mod period;
mod picture;
mod placer;
mod position;
mod row_automaton;
mod rows;
pub(crate) mod rule;
mod sequence;
mod solver;
mod step;
mod table;
mod values;

pub use analysis::Analysis;
#[allow(deprecated)]
pub use deprecated::{Summary, Table};
pub use disc::Disc;
pub use error::{Error, Reach};
pub use format::Positions;
pub use losing::LosingPairs;
pub use number::{Natural, Nimber};
pub use period::Row;
pub use position::{Move, Position};
pub use rule::Rule;
pub use sequence::Sequence;
pub use solver::Solver;
pub use step::Step;
pub use table::{Tabulator, WideSummary, WideTable};
