//! Works out the game from the content: the head is read as each game's, and the best fit wins.

use std::io::Read;

use super::Game;
use super::game::either;
use crate::text::{Error, Grammar, Scanner, Word};

/// Words of a damaged input that vote on its game.
const VOTERS: usize = 64;

/// How well a game fits, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// Some of the words are like its own.
    Votes(usize),
    /// Its opening is there. Among such games, the one that reads furthest wins.
    Sure { reach: usize, skips_no_number: bool },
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
    let (mut best, mut games, mut place) = (None, Vec::new(), head[0].place);
    for &game in Game::ALL {
        match fit(game.problem().grammar(), &head) {
            Some((fit, _)) if Some(fit) == best => games.push(game),
            Some((fit, start)) if Some(fit) > best => {
                (best, games, place) = (Some(fit), vec![game], head[start].place);
            }
            _ => {}
        }
    }
    let cause = match games[..] {
        [game] => return Ok(game),
        [] => format!("this does not look like input for {}", either(Game::ALL)),
        _ => format!("this could be input for {}", either(&games)),
    };
    let error = scanner.error(place, cause + "; choose the game");
    Err(error.asking_for_format())
}

/// How well a format fits, and the word that it starts at.
fn fit(grammar: Grammar, head: &[Word]) -> Option<(Fit, usize)> {
    let opening = grammar.opening(head)?;
    let (heading, data) = head.split_at(opening.start);
    if opening.sure {
        let is_number = |word: &Word| word.starts_line && word.is_numeric();
        let fit = Fit::Sure {
            reach: heading.len() + data.iter().take_while(|word| grammar.is_data(word)).count(),
            skips_no_number: !heading.iter().any(is_number),
        };
        return Some((fit, opening.start));
    }
    let voters = data.iter().take(VOTERS);
    let voters = voters.filter(|word| (grammar.is_typical)(word));
    // Every game has numbers, so they say less than a card or a block does.
    let votes = voters.map(|word| if word.digits().is_some() { 1 } else { 3 });
    (votes.clone().count() > 1).then(|| (Fit::Votes(votes.sum()), opening.start))
}
