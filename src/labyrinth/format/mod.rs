//! The contest format: four numbers, then every card as three lines of three characters.

mod band;

use std::io::Read;
use std::str::FromStr;

use super::{Board, Card, Maze, Square};
use crate::text::{Error, Grammar, Place, Scanner, Trailer, Word};
pub(crate) use band::Band;

pub(crate) const GRAMMAR: Grammar = Grammar {
    is_typical: is_cards,
    opens,
    group: 2,
    parts: |word| {
        let is_middle = |picture: &&[u8]| Band::Middle.read(picture, Card::BLANK).is_some();
        word.text.as_bytes().windows(3).filter(is_middle).count()
    },
    least: 3,
    spread: 1,
    part_names: &[],
    case: "a game",
};

/// The judge's line for a game.
pub(crate) const fn answer(win: bool) -> &'static str {
    if win {
        "You can win in one move.\n"
    } else {
        "Bad luck!\n"
    }
}

/// Whether a word is one band of a card, or of several that lost the spaces between them.
fn is_cards(word: &Word) -> bool {
    let is_band = |picture| {
        [Band::Top, Band::Middle]
            .iter()
            .any(|band| band.read(picture, Card::BLANK).is_some())
    };
    word.text.as_bytes().chunks(3).all(is_band)
}

/// Whether `words` start with four numbers and a row of cards, or with the `0 0 0 0` of no games.
fn opens(words: &[Word]) -> bool {
    let Some((header, rest)) = words.split_first_chunk::<4>() else {
        return false;
    };
    // It takes three cards to tell a row from an ellipsis.
    let cards = rest.iter().take(3).take_while(|word| is_cards(word));
    if cards.map(|word| word.text.len()).sum::<usize>() >= 9 {
        // A heading's number on the line before is not the first of the four.
        return header.iter().all(Word::is_numeric)
            && (header[0].starts_line || !header[1].starts_line);
    }
    let is_end = header.iter().all(|word| word.number() == Some(0));
    is_end && header[0].starts_line && !rest.first().is_some_and(Word::is_numeric)
}

/// Reads the games of a contest input, one at a time. It stops after the first error.
pub struct Boards<R> {
    pub(crate) scanner: Scanner<R>,
    /// Games begun so far.
    pub(crate) games: u64,
    finished: bool,
    /// How many bytes of the scanner's next word are already read.
    used: usize,
}

impl<R: Read> Boards<R> {
    /// Reads from `input`, which needs no buffering.
    pub fn new(input: R) -> Self {
        Self::from_scanner(Scanner::new(input))
    }

    pub(crate) fn from_scanner(scanner: Scanner<R>) -> Self {
        Self {
            scanner,
            games: 0,
            finished: false,
            used: 0,
        }
    }

    /// Text that was skipped and could have changed the games. It is all there once they are read.
    pub fn warnings(&self) -> &[Error] {
        &self.scanner.warnings
    }

    fn read_game(&mut self) -> Result<Option<Board>, Error> {
        if self.games == 0 {
            self.scanner.skip_heading(GRAMMAR)?;
        } else if !self.scanner.next_is(Word::is_numeric)? {
            let game = self.games + 1;
            let stray = self.scanner.error_here(format!("game {game} must start with four numbers: the piece's row and column, then the target's"));
            let is_card = self
                .scanner
                .next_is(|word| is_cards(word) && word.text != "...")?;
            if is_card || self.scanner.trailer(GRAMMAR)? != Trailer::Prose {
                return Err(stray);
            }
            return self.scanner.doubt_stray_mark().map(|()| None);
        }
        self.games += 1;
        let header = [
            self.coordinate()?,
            self.coordinate()?,
            self.coordinate()?,
            self.coordinate()?,
        ];
        if header.iter().all(|&(value, _)| value == 0) {
            let cause = "`0 0 0 0` ends the input, yet more data follows";
            return self.scanner.finish(GRAMMAR, cause).map(|()| None);
        }
        let (mut cards, lined) = self.first_band()?;
        let side = cards.len();
        let (piece, target) = self.squares(header, side)?;
        cards.resize(side * side + 1, Card::BLANK);
        for (row, cards) in cards.chunks_mut(side).enumerate() {
            for band in Band::ALL.into_iter().skip(usize::from(row == 0)) {
                self.read_band(band, cards, (row < side).then_some(row + 1), lined)?;
            }
        }
        if self.used > 0 {
            return Err(self.scanner.error_here("the spare is a single card"));
        }
        let spare = cards.pop().unwrap_or_default();
        let board = Maze::new(side, cards, spare).and_then(|maze| Board::new(maze, piece, target));
        board
            .map(Some)
            .map_err(|fault| self.scanner.error(header[0].1, fault.to_string()))
    }

    fn coordinate(&mut self) -> Result<(u64, Place), Error> {
        let game = self.games;
        self.scanner.take(|word| match word {
            Some(word) if is_cards(word) => {
                Err("a game starts with four numbers, and one is missing before this card".into())
            }
            Some(word) => word
                .number()
                .ok_or_else(|| word.not_a_number("a row or column")),
            None => Err(format!(
                "the input ends inside the four numbers of game {game}"
            )),
        })
    }

