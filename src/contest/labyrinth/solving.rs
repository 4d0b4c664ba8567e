//! Answers Labyrinth input.

use std::io;

use super::Labyrinth;
use crate::contest::bulk::Bulk;
use crate::contest::problem::{Job, Output, Solving};
use crate::contest::{Case, Error, Reason};
use crate::cpu::Vectors;
use crate::labyrinth::Boards;
use crate::labyrinth::fast_reader::Template;
use crate::labyrinth::format::{GRAMMAR, answer};
use crate::text::Grammar;

impl Solving for Labyrinth {
    fn grammar(&self) -> Grammar {
        GRAMMAR
    }

    fn answers(&self) -> &'static [&'static str] {
        const {
            &[
                answer(true).trim_ascii_end(),
                answer(false).trim_ascii_end(),
            ]
        }
    }

    fn solve(&self, job: Job, out: Output) -> Result<(), Error> {
        let mut boards = Boards::from_scanner(job.scanner);
        let mut bulk = Bulk::new(job.options.threads);
        while let Some(board) = boards.next() {
            out.write_all(answer(board?.wins()).as_bytes())?;
            let reader = |ahead: &[u8]| Template::learn(ahead, Vectors::fastest());
            boards.games += bulk.answer(&mut boards.scanner, reader, u64::MAX, out)?;
        }
        boards.scanner.warnings.into_iter().for_each(job.warn);
        Ok(())
    }

    fn explain(
        &self,
        job: Job,
        each: &mut dyn FnMut(Case) -> io::Result<()>,
    ) -> Result<u64, Error> {
        let mut boards = Boards::from_scanner(job.scanner);
        let mut number = 0;
        for board in &mut boards {
            let board = board?;
            number += 1;
            if job.options.wants(number) {
                let turn = board.winning_turn();
                let reason = Reason::Labyrinth(board, turn);
                each(Case { number, reason })?;
            }
        }
        boards.scanner.warnings.into_iter().for_each(job.warn);
        Ok(number)
    }
}
