//! Going through a game, a turn at a time.

use std::ops::Range;

use super::chance::{Chance, chances};
use super::model::{self, Weights};
use super::verdict::{Grade, Review, ReviewedTurn, Summary};
use super::wording;
use crate::labyrinth::bots::{Appraisal, CERTAIN, Master};
use crate::labyrinth::boxed::{Game, Played, Step, View};
use crate::labyrinth::position::is_boxed;
use crate::saved::Outcome;
use crate::{SavedGame, Stop};

/// A game, made ready to judge. Each turn is judged apart from the others, so any range of them
/// gets the verdicts that it has in the whole review.
#[derive(Clone, Debug)]
pub struct Reviewer {
    /// The position as it was known before each turn, and after the last. None has a history.
    positions: Vec<Game>,
    history: Vec<Played>,
    /// For each turn, how many moves come before it.
    plies: Vec<usize>,
    /// What a match's record says of the game.
    pub(super) outcome: Option<Outcome>,
}

/// Why there is no review.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReviewError {
    /// It is another game, or one piece and one target.
    #[error("only the boxed game of Labyrinth has this review")]
    NotBoxed,
    /// The game cannot be played through. The text has the place and the cause.
    #[error("{0}")]
    Damaged(String),
    /// The game has this many moves, which is more than [`Reviewer::MAX_MOVES`].
    #[error("a game of {0} moves is past the review's limit of 5,000")]
    TooLong(usize),
    /// The [`Stop`] came due.
    #[error("the review was stopped")]
    Stopped,
}

impl Reviewer {
    /// The most moves in a game.
    pub const MAX_MOVES: usize = 5000;

    /// Takes all the moves of a saved game, whatever its `ply`. At a real table, a turn is judged
    /// if its player's goal had been named by then.
    pub fn new(saved: &SavedGame) -> Result<Self, ReviewError> {
        if saved.game != "labyrinth" || !is_boxed(&saved.start) {
            return Err(ReviewError::NotBoxed);
        }
        check_length(saved.moves.len())?;
        let mut whole = saved.clone();
        whole.ply = None;
        let (mut positions, mut plies, mut ply) = (Vec::new(), Vec::new(), 0);
        let game = whole.replay::<Game, Box<dyn std::error::Error>>(
            |start| Ok(start.parse()?),
            |game, text| {
                let step = text.parse()?;
                if let Step::Turn(_) = step {
                    positions.push(without_history(game));
                    plies.push(ply);
                }
                ply += 1;
                Ok(game.record(&step)?)
            },
        );
        let game = game.map_err(|damage| ReviewError::Damaged(damage.to_string()))?;
        positions.push(without_history(&game));
        Ok(Self {
            positions,
            history: game.history,
            plies,
            outcome: whole.outcome,
        })
    }

    /// Takes the turns in a game's history. That does not say when the goals of a real table were
    /// named, so give such a game to [`Self::new`].
    pub fn of_game(game: &Game) -> Result<Self, ReviewError> {
        check_length(game.history.len())?;
        let mut positions = vec![without_history(game)];
        let mut hands = game.hands.clone();
        for played in game.history.iter().rev() {
            hands[played.before.to_move()].splice(..0, played.found.map(Some));
            let mut position = Game::from_table(played.before.clone());
            for (unknown, known) in position.hands.iter_mut().zip(&hands) {
                if unknown.len() == known.len() {
                    unknown.clone_from(known);
                }
            }
            positions.push(position);
        }
        positions.reverse();
        Ok(Self {
            positions,
            history: game.history.clone(),
            plies: (0..game.history.len()).collect(),
            outcome: None,
        })
    }

    /// How many turns the game has.
    pub fn turn_count(&self) -> usize {
        self.history.len()
    }

    /// Each seat's chance of winning before the first turn.
    pub fn start(&self) -> Vec<Chance> {
        chances(&self.positions[0])
    }

