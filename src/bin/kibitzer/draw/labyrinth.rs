//! Labyrinth boards in box-drawing characters.

use std::io::{self, Write};

use anstyle::Style;
use kibitzer::labyrinth::{Board, Card, Direction, Push, Square, Turn};

use super::{BAD, FAINT, GOOD, MARK, counted};

pub const LEGEND: &str =
    "P piece, T target, * both; the arrow is the push and heavy lines are the walk";

/// Why a game is won or lost: the board before and after the best push.
pub fn explain(out: &mut impl Write, board: &Board, winning: Option<&Turn>) -> io::Result<()> {
    let best = winning.cloned().unwrap_or_else(|| board.closest_turn());
    let Some((push, after)) = board
        .maze()
        .push_at(best.insert)
        .and_then(|push| Some((push, board.pushed(best.insert, best.card, None).ok()?)))
    else {
        return Ok(());
    };
    if winning.is_some() {
        writeln!(out, "{}", describe(board, &best))?;
        return turn(out, board, &best);
    }
    let reach = after.maze().reach(after.piece());
    let tried = board.maze().pushes().count() * board.maze().spare().rotations().count();
    writeln!(
        out,
        "{BAD}None{BAD:#} of the {tried} ways to insert the spare joins the piece to the target."
    )?;
    write!(
        out,
        "At best, insert {} at {}: the piece reaches {}",
        best.card.glyph(),
        best.insert,
        counted(reach.len(), "square")
    )?;
    match after.target().zip(best.path.last()) {
        Some((target, end)) => writeln!(
            out,
            ", and {end} is {} from the target.",
            counted(target.distance(*end) as usize, "step")
        )?,
        None => writeln!(out, ".")?,
    }
    let in_reach = |from: Square, to: Square| {
        reach.contains(&from)
            && after
                .maze()
                .path(from, to)
                .is_some_and(|path| path.len() == 2)
    };
    side_by_side(out, board, &after, push, &in_reach)?;
    writeln!(out, "{FAINT}{}{FAINT:#}", LEGEND.replace("walk", "reach"))
}

/// A turn in words.
pub fn describe(board: &Board, turn: &Turn) -> String {
    let mut text = format!(
        "Insert {} ({}) at {}",
        turn.card.glyph(),
        if turn.card == Card::BLANK {
            "blank".to_owned()
        } else {
            turn.card.to_string()
        },
        turn.insert
    );
    if let Some(push) = board.maze().push_at(turn.insert) {
        text += &match push.toward() {
            Direction::North => format!(", pushing column {} up", push.line()),
            Direction::East => format!(", pushing row {} right", push.line()),
            Direction::South => format!(", pushing column {} down", push.line()),
            Direction::West => format!(", pushing row {} left", push.line()),
        };
        if push.exit() == board.piece() {
            text += "; the piece wraps onto the new card";
        }
    }
    match turn.path[..] {
        [start, .., end] => {
            text + &format!(
                ". Walk {} from {start} to {end}.",
                counted(turn.path.len() - 1, "step")
            )
        }
        [stay] => text + &format!(". Stay on {stay}."),
        [] => text + ".",
    }
}

/// The board before a turn, beside the board after its push with the walk drawn in.
pub fn turn(out: &mut impl Write, board: &Board, turn: &Turn) -> io::Result<()> {
    let Some((push, after)) = board
        .maze()
        .push_at(turn.insert)
        .and_then(|push| Some((push, board.pushed(turn.insert, turn.card, None).ok()?)))
    else {
        return Ok(());
    };
    let walked = |from: Square, to: Square| {
        turn.path
            .windows(2)
            .any(|step| step == [from, to] || step == [to, from])
    };
    side_by_side(out, board, &after, push, &walked)?;
    writeln!(out, "{FAINT}{LEGEND}{FAINT:#}")
}

/// Whether the step between two neighbouring squares is drawn heavy.
type Heavy<'a> = &'a dyn Fn(Square, Square) -> bool;

