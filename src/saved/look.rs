//! Telling saved games from a contest's input, and one form from another, by their look. Of
//! starts that stand alone, only Labyrinth's can be told so.

use super::GAMES;
use crate::text::unwrapped;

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
    let is_json = (text.contains("\"start\"") || text.contains("\"version\""))
        && GAMES
            .iter()
            .any(|game| text.contains(&format!("\"{game}\"")));
    let marks = ["#v=1&", "game=labyrinth", "game=wythoff", "game=jenga"];
    is_json
        || openings(text).any(|word| marks.iter().any(|mark| word.contains(mark)))
        || is_broken_link(text)
}

/// The first word of each line.
fn openings(text: &str) -> impl Iterator<Item = String> {
    let words = text
        .lines()
        .filter_map(|line| line.split_whitespace().next());
    words.map(unwrapped)
}

pub(super) fn is_link(word: &str) -> bool {
    word.contains("start=") || word.contains("game=") || word.contains("#v=") && word.contains('&')
}

pub(super) fn is_version(word: &str) -> bool {
    word.strip_prefix(['v', 'V'])
        .is_some_and(|number| number.parse::<u32>().is_ok())
}

/// `v1`, `boxed/2/7` or `6ac5f53a9/5/1,1/3,3`. Rows between slashes are taken too, so that their
/// writer hears what is wrong with them.
pub(super) fn opens_start(word: &str) -> bool {
    let is_card = |card: char| card.is_ascii_hexdigit() || ('─'..='╷').contains(&card);
    let is_solo = word.split_once('/').is_some_and(|(cards, rest)| {
        let (length, slashes) = (cards.chars().count(), rest.matches('/').count());
        let is_whole = length >= 9 && slashes >= 1 && rest.contains(',');
        let is_in_rows = length >= 3 && slashes >= 3 && cards.chars().all(is_card);
        !cards.contains(':') && (is_whole || is_in_rows)
    });
    is_version(word) || is_solo || word.starts_with("boxed/")
}

/// Whether a text is one link and no other game, which a mail program has broken into lines.
pub(super) fn is_broken_link(text: &str) -> bool {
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
