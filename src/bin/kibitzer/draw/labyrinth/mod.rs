//! Labyrinth's turns, in words and as the maze before and after the push.

mod picture;

use std::fmt::Write as _;
use std::io::{self, Write};

use kibitzer::labyrinth::boxed::{Goal, Table, View};
use kibitzer::labyrinth::{Board, Card, IllegalTurn, Push, Square, Turn};

use super::counted;
use picture::{Inks, Picture};

const LEGEND: &str =
    "P piece, T target, * both; the arrow is the push and heavy lines are the walk";
const BOXED_LEGEND: &str = "P your piece, T your goal, * both, digits the other seats; the arrow is the push and heavy lines are the walk";

/// Why a game is won or lost: the board before and after the best push.
pub fn explain(out: &mut impl Write, board: &Board, winning: Option<&Turn>) -> io::Result<()> {
    let mut sheet = Sheet::new(true);
    let drawn = match winning {
        Some(turn) => sheet.turn(board, turn).map(drop),
        None => sheet.nearest_miss(board),
    };
    drawn.map_err(io::Error::other)?;
    out.write_all(sheet.text.as_bytes())
}

/// Text and pictures, gathered for one write.
pub struct Sheet {
    pub text: String,
    pub inks: Inks,
}

impl Sheet {
    pub fn new(colour: bool) -> Self {
        Self {
            text: String::new(),
            inks: Inks::new(colour),
        }
    }

    /// Appends formatted text, which cannot fail: `write!(sheet, ...)`.
    pub fn write_fmt(&mut self, text: std::fmt::Arguments<'_>) {
        let _ = self.text.write_fmt(text);
    }

    /// Adds a turn that has its whole walk, and returns the board that it leaves.
    pub fn turn(&mut self, board: &Board, turn: &Turn) -> Result<Board, IllegalTurn> {
        let after = board.pushed(turn.insert, turn.card, None)?;
        let push = board.maze().push_at(turn.insert);
        self.describe(turn, push, board.piece());
        self.side_by_side(
            Picture::of(board),
            push,
            walked(Picture::of(&after), turn),
            LEGEND,
        );
        board.play(turn, None)
    }

    /// Adds the turn of a player of the boxed game.
    pub fn boxed_turn(&mut self, view: &View<'_>, turn: &Turn) -> Result<(), IllegalTurn> {
        let table = view.table();
        let after = table.pushed(turn.insert, turn.card)?;
        self.describe(turn, after.last_push(), table.players()[view.seat()].piece);
        self.side_by_side(
            boxed(view, table),
            after.last_push(),
            walked(boxed(view, &after), turn),
            BOXED_LEGEND,
        );
        Ok(())
    }

    fn nearest_miss(&mut self, board: &Board) -> Result<(), IllegalTurn> {
        let (maze, best) = (board.maze(), board.closest_turn());
        let after = board.pushed(best.insert, best.card, None)?;
        let reach = after.maze().reach(after.piece());
        let tried = maze.pushes().count() * maze.spare().rotations().count();
        self.inks.bad.write(&mut self.text, "None");
        writeln!(
            self,
            " of the {tried} ways to insert the spare joins the piece to the target."
        );
        write!(
            self,
            "At best, insert {} at {}: the piece reaches {}",
            best.card.glyph(),
            best.insert,
            counted(reach.len(), "square")
        );
        if let Some((target, end)) = after.target().zip(best.end()) {
            write!(
                self,
                ", and {end} is {} from the target",
                counted(target.distance(end) as usize, "step")
            );
        }
        writeln!(self, ".");
        let mut picture = Picture::of(&after);
        for &from in &reach {
            picture.add_step(from, Square::new(from.row + 1, from.column));
            picture.add_step(from, Square::new(from.row, from.column + 1));
        }
        self.side_by_side(
            Picture::of(board),
            maze.push_at(best.insert),
            picture,
            &LEGEND.replace("walk", "reach"),
        );
        Ok(())
    }

    /// A turn in words, for a piece that stood on `piece`.
    fn describe(&mut self, turn: &Turn, push: Option<Push>, piece: Square) {
        let Turn { insert, card, path } = turn;
        match *card {
            Card::BLANK => write!(self, "Insert {} (blank) at {insert}", card.glyph()),
            _ => write!(self, "Insert {} ({card}) at {insert}", card.glyph()),
        }
        if let Some(push) = push {
            write!(self, ", pushing {push}");
            if push.exit() == piece {
                write!(self, "; the piece wraps onto the new card");
            }
        }
        match path[..] {
            [start, .., end] => writeln!(
                self,
                ". Walk {} from {start} to {end}.",
                counted(path.len() - 1, "step")
            ),
            [stay] => writeln!(self, ". Stay on {stay}."),
            [] => writeln!(self, "."),
        }
    }

    fn side_by_side(
        &mut self,
        mut before: Picture<'_>,
        push: Option<Push>,
        after: Picture<'_>,
        legend: &str,
    ) {
        before.push = push;
        // Two boards up to this side fit 100 columns.
        let rows: &[&[&Picture<'_>]] = match before.side() <= 13 {
            true => &[&[&before, &after]],
            false => &[&[&before], &[&after]],
        };
        let Self { text, inks } = self;
        for pictures in rows {
            for line in 0..before.height() {
                for picture in *pictures {
                    picture.line(text, inks, line);
                    text.push_str("   ");
                }
                text.truncate(text.trim_end_matches(' ').len());
                text.push('\n');
            }
        }
        inks.faint.write(text, legend);
        text.push('\n');
    }
}

fn walked<'a>(mut picture: Picture<'a>, turn: &Turn) -> Picture<'a> {
    for step in turn.path.windows(2) {
        picture.add_step(step[0], step[1]);
    }
    picture
}

/// `table` as the player of `view` sees it.
fn boxed<'a>(view: &View<'_>, table: &'a Table) -> Picture<'a> {
    let me = &table.players()[view.seat()];
    let goals = view.goals().iter().map(|&goal| match goal {
        Goal::Treasure(treasure) => table.place(treasure),
        Goal::Home => Some(me.home),
    });
    let mut picture = Picture::new(table.maze(), me.piece, goals);
    for (seat, player) in table
        .players()
        .iter()
        .enumerate()
        .filter(|&(seat, _)| seat != view.seat())
    {
        picture.add_rival(player.piece, seat);
    }
    picture
}
