//! Finding saved games in a text: links, JSON, and Labyrinth's starts, which are the only ones
//! that can be told by their look.

use std::fmt::Display;

use serde::de::IgnoredAny;

use super::{Damage, SavedGame, UNKNOWN_GAME};
use crate::text::{Doubt, Error, Whole, unwrapped};

const GAMES: [&str; 3] = ["labyrinth", "wythoff", "jenga"];
/// The words of a boxed position, as its errors name them.
const FIELDS: [&str; 7] = [
    "format version",
    "rules",
    "cards",
    "treasures",
    "players",
    "seat to move",
    "last push",
];
/// The middle of a card in the contest format.
const CARD_MIDDLES: [&str; 4] = [".O.", "-O.", ".O-", "-O-"];

/// Whether an input that begins so holds saved games and not a contest's, if that shows yet.
pub(crate) fn holds_games(head: &str) -> Option<bool> {
    if CARD_MIDDLES.iter().any(|middle| head.contains(middle)) {
        return Some(false);
    }
    (holds_links(head) || openings(head).any(|word| opens_start(&word))).then_some(true)
}

/// Whether a text holds a link or JSON, which name their game.
pub(crate) fn holds_links(text: &str) -> bool {
    let names = |game| {
        let field = format!("game={game}");
        text.contains("\"start\"") && text.contains(&format!("\"{game}\""))
            || openings(text).any(|word| word.contains(&field) || word.contains("#v=1&"))
    };
    GAMES.iter().any(names) || is_broken_link(text)
}

/// The first word of each line.
fn openings(text: &str) -> impl Iterator<Item = String> {
    let words = text
        .lines()
        .filter_map(|line| line.split_whitespace().next());
    words.map(unwrapped)
}

fn is_link(word: &str) -> bool {
    word.contains("start=") || word.contains("game=") || word.contains("#v=") && word.contains('&')
}

fn is_version(word: &str) -> bool {
    word.strip_prefix(['v', 'V'])
        .is_some_and(|number| number.parse::<u32>().is_ok())
}

/// `v1`, `boxed/2/7` or `6ac5f53a9/5/1,1/3,3`. Rows between slashes are taken too, so that their
/// writer hears what is wrong with them.
fn opens_start(word: &str) -> bool {
    let is_solo = word.split_once('/').is_some_and(|(cards, rest)| {
        let (length, slashes) = (cards.chars().count(), rest.matches('/').count());
        let is_whole = length >= 9 && slashes >= 1 && rest.contains(',');
        let is_in_rows = length >= 3 && slashes >= 3 && !cards.contains([',', '.']);
        !cards.contains(':') && (is_whole || is_in_rows)
    });
    is_version(word) || is_solo || word.starts_with("boxed/")
}

/// Whether a text is one link and no other game, which a mail program has broken into lines.
fn is_broken_link(text: &str) -> bool {
    let words = text.split_whitespace();
    if text.matches(['#', '{']).count() != 1 || text.contains("```") || words.clone().count() < 2 {
        return false;
    }
    let is_own_game = |(before, word): (&str, &str)| {
        let word = unwrapped(word);
        // The tail of a broken start looks like a start, but seldom has a square number of cards.
        let cards = word.chars().take_while(|&card| card != '/').count();
        let is_whole =
            is_version(&word) || word.starts_with("boxed/") || cards.isqrt().pow(2) == cards;
        let goes_on = word.contains('&') || before.ends_with('=');
        opens_start(&word) && is_whole && !goes_on
            || word.starts_with("v=") && !before.ends_with('#')
    };
    let joined = unwrapped(&String::from_iter(words.clone()));
    let address = joined.split_once("#v=").map(|(address, _)| address);
    address.is_some_and(|address| address.is_empty() || address.contains('/'))
        && !std::iter::once("")
            .chain(words.clone())
            .zip(words)
            .any(is_own_game)
}

/// The saved games of a text, one after another.
pub(crate) struct Reader {
    whole: Whole,
    /// Where the unread text starts.
    at: usize,
    /// Where each word of the last game starts.
    places: Vec<usize>,
    form: Form,
}

/// How a game is spelt.
enum Form {
    Link,
    Json,
    StartAlone,
}

impl Reader {
    pub fn new(text: String) -> Self {
        Self {
            whole: Whole::new(text),
            at: 0,
            places: Vec::new(),
            form: Form::Link,
        }
    }

    pub fn warnings(&self) -> &[Error] {
        &self.whole.warnings
    }

    /// A fault in the last game. Nothing more is read after it.
    pub fn refuse(&mut self, cause: impl Into<String>) -> Error {
        self.at = self.whole.text.len();
        self.whole.error(self.places[0], cause)
    }