    /// What the player of a turn could see, with the turns before it. Turns count from 0.
    pub fn view(&self, index: usize) -> Option<View<'_>> {
        self.history.get(index)?;
        Some(self.positions[index].view().after(&self.history[..index]))
    }

    /// Judges one turn, if the game has it.
    pub fn turn(&self, index: usize) -> Option<ReviewedTurn> {
        let (view, played) = (self.view(index)?, &self.history[index].turn);
        let mut reviewed = ReviewedTurn {
            ply: self.plies[index],
            seat: view.seat(),
            played: played.clone(),
            best: None,
            loss: None,
            grade: None,
            chances: chances(&self.positions[index + 1]),
            reason: wording::not_judged(view.seat()),
        };
        if view.boards().is_ok() {
            let [played, own] = Master::new(0).compare(&view, played)?;
            let loss = loss(&view, &played, &own)?;
            // In a game that is all but over, a better turn may gain too little to show as a loss.
            let rank = |turn: &Appraisal| (turn.wins, turn.worth);
            let is_better = loss.0 > 0 || !played.wins && rank(&own) > rank(&played);
            let best = if is_better { &own } else { &played };
            reviewed.reason = wording::reason(&view, &played, best);
            reviewed.best = Some(best.turn.clone());
            (reviewed.loss, reviewed.grade) = (Some(loss), Grade::of(loss));
        }
        Some(reviewed)
    }

    /// Judges those turns of `range` that the game has. It looks at `stop` before each.
    pub fn turns(
        &self,
        range: Range<usize>,
        stop: &Stop,
    ) -> Result<Vec<ReviewedTurn>, ReviewError> {
        let judge = |index| match stop.is_due() {
            true => Some(Err(ReviewError::Stopped)),
            false => self.turn(index).map(Ok),
        };
        range.map_while(judge).collect()
    }

    /// Judges the whole game.
    pub fn review(&self, stop: &Stop) -> Result<Review, ReviewError> {
        let (start, turns) = (self.start(), self.turns(0..self.turn_count(), stop)?);
        let seats = (0..start.len()).map(|seat| Summary::new(&turns, seat));
        Ok(Review {
            seats: seats.collect(),
            start,
            turns,
        })
    }
}

fn check_length(moves: usize) -> Result<(), ReviewError> {
    match moves {
        ..=Reviewer::MAX_MOVES => Ok(()),
        _ => Err(ReviewError::TooLong(moves)),
    }
}

fn without_history(game: &Game) -> Game {
    let mut position = Game::from_table(game.table().clone());
    position.hands.clone_from(&game.hands);
    position
}

/// The viewer's chance after `best`, less the same when they are set back by what `played` is worth
/// less. The search sees more than the formula, so only a won or lost game overrules it.
fn loss(view: &View<'_>, played: &Appraisal, best: &Appraisal) -> Option<Chance> {
    let (seat, weights) = (view.seat(), Weights::fitted(view.table()));
    let after = |appraisal: &Appraisal| {
        let mut game = view.game();
        game.play(&appraisal.turn).ok().map(|_| game)
    };
    let (after_best, after_played) = (after(best)?, after(played)?);
    let chance = |game, setback| {
        Chance::shares(&model::odds_after_loss(game, weights, seat, setback))[seat].0
    };
    let is_decided = |game| model::terms(game).is_err();
    let kept = match is_decided(&after_best) || is_decided(&after_played) {
        true => chance(&after_played, 0),
        false => chance(&after_best, best.worth - played.worth),
    };
    let loss = Chance(chance(&after_best, 0).saturating_sub(kept));
    // Near a sure win, a small risk is worth many treasures, which the formula would overrate.
    let risk = best.win.zip(played.win).map(|(best, played)| best - played);
    let risk = risk.map_or(CERTAIN, |risk| risk.max(0));
    Some(loss.min(Chance::shares(&[risk, CERTAIN - risk])[0]))
}