    fn squares(
        &self,
        header: [(u64, Place); 4],
        side: usize,
    ) -> Result<(Square, Option<Square>), Error> {
        let on_spare = header[2].0 == 0 && header[3].0 == 0;
        let checked = &header[..if on_spare { 2 } else { 4 }];
        for (&(value, place), axis) in checked.iter().zip(["row", "column"].iter().cycle()) {
            if !(1..=side as u64).contains(&value) {
                let value = match value {
                    u64::MAX => "that large".to_owned(),
                    _ => value.to_string(),
                };
                let cause = format!("{axis} {value} is not on a {side} x {side} board");
                return Err(self.scanner.error(place, cause));
            }
        }
        let square = |at: usize| Square::new(header[at].0 as u8, header[at + 1].0 as u8);
        Ok((square(0), (!on_spare).then(|| square(2))))
    }

    /// Reads the tops of row 1, which give the side, and tells whether they have a line to themselves.
    fn first_band(&mut self) -> Result<(Vec<Card>, bool), Error> {
        let mut cards = Vec::new();
        let mut own_line = self.scanner.next_is(|word| word.starts_line)?;
        loop {
            let used = self.used;
            let Some(word) = self.scanner.peek()? else {
                return Err(self.ends_inside(Some(1)));
            };
            let breaks = used == 0 && word.starts_line && !cards.is_empty();
            let picture = picture(word, used);
            if let Some(card) = Band::Top.read(picture, Card::BLANK) {
                if cards.len() == usize::from(Maze::MAX_SIDE) {
                    let cause = "this row is longer than the limit of 31 cards";
                    return Err(self.scanner.error_here(cause));
                }
                own_line &= !breaks;
                cards.push(card);
                self.take_picture()?;
            } else if breaks
                || !cards.is_empty() && Band::Middle.read(picture, Card::BLANK).is_some()
            {
                let last = self.scanner.last_place();
                Maze::check_side(cards.len())
                    .map_err(|fault| self.scanner.error(last, fault.to_string()))?;
                return Ok((cards, own_line && breaks));
            } else {
                let cause = format!("{}, not {word}", Band::Top.rule());
                return Err(self.scanner.error_here(cause));
            }
        }
    }

    /// Reads one band of a row, or of the spare for `None`. Where the input is `lined`, a band
    /// of the wrong length is reported on its own line, not when the next one fails to fit.
    fn read_band(
        &mut self,
        band: Band,
        cards: &mut [Card],
        row: Option<usize>,
        lined: bool,
    ) -> Result<(), Error> {
        let expected = cards.len();
        for (column, card) in cards.iter_mut().enumerate() {
            let used = self.used;
            let Some(word) = self.scanner.peek()? else {
                return Err(self.ends_inside(row));
            };
            let starts_line = used == 0 && word.starts_line;
            if lined && starts_line && column > 0 {
                let cause = format!("this line has {column} of its row's {expected} cards");
                return Err(self.scanner.error(self.scanner.last_place(), cause));
            }
            let surplus = lined && !starts_line && column == 0 && is_cards(word);
            let Some(read) = band.read(picture(word, used), *card).filter(|_| !surplus) else {
                let cause = match row {
                    _ if surplus => "this line has too many cards".to_owned(),
                    None if word.digits().is_some() => {
                        format!("game {} lacks its spare card, or part of it", self.games)
                    }
                    Some(row) if word.digits().is_some() => {
                        format!("game {} breaks off in row {row}", self.games)
                    }
                    _ => format!("{}, not {word}", band.rule()),
                };
                return Err(self.scanner.error_here(cause));
            };
            self.take_picture()?;
            *card = read;
        }
        Ok(())
    }

    fn take_picture(&mut self) -> Result<(), Error> {
        self.used += 3;
        if !self.scanner.next_is(|word| word.text.len() > self.used)? {
            self.scanner.advance();
            self.used = 0;
        }
        Ok(())
    }

    fn ends_inside(&self, row: Option<usize>) -> Error {
        let part = row.map_or("its spare card".to_owned(), |row| format!("row {row}"));
        let cause = format!("the input ends inside game {}, in {part}", self.games);
        self.scanner.error_here(cause)
    }
}

/// The three characters after the first `used`. A word that is not whole pictures gives none.
fn picture(word: &Word, used: usize) -> &[u8] {
    match word.text.len() % 3 {
        0 => &word.text.as_bytes()[used..used + 3],
        _ => &[],
    }
}

impl<R: Read> Iterator for Boards<R> {
    type Item = Result<Board, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.finished {
            return None;
        }
        let game = self.read_game().transpose();
        self.finished = !matches!(game, Some(Ok(_)));
        game
    }
}

/// Reads an input that holds exactly one game.
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut boards = Boards::new(text.as_bytes());
        match (boards.next().transpose()?, boards.next().transpose()?) {
            (Some(board), None) => Ok(board),
            _ => Err(boards.scanner.error_here("expected exactly one game")),
        }
    }
}
