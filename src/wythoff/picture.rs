//! Why a sum of Wythoff boards is won or lost, in text.

use super::{Analysis, Disc, Move, Nimber, Position};
use crate::picture::{Inks, Picture, Sheet};
use crate::text::counted;

/// Wider values are shown in decimal alone.
const MAX_BITS: usize = 64;
/// A longer entry overflows its column, and does not widen every other line.
const MAX_COLUMN: usize = 44;

impl Analysis {
    /// A table of the values of the `position` that was analyzed, and their nim-sum in binary. It
    /// is empty where the values are left out.
    pub fn picture<'a>(&'a self, position: &'a Position) -> Picture<'a> {
        Picture::new(|sheet| self.draw_values(sheet, position))
    }

    /// Who wins and every winning move, in words. `misere` is the play that was analyzed.
    pub fn verdict(&self, misere: bool) -> Picture<'_> {
        Picture::new(move |sheet| {
            self.draw_outcome(sheet, misere);
            if !self.moves.is_empty() {
                writeln!(sheet, "{}:", counted(self.moves.len(), "winning move"));
            }
            for winning in &self.moves {
                write!(sheet, "  ");
                self.draw_move(sheet, winning, misere);
            }
        })
    }

    /// The reason for a contest's answer: the values, and one winning move.
    pub(crate) fn draw_reason(&self, sheet: &mut Sheet, position: &Position) {
        self.draw_values(sheet, position);
        self.draw_outcome(sheet, false);
        if let Some(first) = self.moves.first() {
            write!(sheet, "Winning move: ");
            self.draw_move(sheet, first, false);
        }
    }

    fn draw_values(&self, sheet: &mut Sheet, position: &Position) {
        let (Some(grundy), Some(nim_sum)) = (&self.grundy, &self.nim_sum) else {
            return;
        };
        let discs: Vec<String> = position.discs().iter().map(Disc::to_string).collect();
        let all = || grundy.iter().chain([nim_sum]);
        let board_width = grundy.len().to_string().len().max("board".len());
        let disc_width = column_width("nim-sum", discs.iter().map(String::len));
        let value_width = column_width("value", all().map(|value| value.to_string().len()));
        let bits = format!("{:b}", all().fold(nim_sum, Ord::max)).len();
        let Inks {
            heading,
            faint,
            end,
            ..
        } = sheet.inks;
        let binary = if bits <= MAX_BITS { "  binary" } else { "" };
        let (board, disc, value) = ("board", "disc", "value");
        writeln!(
            sheet,
            "{faint}{board:>board_width$}  {disc:<disc_width$}  {value:>value_width$}{binary}{end}"
        );
        let row = |sheet: &mut Sheet, board: &str, disc: &str, value: &Nimber| {
            let decimal = value.to_string();
            write!(
                sheet,
                "{board:>board_width$}  {disc:<disc_width$}  {decimal:>value_width$}"
            );
            if bits <= MAX_BITS {
                write!(sheet, "  {value:0bits$b}");
            }
        };
        for ((disc, value), board) in discs.iter().zip(grundy).zip(1_usize..) {
            row(sheet, &board.to_string(), disc, value);
            writeln!(sheet);
        }
        write!(sheet, "{heading}");
        row(sheet, "", "nim-sum", nim_sum);
        writeln!(sheet, "{end}");
    }

    fn draw_outcome(&self, sheet: &mut Sheet, misere: bool) {
        let Inks { good, bad, end, .. } = sheet.inks;
        let (ink, verb) = if self.win {
            (good, "wins")
        } else {
            (bad, "loses")
        };
        let reason = match (misere, self.win) {
            (true, true) if self.moves.is_empty() => ": the other has made the last move",
            (true, _) => " in misère play",
            (false, false) => ": the nim-sum is 0, and no move keeps it so",
            (false, true) if self.nim_sum.is_none() => ": the disc can move to a losing square",
            (false, true) => ": the nim-sum is not 0, and a move makes it 0",
        };
        writeln!(sheet, "The player to move {ink}{verb}{end}{reason}.");
    }

    /// A winning move, and in normal play what it does to its board's value.
    fn draw_move(&self, sheet: &mut Sheet, Move { board, from, to }: &Move, misere: bool) {
        let Inks { mark, end, .. } = sheet.inks;
        write!(sheet, "board {board}, {mark}{from} -> {to}{end}");
        if let (false, Some(grundy), Some(nim_sum)) = (misere, &self.grundy, &self.nim_sum) {
            let before = &grundy[board - 1];
            write!(sheet, " (value {before} -> {})", before + nim_sum);
        }
        writeln!(sheet);
    }
}

fn column_width(heading: &str, lengths: impl Iterator<Item = usize>) -> usize {
    lengths
        .filter(|&length| length <= MAX_COLUMN)
        .fold(heading.len(), usize::max)
}
