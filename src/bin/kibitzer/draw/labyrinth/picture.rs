//! One maze in box-drawing characters, a line at a time.
//!
//! A plan has thousands of cards to draw, so this appends characters and formats nothing.

use std::fmt::Write;
use std::sync::LazyLock;

use anstyle::Style;
use kibitzer::labyrinth::{Board, Card, Direction, Maze, Push, Square};

use crate::draw::{BAD, FAINT, GOOD, HEADING, MARK};

/// A style, as the codes that begin and end it. Without colour both are empty.
#[derive(Default)]
pub struct Ink(String, String);

impl Ink {
    pub fn write(&self, out: &mut String, text: &str) {
        out.extend([&*self.0, text, &*self.1]);
    }

    fn put(&self, out: &mut String, glyph: char) {
        self.write(out, glyph.encode_utf8(&mut [0; 4]));
    }
}

pub struct Inks {
    pub heading: Ink,
    pub good: Ink,
    pub bad: Ink,
    pub mark: Ink,
    pub faint: Ink,
}

impl Inks {
    pub fn new(colour: bool) -> Self {
        let ink = |style: Style| match colour {
            true => Ink(format!("{style}"), format!("{style:#}")),
            false => Ink::default(),
        };
        let [heading, good, bad, mark, faint] = [HEADING, GOOD, BAD, MARK, FAINT].map(ink);
        Self {
            heading,
            good,
            bad,
            mark,
            faint,
        }
    }
}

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

pub struct Picture<'a> {
    maze: &'a Maze,
    marks: Vec<Marks>,
    target_on_spare: bool,
    /// Shown as an arrow.
    pub push: Option<Push>,
}

impl<'a> Picture<'a> {
    pub fn new(
        maze: &'a Maze,
        piece: Square,
        targets: impl IntoIterator<Item = Option<Square>>,
    ) -> Self {
        let marks = vec![Marks::default(); maze.cards().len()];
        let mut picture = Self {
            maze,
            marks,
            target_on_spare: false,
            push: None,
        };
        picture.at(piece).piece = true;
        for target in targets {
            match target {
                Some(square) => picture.at(square).target = true,
                None => picture.target_on_spare = true,
            }
        }
        picture
    }

    pub fn of(board: &'a Board) -> Self {
        Self::new(board.maze(), board.piece(), [board.target()])
    }

    fn at(&mut self, Square { row, column }: Square) -> &mut Marks {
        &mut self.marks
            [usize::from(row - 1) * usize::from(self.maze.side()) + usize::from(column - 1)]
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

    pub fn side(&self) -> u8 {
        self.maze.side()
    }

    /// Column numbers, a margin for the arrow, the rows, a margin, the spare.
    pub fn height(&self) -> u8 {
        self.side() + 4
    }

    /// Appends one line, counted from 0. All are of the same width.
    pub fn line(&self, out: &mut String, inks: &Inks, line: u8) {
        let side = self.side();
        match line {
            0 => {
                out.push_str("    ");
                inks.faint.write(out, &NUMBERS[..3 * usize::from(side)]);
                out.push(' ');
            }
            1 => self.margin(out, inks, Direction::South),
            _ if line < side + 2 => self.row(out, inks, line - 1),
            _ if line == side + 2 => self.margin(out, inks, Direction::North),
            _ => {
                out.push_str("    spare ");
                out.push(self.maze.spare().glyph());
                out.push_str(if self.target_on_spare { " T" } else { "  " });
                out.push_str(&BLANKS[..3 * usize::from(side) - 8]);
            }
        }
    }

    fn margin(&self, out: &mut String, inks: &Inks, toward: Direction) {
        let pushed = self.push.filter(|push| push.toward() == toward);
        let line = pushed.map_or(1, Push::line);
        out.push_str(&BLANKS[..3 * usize::from(line) + 2]);
        self.arrow(out, inks, toward, line);
        out.push_str(&BLANKS[..3 * usize::from(self.side() - line) + 2]);
    }

    fn arrow(&self, out: &mut String, inks: &Inks, toward: Direction, line: u8) {
        match self
            .push
            .is_some_and(|push| push.toward() == toward && push.line() == line)
        {
            true => inks.mark.put(out, ['▲', '▶', '▼', '◀'][toward as usize]),
            false => out.push(' '),
        }
    }

    fn row(&self, out: &mut String, inks: &Inks, row: u8) {
        let (before, side) = (usize::from(row - 1), usize::from(self.side()));
        inks.faint.write(out, &NUMBERS[3 * before..][..2]);
        out.push(' ');
        self.arrow(out, inks, Direction::East, row);
        let cards = self.maze.cards().iter().zip(&self.marks);
        for (&card, &marks) in cards.skip(before * side).take(side) {
            cell(out, inks, card, marks);
        }
        self.arrow(out, inks, Direction::West, row);
    }
}

const WIDEST: usize = 3 * Maze::MAX_SIDE as usize + 2;
static BLANKS: LazyLock<String> = LazyLock::new(|| " ".repeat(WIDEST));
/// ` 1  2  3 ` and so on.
static NUMBERS: LazyLock<String> = LazyLock::new(|| {
    let mut numbers = String::new();
    for number in 1..=Maze::MAX_SIDE {
        let _ = write!(numbers, "{number:>2} ");
    }
    numbers
});

/// Three characters: the west arm, the card's centre, the east arm. A piece or a target takes
/// the place of an arm, whose state the centre still shows.
fn cell(out: &mut String, inks: &Inks, card: Card, marks: Marks) {
    let arm = |out: &mut String, toward| match (card.is_open(toward), marks.heavy.is_open(toward)) {
        (_, true) => inks.good.put(out, '━'),
        (true, false) => out.push('─'),
        (false, false) => out.push(' '),
    };
    match (marks.piece, marks.target) {
        (true, true) => inks.mark.put(out, '*'),
        (true, false) => inks.mark.put(out, 'P'),
        (false, true) => inks.bad.put(out, 'T'),
        (false, false) => arm(out, Direction::West),
    }
    match marks.heavy {
        Card::BLANK => out.push(card.glyph()),
        heavy => inks.good.put(out, junction(card, heavy)),
    }
    match marks.rival {
        Some(seat) => inks.heading.put(out, seat),
        None => arm(out, Direction::East),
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
