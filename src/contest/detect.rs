//! Works out the game from the content.

use std::io::Read;

use super::Game;
use super::game::either;
use crate::text::{Error, Scanner, Word};

/// Words of a damaged input that vote on its game.
const VOTERS: usize = 64;

impl Game {
    /// Works out the game from the opening of an input, without answering it.
    pub fn detect(input: impl Read) -> Result<Self, Error> {
        detect(&mut Scanner::new(input))
    }
}

/// Names the game and consumes nothing.
pub(super) fn detect(scanner: &mut Scanner<impl Read>) -> Result<Game, Error> {
    let head = scanner.first_words()?;
    let openings = Game::ALL.iter().filter_map(|&game| {
        let grammar = game.problem().grammar();
        Some((game, grammar, grammar.opening(&head)?))
    });
    // A sure opening beats a guess, and among those, the format that reads furthest wins.
    let scored: Vec<(Game, (bool, usize), &Word)> = openings
        .map(|(game, grammar, opening)| {
            let words = head[opening.start..].iter();
            let score = match opening.sure {
                true => opening.start + words.take_while(|word| grammar.is_data(word)).count(),
                false => words
                    .take(VOTERS)
                    .filter(|word| (grammar.is_typical)(word))
                    .count(),
            };
            (game, (opening.sure, score), &head[opening.start])
        })
        .filter(|&(_, (sure, score), _)| sure || score > 1)
        .collect();
    let Some(&(_, best, word)) = scored.iter().max_by_key(|&&(_, score, _)| score) else {
        let cause = format!(
            "this does not look like input for {}; choose the game",
            either(Game::ALL)
        );
        return Err(scanner.error_here(cause).asking_for_format());
    };
    let fitting: Vec<Game> = scored
        .iter()
        .filter(|entry| entry.1 == best)
        .map(|entry| entry.0)
        .collect();
    match fitting[..] {
        [game] => Ok(game),
        _ => Err(scanner
            .error(
                word.place,
                format!(
                    "this could be input for {}; choose the game",
                    either(&fitting)
                ),
            )
            .asking_for_format()),
    }
}
