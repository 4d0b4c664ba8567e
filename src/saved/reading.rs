//! The saved games of a text, one after another.

use std::fmt::Display;

use serde::de::IgnoredAny;

use super::look::{is_broken_link, is_link, is_version, opens_start};
use super::{Damage, GAMES, SavedGame, UNKNOWN_GAME};
use crate::text::{Doubt, Error, Whole, unwrapped};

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

/// Gives each game unplayed, and places a fault that playing it shows.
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
            Form::Link if is_broken_link(&self.whole.text) => self.refuse(format!(
                "this link was cut short, or other text follows it and was read as its rest: {cause}"
            )),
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
            let last = self.whole.text.split_whitespace().next_back()?;
            let cause = "this is read as the end of a broken link, but it could be other text";
            let doubt = Doubt::new(last, cause);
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
