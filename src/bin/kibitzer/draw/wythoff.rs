//! Why a sum of Wythoff boards is won or lost.

use std::io::{self, Write};

use kibitzer::wythoff::{Analysis, Disc, Move, Nimber, Position};

use super::{BAD, FAINT, GOOD, HEADING, MARK};

/// Wider values are shown in decimal alone.
const MAX_BITS: usize = 64;
/// A longer entry overflows its column, and does not widen every other line.
const MAX_COLUMN: usize = 44;

/// Each board's value, their nim-sum in binary, and a winning move.
pub fn explain(out: &mut impl Write, position: &Position, analysis: &Analysis) -> io::Result<()> {
    values(out, position, analysis)?;
    verdict(out, analysis)?;
    let Some(first) = analysis.moves.first() else {
        return Ok(());
    };
    write!(out, "Winning move: ")?;
    winning_move(out, first, analysis)
}

/// The table of values, where they are known.
pub fn values(out: &mut impl Write, position: &Position, analysis: &Analysis) -> io::Result<()> {
    let (Some(grundy), Some(nim_sum)) = (&analysis.grundy, &analysis.nim_sum) else {
        return Ok(());
    };
    let discs: Vec<String> = position.discs().iter().map(Disc::to_string).collect();
    let all = || grundy.iter().chain([nim_sum]);
    let board_width = grundy.len().to_string().len().max("board".len());
    let disc_width = column_width("nim-sum", discs.iter().map(String::len));
    let value_width = column_width("value", all().map(|value| value.to_string().len()));
    let bits = all()
        .max()
        .map_or(0, |largest| format!("{largest:b}").len());
    let binary = |value: &Nimber| match bits {
        ..=MAX_BITS => format!("  {value:0bits$b}"),
        _ => String::new(),
    };
    let line = |board: &str, disc: &str, value: &str, binary: &str| {
        format!("{board:>board_width$}  {disc:<disc_width$}  {value:>value_width$}{binary}")
    };
    let heading = line(
        "board",
        "disc",
        "value",
        if bits <= MAX_BITS { "  binary" } else { "" },
    );
    writeln!(out, "{FAINT}{heading}{FAINT:#}")?;
    for ((disc, value), board) in discs.iter().zip(grundy).zip(1_usize..) {
        writeln!(
            out,
            "{}",
            line(&board.to_string(), disc, &value.to_string(), &binary(value))
        )?;
    }
    let total = line("", "nim-sum", &nim_sum.to_string(), &binary(nim_sum));
    writeln!(out, "{HEADING}{total}{HEADING:#}")
}

fn column_width(heading: &str, lengths: impl Iterator<Item = usize>) -> usize {
    lengths
        .filter(|&length| length <= MAX_COLUMN)
        .fold(heading.len(), usize::max)
}

/// Who wins in normal play, and why.
pub fn verdict(out: &mut impl Write, analysis: &Analysis) -> io::Result<()> {
    let reason = match (analysis.win, &analysis.nim_sum) {
        (false, _) => "the nim-sum is 0, and no move keeps it so",
        (true, Some(_)) => "the nim-sum is not 0, and a move makes it 0",
        (true, None) => "the disc can move to a losing square",
    };
    writeln!(out, "{}: {reason}.", outcome(analysis.win))
}

pub fn outcome(win: bool) -> String {
    let (style, verb) = if win { (GOOD, "wins") } else { (BAD, "loses") };
    format!("The player to move {style}{verb}{style:#}")
}

/// A move, without the end of its line.
pub fn played(Move { board, from, to }: &Move) -> String {
    format!("board {board}, {MARK}{from} -> {to}{MARK:#}")
}

/// A winning move of normal play, and what it does to its board's value.
pub fn winning_move(out: &mut impl Write, winning: &Move, analysis: &Analysis) -> io::Result<()> {
    write!(out, "{}", played(winning))?;
    if let (Some(grundy), Some(nim_sum)) = (&analysis.grundy, &analysis.nim_sum) {
        let before = &grundy[winning.board - 1];
        write!(out, " (value {before} -> {})", before + nim_sum)?;
    }
    writeln!(out)
}
