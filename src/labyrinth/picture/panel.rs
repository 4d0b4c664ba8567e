//! One maze in box-drawing characters, a line at a time.
//!
//! A plan has thousands of cards to draw, so this appends characters and formats nothing.

use std::sync::LazyLock;

use crate::labyrinth::{Card, Direction, Maze, Push, Square};
use crate::picture::Sheet;

/// What is drawn on a card.
#[derive(Clone, Copy, Default, PartialEq)]
struct Marks {
    /// The arms that are drawn heavy.
    heavy: Card,
    piece: bool,
    target: bool,
    /// Another player's seat, or `+` for several.
    rival: Option<char>,
}

pub struct Panel<'a> {
    pub maze: &'a Maze,
    pub piece: Square,
    marks: Vec<Marks>,
    target_on_spare: bool,
    /// Shown as an arrow.
    pub push: Option<Push>,
}

impl<'a> Panel<'a> {
    pub fn new(
        maze: &'a Maze,
        piece: Square,
        targets: impl IntoIterator<Item = Option<Square>>,
    ) -> Self {
        let marks = vec![Marks::default(); maze.cards().len()];
        let mut panel = Self {
            maze,
            piece,
            marks,
            target_on_spare: false,
            push: None,
        };
        panel.at(piece).piece = true;
        for target in targets {
            match target {
                Some(square) => panel.at(square).target = true,
                None => panel.target_on_spare = true,
            }
        }
        panel
    }

    fn at(&mut self, square: Square) -> &mut Marks {
        &mut self.marks[square.index(self.maze.side())]
    }

    /// Adds the piece of a seat, counted from 0.
    pub fn add_rival(&mut self, square: Square, seat: usize) {
        let rival = &mut self.at(square).rival;
        *rival = char::from_digit(seat as u32 + 1, 10).map(|digit| rival.map_or(digit, |_| '+'));
    }

    /// Draws the step between two neighbouring squares heavy, if their paths join.
    pub fn add_step(&mut self, from: Square, to: Square) {
        let toward = match (from.row == to.row, from < to) {
            (false, false) => Direction::North,
            (true, true) => Direction::East,
            (false, true) => Direction::South,
            (true, false) => Direction::West,
        };
        let arms = [(from, toward), (to, toward.opposite())];
        if arms
            .iter()
            .all(|&(square, arm)| self.maze.card(square).is_open(arm))
        {
            for (square, arm) in arms {
                let heavy = &mut self.at(square).heavy;
                *heavy = heavy.with(arm, true);
            }
        }
    }

    /// Column numbers, a margin for the arrow, the rows, a margin, the spare.
    pub fn height(&self) -> u8 {
        self.maze.side() + 4
    }

    /// Appends one line, counted from 0. All are of the same width.
    pub fn line(&self, sheet: &mut Sheet, line: u8) {
        let side = self.maze.side();
        match line {
            0 => {
                sheet.text.push_str("    ");
                sheet.paint(sheet.inks.faint, &NUMBERS[..3 * usize::from(side)]);
                sheet.text.push(' ');
            }
            1 => self.margin(sheet, Direction::South),
            _ if line < side + 2 => self.row(sheet, line - 1),
            _ if line == side + 2 => self.margin(sheet, Direction::North),
            _ => {
                sheet.text.push_str("    spare ");
                sheet.text.push(self.maze.spare().glyph());
                let target = if self.target_on_spare { " T" } else { "  " };
                sheet
                    .text
                    .extend([target, &BLANKS[..3 * usize::from(side) - 8]]);
            }
        }
    }

    fn margin(&self, sheet: &mut Sheet, toward: Direction) {
        let line = self.push.map_or(1, Push::line);
        let blanks = |cards: u8| &BLANKS[..3 * usize::from(cards) + 2];
        sheet.text.push_str(blanks(line));
        self.arrow(sheet, toward, line);
        sheet.text.push_str(blanks(self.maze.side() - line));
    }

    fn arrow(&self, sheet: &mut Sheet, toward: Direction, line: u8) {
        match self.push.map(|push| (push.toward(), push.line())) == Some((toward, line)) {
            true => sheet.paint(sheet.inks.mark, ["▲", "▶", "▼", "◀"][toward as usize]),
            false => sheet.text.push(' '),
        }
    }

    fn row(&self, sheet: &mut Sheet, row: u8) {
        let (before, side) = (usize::from(row - 1), usize::from(self.maze.side()));
        sheet.paint(sheet.inks.faint, &NUMBERS[3 * before..][..2]);
        sheet.text.push(' ');
        self.arrow(sheet, Direction::East, row);
        let cards = self.maze.cards().iter().zip(&self.marks);
        for (&card, &marks) in cards.skip(before * side).take(side) {
            cell(sheet, card, marks);
        }
        self.arrow(sheet, Direction::West, row);
    }
}

static BLANKS: LazyLock<String> = LazyLock::new(|| " ".repeat(3 * Maze::MAX_SIDE as usize + 2));
/// ` 1  2  3 ` and so on.
static NUMBERS: LazyLock<String> =
    LazyLock::new(|| String::from_iter((1..=Maze::MAX_SIDE).map(|line| format!("{line:>2} "))));

/// Three characters: the west arm, the card's centre, the east arm. A piece or a target takes
/// the place of an arm, whose state the centre still shows.
fn cell(sheet: &mut Sheet, card: Card, marks: Marks) {
    let inks = sheet.inks;
    let arm = |sheet: &mut Sheet, toward| match (card.is_open(toward), marks.heavy.is_open(toward))
    {
        (_, true) => sheet.paint(inks.good, "━"),
        (true, false) => sheet.text.push('─'),
        (false, false) => sheet.text.push(' '),
    };
    match (marks.piece, marks.target) {
        (true, true) => sheet.paint(inks.mark, "*"),
        (true, false) => sheet.paint(inks.mark, "P"),
        (false, true) => sheet.paint(inks.bad, "T"),
        (false, false) => arm(sheet, Direction::West),
    }
    match marks.heavy {
        Card::BLANK => sheet.text.push(card.glyph()),
        heavy => sheet.paint(inks.good, junction(card, heavy).encode_utf8(&mut [0; 4])),
    }
    match marks.rival {
        Some(seat) => sheet.paint(inks.heading, seat.encode_utf8(&mut [0; 4])),
        None => arm(sheet, Direction::East),
    }
}

fn junction(card: Card, heavy: Card) -> char {
    /// In base 3: the north, east, south and west arms are absent (0), light (1) or heavy (2).
    static BY_WEIGHT: LazyLock<Vec<char>> = LazyLock::new(|| {
        "·╴╸╷┐┑╻┒┓╶─╾┌┬┭┎┰┱╺╼━┍┮┯┏┲┳╵┘┙│┤┥╽┧┪└┴┵├┼┽┟╁╅┕┶┷┝┾┿┢╆╈╹┚┛╿┦┩┃┨┫┖┸┹┞╀╃┠╂╉┗┺┻┡╄╇┣╊╋"
            .chars()
            .collect()
    });
    let weight = |toward| usize::from(card.is_open(toward)) + usize::from(heavy.is_open(toward));
    BY_WEIGHT[Direction::ALL
        .into_iter()
        .fold(0, |index, toward| index * 3 + weight(toward))]
}