    /// The same for a game that cannot be played through.
    pub fn blame(&mut self, damage: &Damage) -> Error {
        let (Form::StartAlone, Damage::Start(cause)) = (&self.form, damage) else {
            return self.damaged(damage);
        };
        let word = FIELDS.iter().position(|field| cause.starts_with(field));
        self.places[0] = *word
            .and_then(|word| self.places.get(word))
            .unwrap_or(&self.places[0]);
        self.refuse(cause)
    }

    fn damaged(&mut self, cause: impl Display) -> Error {
        match self.form {
            Form::Link => self.refuse(format!("this link is damaged, or was cut short: {cause}")),
            _ => self.refuse(cause.to_string()),
        }
    }

    /// Reads all that is left as one link.
    pub fn rest_as_link(&mut self) -> Result<SavedGame, Error> {
        let link: String = self.whole.text[self.at..].split_whitespace().collect();
        self.places = vec![std::mem::replace(&mut self.at, self.whole.text.len())];
        self.link(&link)
    }

    /// Moves to the next word that is not in a comment or a code fence's line.
    fn peek(&mut self) -> Option<&str> {
        loop {
            let rest = self.whole.text[self.at..].trim_start();
            self.at = self.whole.text.len() - rest.len();
            let word = rest.split_whitespace().next()?;
            if (!word.starts_with('#') || is_link(word)) && !word.starts_with("```") {
                return Some(word);
            }
            self.at += rest.lines().next().map_or(0, str::len);
        }
    }

    fn take(&mut self) -> Option<String> {
        let word = self.peek()?;
        let (length, word) = (word.len(), unwrapped(word));
        self.at += length;
        Some(word)
    }

    fn link(&mut self, word: &str) -> Result<SavedGame, Error> {
        // More dots than one say that the link was cut, so they stay to be refused.
        let link = unwrapped(word.strip_suffix('.').unwrap_or(word));
        self.form = Form::Link;
        self.accept(SavedGame::from_link(&link))
    }

    fn json(&mut self) -> Result<SavedGame, Error> {
        let rest = &self.whole.text[self.at..];
        let mut values = serde_json::Deserializer::from_str(rest).into_iter::<IgnoredAny>();
        let length = match values.next() {
            Some(Ok(_)) => values.byte_offset(),
            _ => rest.len(),
        };
        let read = SavedGame::from_json(&rest[..length], &[]);
        self.at += length;
        self.form = Form::Json;
        self.accept(read)
    }

    fn accept(
        &mut self,
        read: Result<(SavedGame, Vec<Doubt>), String>,
    ) -> Result<SavedGame, Error> {
        let (mut saved, doubts) = read.map_err(|cause| self.refuse(cause))?;
        self.whole.doubt(self.places[0]..self.at, doubts);
        if saved.game.is_empty() {
            let first = saved.start.split_whitespace().next();
            if !first.is_some_and(opens_start) {
                return Err(self.refuse("this game is incomplete: it has no `game`"));
            }
            GAMES[0].clone_into(&mut saved.game);
        } else if !GAMES.contains(&saved.game.as_str()) {
            return Err(self.damaged(UNKNOWN_GAME));
        }
        Ok(saved)
    }

    /// The rest of a start that opens with `first`. A comma or a slash joins words into one field.
    fn start_alone(&mut self, first: String) -> SavedGame {
        const JOINTS: [char; 2] = [',', '/'];
        let (is_boxed, mut start) = (is_version(&first), first);
        while let Some(word) = self.peek().filter(|word| is_boxed && !is_version(word)) {
            if !start.ends_with(JOINTS) && !word.starts_with(JOINTS) {
                if self.places.len() == FIELDS.len() {
                    break;
                }
                self.places.push(self.at);
                start.push(' ');
            }
            start.extend(self.take());
        }
        self.form = Form::StartAlone;
        SavedGame::new(GAMES[0], start)
    }
}

impl Iterator for Reader {
    type Item = Result<SavedGame, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.places.is_empty() && is_broken_link(&self.whole.text) {
            let doubt = Doubt::new(
                "#v=",
                "this link is in several pieces, which are read as one",
            );
            self.whole.doubt(0..self.whole.text.len(), [doubt]);
            return Some(self.rest_as_link());
        }
        let is_json = self.peek()?.starts_with('{');
        self.places = vec![self.at];
        if is_json {
            return Some(self.json());
        }
        let word = self.take()?;
        Some(if is_link(&word) {
            self.link(&word)
        } else if opens_start(&word) {
            Ok(self.start_alone(word))
        } else {
            Err(self.refuse("expected a position, a link or a saved game"))
        })
    }
}
