//! Finding positions, links and saved games in a text.

use serde::Deserialize;

use super::notation::FIELDS;
use super::position::{Position, Record};
use crate::text::Error;

/// What may cling to a word that was copied from a message or a program.
const WRAPPING: [char; 11] = [
    '"', '\'', '`', '“', '”', '‘', '’', '<', '>', '\u{200b}', '\u{feff}',
];
/// The middle of a card in the contest format.
const CARD_MIDDLES: [&str; 4] = [".O.", "-O.", ".O-", "-O-"];

/// The text of `bytes`. A zero is what UTF-16 leaves when it has no byte-order mark.
pub(crate) fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.replace('\0', "")
}

/// Whether an input that begins so holds records and not contest boards, if that shows yet.
pub(crate) fn holds_records(head: &str) -> Option<bool> {
    if CARD_MIDDLES.iter().any(|middle| head.contains(middle)) {
        return Some(false);
    }
    let mut openings = head
        .lines()
        .filter_map(|line| line.split_whitespace().next());
    let is_saved = head.contains("\"start\"") && head.contains("\"labyrinth\"");
    (is_saved || openings.any(|word| opens_record(&tidy(word)))).then_some(true)
}

fn opens_record(word: &str) -> bool {
    let is_solo = word.split_once('/').is_some_and(|(cards, rest)| {
        cards.chars().count() >= 9
            && !cards.contains(':')
            && rest.contains('/')
            && rest.contains(',')
    });
    is_version(word) || is_solo || word.starts_with("boxed/") || word.contains("game=labyrinth")
}

fn is_version(word: &str) -> bool {
    word.strip_prefix(['v', 'V'])
        .is_some_and(|number| number.parse::<u32>().is_ok())
}

fn tidy(word: &str) -> String {
    word.trim_matches(WRAPPING).replace(['–', '—', '−'], "-")
}

/// Each record of a text, with the position that it leads to. It stops after the first error.
pub(crate) struct Records {
    text: String,
    /// Where the unread text starts.
    at: usize,
    /// Replaces each record's own.
    pub ply: Option<usize>,
}

/// A record, with what a link or a match says about it.
#[derive(Default, Deserialize)]
pub(crate) struct Saved {
    version: Option<u64>,
    game: Option<String>,
    #[serde(flatten)]
    pub record: Record,
    /// Who played each seat of a match's game.
    #[serde(default)]
    pub bots: Vec<String>,
    pub winner: Option<usize>,
    #[serde(default)]
    pub forfeits: Vec<Forfeit>,
}

#[derive(Deserialize)]
pub(crate) struct Forfeit {
    pub seat: usize,
    pub cause: String,
}

impl Records {
    pub(crate) fn new(text: String) -> Self {
        Self {
            text,
            at: 0,
            ply: None,
        }
    }

    /// Moves to the next word that is not in a comment or a code fence's line.
    fn peek(&mut self) -> Option<&str> {
        loop {
            let rest = self.text[self.at..].trim_start();
            self.at = self.text.len() - rest.len();
            let word = rest.split_whitespace().next()?;
            let is_comment = word.starts_with('#') && !word.contains("start=");
            if !is_comment && !word.starts_with("```") {
                return Some(word);
            }
            self.at += rest.lines().next().map_or(0, str::len);
        }
    }

    /// The next word and where it starts.
    fn take(&mut self) -> Option<(usize, String)> {
        let word = self.peek()?;
        let (length, word) = (word.len(), tidy(word));
        self.at += length;
        Some((self.at - length, word))
    }

    /// The next word, with any that a comma or a slash joins to it across white space.
    fn take_field(&mut self) -> Option<(usize, String)> {
        const JOINTS: [char; 2] = [',', '/'];
        let (at, mut field) = self.take()?;
        while self
            .peek()
            .is_some_and(|next| field.ends_with(JOINTS) || next.starts_with(JOINTS))
        {
            field += &self.take()?.1;
        }
        Some((at, field))
    }

    /// A fault in the word that starts at `at`.
    fn error(&self, at: usize, cause: impl ToString) -> Error {
        let (before, rest) = self.text.split_at(at);
        let line = before.split('\n').count();
        let before = before.rsplit('\n').next().unwrap_or_default();
        let rest = rest.lines().next().unwrap_or_default();
        let (word, after) = rest.split_at(rest.find(char::is_whitespace).unwrap_or(rest.len()));
        Error::new(
            line as u64,
            before.chars().count() as u64 + 1,
            cause.to_string(),
        )
        .showing(before, word, after)
    }

    /// The next record, and where each word of it starts.
    fn read(&mut self) -> Option<Result<(Saved, Vec<usize>), Error>> {
        if self.peek()?.starts_with('{') {
            let at = self.at;
            let mut values = serde_json::Deserializer::from_str(&self.text[at..]).into_iter();
            let saved = values.next()?;
            self.at += values.byte_offset();
            let blame = |cause| self.error(at, format_args!("this is no saved game: {cause}"));
            return Some(saved.map(|saved| (saved, vec![at])).map_err(blame));
        }
        let (at, mut start) = self.take()?;
        let mut places = vec![at];
        if start.contains("start=") {
            let saved = read_link(&start)
                .ok_or_else(|| self.error(at, "this link's v or ply is not a number"));
            return Some(saved.map(|saved| (saved, places)));
        }
        if !opens_record(&start) {
            return Some(Err(
                self.error(at, "expected a position, a link or a saved game")
            ));
        }
        let words = if is_version(&start) { FIELDS.len() } else { 1 };
        while places.len() < words && self.peek().is_some_and(|word| !is_version(word)) {
            let (at, word) = self.take_field()?;
            places.push(at);
            start = format!("{start} {word}");
        }
        let record = Record {
            start,
            ..Record::default()
        };
        Some(Ok((
            Saved {
                record,
                ..Saved::default()
            },
            places,
        )))
    }

    fn open(&self, mut saved: Saved, places: &[usize]) -> Result<(Saved, Position), Error> {
        if let Some(version) = saved.version.filter(|&version| version != 1) {
            return Err(self.error(
                places[0],
                format_args!("this game has format version {version}, and only version 1 is read"),
            ));
        }
        if saved.game.as_ref().is_some_and(|game| game != "labyrinth") {
            return Err(self.error(places[0], "this is not a game of Labyrinth"));
        }
        saved.record.ply = self.ply.or(saved.record.ply);
        let position = saved.record.position().map_err(|cause| {
            let word = FIELDS.iter().position(|&field| field == cause.field());
            self.error(
                *word.and_then(|word| places.get(word)).unwrap_or(&places[0]),
                cause,
            )
        })?;
        Ok((saved, position))
    }
}

impl Iterator for Records {
    type Item = Result<(Saved, Position), Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let opened = self
            .read()?
            .and_then(|(saved, places)| self.open(saved, &places));
        if opened.is_err() {
            self.at = self.text.len();
        }
        Some(opened)
    }
}

fn read_link(link: &str) -> Option<Saved> {
    let fragment = link.split_once('#').map_or(link, |(_, fragment)| fragment);
    let mut saved = Saved::default();
    for (key, value) in form_urlencoded::parse(fragment.as_bytes()) {
        match &*key {
            "v" => saved.version = Some(value.parse().ok()?),
            "game" => saved.game = Some(value.into()),
            "start" => saved.record.start = value.into(),
            "moves" => {
                saved.record.moves = value.split_terminator(';').map(str::to_owned).collect()
            }
            "ply" => saved.record.ply = Some(value.parse().ok()?),
            _ => {}
        }
    }
    Some(saved)
}
