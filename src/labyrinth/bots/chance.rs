//! Chances as whole numbers, so that seeded games are the same on every platform.

use super::cards::Cards;
use crate::random::Random;

/// A probability of 1.
pub const CERTAIN: i64 = 1 << 16;

/// What a player may be heading for: one card, or in the children's game a hand of them.
#[derive(Clone, Copy, Debug)]
pub struct Guess {
    pub goal: Cards,
    pub chance: i64,
}

/// Guesses whose chances are in proportion to their weights. If the evidence rules out every one,
/// it is ignored.
pub fn guesses(weighed: impl IntoIterator<Item = (Cards, i64)>) -> Vec<Guess> {
    let guess = |(goal, chance)| Guess { goal, chance };
    let mut guesses: Vec<Guess> = weighed.into_iter().map(guess).collect();
    let total: i64 = guesses.iter().map(|guess| guess.chance).sum();
    let even = CERTAIN / guesses.len().max(1) as i64;
    for guess in &mut guesses {
        guess.chance = (guess.chance * CERTAIN).checked_div(total).unwrap_or(even);
    }
    guesses
}

/// The guesses that are likely enough to be worth the time.
pub fn likely(all: Vec<Guess>) -> Vec<Guess> {
    let kept = all.iter().filter(|guess| guess.chance > CERTAIN / 128);
    guesses(kept.map(|guess| (guess.goal, guess.chance)))
}

/// What `value` comes to on average over the guesses.
pub fn mean(guesses: &[Guess], value: impl Fn(Cards) -> i64) -> i64 {
    let share = |guess: &Guess| guess.chance * value(guess.goal);
    guesses.iter().map(share).sum::<i64>() / CERTAIN
}

/// The chance that the goal is among `cards`.
#[inline]
pub fn chance_of(guesses: &[Guess], cards: Cards) -> i64 {
    let chance = |guess: &Guess| guess.chance * i64::from(guess.goal.meets(cards));
    guesses.iter().map(chance).sum()
}

/// The mean steps beyond the first, up to 4, from `cards` to the goal if there were no walls.
pub fn steps_short(guesses: &[Guess], mut cards: Cards) -> i64 {
    let short = |_| {
        cards = cards.widened();
        CERTAIN - chance_of(guesses, cards)
    };
    (0..4).map(short).sum()
}

/// The share of the 50 cards that these are.
pub fn share_of_all(cards: Cards) -> i64 {
    cards.count() * CERTAIN / 50
}

/// The mean of [`share_of_all`] over some sets.
pub fn mean_share(sets: &[Cards]) -> i64 {
    sets.iter().copied().map(share_of_all).sum::<i64>() / sets.len() as i64
}

/// The odds of a choice that is `worse` than the best, which has [`CERTAIN`]. They halve with
/// each [`CERTAIN`] of `worse`, along straight lines between the halvings, and never reach 0.
#[inline]
pub fn odds(worse: i64) -> i64 {
    let (halvings, rest) = (worse / CERTAIN, worse % CERTAIN);
    ((CERTAIN - rest / 2) >> halvings.min(16)).max(1)
}

/// One of the goals, drawn by its chance.
pub fn draw(guesses: &[Guess], random: &mut Random) -> Cards {
    let total: i64 = guesses.iter().map(|guess| guess.chance).sum();
    let mut left = random.below(total as usize) as i64;
    let drawn = guesses.iter().find(|guess| {
        left -= guess.chance;
        left < 0
    });
    drawn.map_or(Cards::default(), |guess| guess.goal)
}
