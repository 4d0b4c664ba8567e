//! Works out the game from the content.

use std::io::Read;

use super::Game;
use super::game::either;
use crate::text::{Error, Grammar, Scanner, Word};

/// Words of a damaged input that vote on its game.
const VOTERS: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Score {
    Votes(usize),
    /// A sure opening beats any guess. Among those, the format that reads furthest wins.
    Sure {
        reach: usize,
        skips_no_number: bool,
    },
}

impl Game {
    /// Works out the game from the opening of an input, without answering it.
    pub fn detect(input: impl Read) -> Result<Self, Error> {
        detect(&mut Scanner::new(input))
    }
}

/// Names the game and consumes nothing.
pub(super) fn detect(scanner: &mut Scanner<impl Read>) -> Result<Game, Error> {
    let head = scanner.head()?;
    let scored: Vec<(Game, Score, &Word)> = Game::ALL
        .iter()
        .filter_map(|&game| {
            let (score, start) = score(game.problem().grammar(), &head)?;
            Some((game, score, &head[start]))
        })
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

/// How well a format fits, and the word that it starts at.
fn score(grammar: Grammar, head: &[Word]) -> Option<(Score, usize)> {
    let opening = grammar.opening(head)?;
    let (heading, data) = head.split_at(opening.start);
    if opening.sure {
        let score = Score::Sure {
            reach: heading.len() + data.iter().take_while(|word| grammar.is_data(word)).count(),
            skips_no_number: !heading
                .iter()
                .any(|word| word.starts_line && word.is_numeric()),
        };
        return Some((score, opening.start));
    }
    // Every game has numbers, so they say less than a card or a block does.
    let votes: Vec<usize> = data
        .iter()
        .take(VOTERS)
        .filter(|word| (grammar.is_typical)(word))
        .map(|word| if word.digits().is_some() { 1 } else { 3 })
        .collect();
    (votes.len() > 1).then(|| (Score::Votes(votes.iter().sum()), opening.start))
}