fn side_by_side(
    out: &mut impl Write,
    before: &Board,
    after: &Board,
    push: Push,
    heavy: Heavy,
) -> io::Result<()> {
    let left = picture(before, Some(push), &|_, _| false);
    let right = picture(after, None, heavy);
    // Two boards up to this side fit 100 columns.
    let lines: Vec<String> = match before.maze().side() <= 13 {
        true => left
            .iter()
            .zip(&right)
            .map(|(left, right)| format!("{left}   {right}"))
            .collect(),
        false => [left, right].concat(),
    };
    lines
        .iter()
        .try_for_each(|line| writeln!(out, "{}", line.trim_end()))
}

/// Lines of equal width: column numbers, a margin for the arrow, the rows, a margin, the spare.
fn picture(board: &Board, push: Option<Push>, heavy: Heavy) -> Vec<String> {
    let side = board.maze().side();
    let arrow = |toward: Direction, line: u8| match push {
        Some(push) if push.toward() == toward && push.line() == line => {
            format!("{MARK}{}{MARK:#}", ['▲', '▶', '▼', '◀'][toward as usize])
        }
        _ => " ".to_owned(),
    };
    let across = |cell: &dyn Fn(u8) -> String| (1..=side).map(cell).collect::<String>();
    let margin = |toward| {
        format!(
            "    {} ",
            across(&|column| format!(" {} ", arrow(toward, column)))
        )
    };
    let mut lines = vec![
        format!(
            "    {FAINT}{}{FAINT:#} ",
            across(&|column| format!("{column:>2} "))
        ),
        margin(Direction::South),
    ];
    for row in 1..=side {
        let cards = across(&|column| cell(board, Square::new(row, column), heavy));
        lines.push(format!(
            "{FAINT}{row:>2}{FAINT:#} {}{cards}{}",
            arrow(Direction::East, row),
            arrow(Direction::West, row)
        ));
    }
    lines.push(margin(Direction::North));
    let spare = format!(
        "spare {}{}",
        board.maze().spare().glyph(),
        if board.target().is_none() { " T" } else { "" }
    );
    lines.push(format!("    {spare:<0$}", usize::from(side) * 3 + 1));
    lines
}

/// Three characters: the west arm, the card's centre, the east arm. A piece or the target takes
/// the place of an arm, whose state the centre still shows.
fn cell(board: &Board, square: Square, heavy: Heavy) -> String {
    let card = board.maze().card(square);
    let Square { row, column } = square;
    let neighbours = [
        (row - 1, column),
        (row, column + 1),
        (row + 1, column),
        (row, column - 1),
    ];
    let weight = Direction::ALL.map(|toward| {
        let (row, column) = neighbours[toward as usize];
        usize::from(card.is_open(toward))
            * (1 + usize::from(heavy(square, Square::new(row, column))))
    });
    let paint = |glyph: char, lit: bool| {
        let style = if lit { GOOD } else { Style::new() };
        format!("{style}{glyph}{style:#}")
    };
    let arm = |toward: Direction| {
        paint(
            [' ', '─', '━'][weight[toward as usize]],
            weight[toward as usize] == 2,
        )
    };
    let west = match (board.piece() == square, board.target() == Some(square)) {
        (true, true) => format!("{MARK}*{MARK:#}"),
        (true, false) => format!("{MARK}P{MARK:#}"),
        (false, true) => format!("{BAD}T{BAD:#}"),
        (false, false) => arm(Direction::West),
    };
    format!(
        "{west}{}{}",
        paint(junction(weight), weight.contains(&2)),
        arm(Direction::East)
    )
}

/// The character whose north, east, south and west arms are absent (0), light (1) or heavy (2).
fn junction(weights: [usize; 4]) -> char {
    const BY_WEIGHT: &str =
        "·╴╸╷┐┑╻┒┓╶─╾┌┬┭┎┰┱╺╼━┍┮┯┏┲┳╵┘┙│┤┥╽┧┪└┴┵├┼┽┟╁╅┕┶┷┝┾┿┢╆╈╹┚┛╿┦┩┃┨┫┖┸┹┞╀╃┠╂╉┗┺┻┡╄╇┣╊╋";
    let index = weights.iter().fold(0, |index, weight| index * 3 + weight);
    BY_WEIGHT.chars().nth(index).unwrap_or('?')
}
