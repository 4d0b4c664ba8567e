//! Labyrinth in text: a turn in words, and the maze before and after its push.

mod panel;

use super::boxed::{Table, View};
use super::{Board, Card, IllegalTurn, Square, Turn};
use crate::picture::{Inks, Picture, Sheet};
use crate::text::counted;
use panel::Panel;

const BOARD_KEY: &str = "P piece, T target, * both";
const BOXED_KEY: &str = "P your piece, T your goal, * both, digits the other seats";

impl Board {
    /// The maze, with the piece and the target.
    pub fn picture(&self) -> Picture<'_> {
        Picture::new(|sheet| alone(sheet, &panel(self), BOARD_KEY))
    }

    /// Each of a plan's turns after an empty line: in words, then before and after its push. One
    /// push may undo another.
    pub fn picture_of(&self, turns: &[Turn]) -> Result<Picture<'static>, IllegalTurn> {
        let (mut board, mut steps) = (self.clone(), Vec::new());
        for turn in turns {
            let pushed = board.pushed(turn.insert, turn.card, None)?;
            let (turn, piece) = pushed.maze.check_walk(pushed.piece, turn)?;
            let next = Self {
                piece,
                ..pushed.clone()
            };
            steps.push((std::mem::replace(&mut board, next), turn, pushed));
        }
        Ok(Picture::new(move |sheet| {
            for (number, (before, turn, pushed)) in (1..).zip(&steps) {
                write!(sheet, "\nTurn {number}. ");
                played(sheet, turn, [before, pushed].map(panel), BOARD_KEY);
            }
        }))
    }

    /// The reason for a contest's answer: the `winning` turn, or else the nearest miss.
    pub(crate) fn draw_reason(&self, sheet: &mut Sheet, winning: Option<&Turn>) {
        let turn = winning.cloned().unwrap_or_else(|| self.closest_turn());
        let Ok(pushed) = self.pushed(turn.insert, turn.card, None) else {
            return;
        };
        let [mut before, mut after] = [self, &pushed].map(panel);
        if winning.is_some() {
            return played(sheet, &turn, [before, after], BOARD_KEY);
        }
        let Inks { bad, end, .. } = sheet.inks;
        let reach = pushed.maze.reach(pushed.piece);
        let tried = self.maze.pushes().count() * self.maze.spare().rotations().count();
        let (card, insert, squares) = (
            turn.card.glyph(),
            turn.insert,
            counted(reach.len(), "square"),
        );
        write!(
            sheet,
            "{bad}None{end} of the {tried} ways to insert the spare joins the piece to the target.\n\
             At best, insert {card} at {insert}: the piece reaches {squares}"
        );
        if let Some((target, stop)) = pushed.target.zip(turn.end()) {
            let steps = counted(target.distance(stop) as usize, "step");
            write!(sheet, ", and {stop} is {steps} from the target");
        }
        writeln!(sheet, ".");
        before.push = self.maze.push_at(insert);
        for &from in &reach {
            after.add_step(from, Square::new(from.row + 1, from.column));
            after.add_step(from, Square::new(from.row, from.column + 1));
        }
        pair(sheet, [&before, &after], BOARD_KEY, "reach");
    }
}

impl View<'_> {
    /// The table as this player sees it: every piece, and only their own goals.
    pub fn picture(&self) -> Picture<'_> {
        Picture::new(|sheet| alone(sheet, &self.panel(self.table()), BOXED_KEY))
    }

    /// The next turn in words, and the table as this player sees it before and after the push.
    pub fn picture_of(&self, turn: &Turn) -> Result<Picture<'_>, IllegalTurn> {
        let table = self.table();
        let (pushed, turn) = (table.pushed(turn.insert, turn.card)?, table.walked(turn)?.1);
        Ok(Picture::new(move |sheet| {
            let panels = [table, &pushed].map(|table| self.panel(table));
            played(sheet, &turn, panels, BOXED_KEY);
        }))
    }

    fn panel<'a>(&self, table: &'a Table) -> Panel<'a> {
        let seen = View::new(table, &[], self.seat(), Vec::new());
        let goals = self.goals().iter().map(|&goal| seen.place(goal));
        let mut panel = Panel::new(table.maze(), table.players()[self.seat()].piece, goals);
        for (seat, player) in table.players().iter().enumerate() {
            if seat != self.seat() {
                panel.add_rival(player.piece, seat);
            }
        }
        panel
    }
}

fn panel(board: &Board) -> Panel<'_> {
    Panel::new(&board.maze, board.piece, [board.target])
}

/// A turn that has its whole walk.
fn played(sheet: &mut Sheet, turn: &Turn, [mut before, mut after]: [Panel<'_>; 2], key: &str) {
    before.push = before.maze.push_at(turn.insert);
    describe(sheet, turn, &before);
    for step in turn.path.windows(2) {
        after.add_step(step[0], step[1]);
    }
    pair(sheet, [&before, &after], key, "walk");
}

fn describe(sheet: &mut Sheet, turn: &Turn, before: &Panel<'_>) {
    let Turn { insert, card, path } = turn;
    match *card {
        Card::BLANK => write!(sheet, "Insert {} (blank) at {insert}", card.glyph()),
        _ => write!(sheet, "Insert {} ({card}) at {insert}", card.glyph()),
    }
    if let Some(push) = before.push {
        write!(sheet, ", pushing {push}");
        if push.exit() == before.piece {
            write!(sheet, "; the piece wraps onto the new card");
        }
    }
    match path[..] {
        [start, .., end] => {
            let steps = counted(path.len() - 1, "step");
            writeln!(sheet, ". Walk {steps} from {start} to {end}.");
        }
        [stay] => writeln!(sheet, ". Stay on {stay}."),
        [] => writeln!(sheet, "."),
    }
}

fn alone(sheet: &mut Sheet, panel: &Panel<'_>, key: &str) {
    side_by_side(sheet, &[panel]);
    let Inks { faint, end, .. } = sheet.inks;
    writeln!(sheet, "{faint}{key}{end}");
}

/// Before and after a push. `heavy` is what the heavy lines stand for.
fn pair(sheet: &mut Sheet, panels: [&Panel<'_>; 2], key: &str, heavy: &str) {
    // Two boards up to this side fit 100 columns.
    let abreast = if panels[0].maze.side() <= 13 { 2 } else { 1 };
    panels
        .chunks(abreast)
        .for_each(|row| side_by_side(sheet, row));
    let Inks { faint, end, .. } = sheet.inks;
    writeln!(
        sheet,
        "{faint}{key}; the arrow is the push and heavy lines are the {heavy}{end}"
    );
}

fn side_by_side(sheet: &mut Sheet, panels: &[&Panel<'_>]) {
    for line in 0..panels[0].height() {
        for panel in panels {
            panel.line(sheet, line);
            sheet.text.push_str("   ");
        }
        sheet.end_line();
    }
}
