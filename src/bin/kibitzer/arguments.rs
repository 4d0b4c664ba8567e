//! Values that several commands take on their command line.

use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use kibitzer::contest::Game;

use crate::terminal::note;

/// Parses a `--game`, and lists the games in help and completions.
pub fn game_parser() -> impl TypedValueParser<Value = Game> {
    PossibleValuesParser::new(Game::ALL.iter().map(|game| game.name())).try_map(|name| name.parse())
}

/// Parses a count from 1 to `limit`.
pub fn up_to<T>(limit: T) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: Copy + PartialOrd + From<u8> + std::str::FromStr + std::fmt::Display,
{
    move |text| {
        let count = text
            .parse()
            .ok()
            .filter(|count| (T::from(1)..=limit).contains(count));
        count.ok_or_else(|| format!("expected a whole number from 1 to the limit of {limit}"))
    }
}

/// Parses a `--time-limit`.
pub fn seconds(text: &str) -> Result<Duration, String> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds > 0.0 && seconds <= 1e6 => Ok(Duration::from_secs_f64(seconds)),
        _ => Err("expected seconds, above 0 and up to the limit of 1,000,000".to_owned()),
    }
}

/// The user's seed, or a fresh one that is reported so that the run can be repeated.
pub fn seed_or_fresh(seed: Option<u64>) -> u64 {
    use std::hash::{BuildHasher, RandomState};
    seed.unwrap_or_else(|| {
        let seed = RandomState::new().hash_one(std::process::id()) >> 16;
        note(format_args!("seed: {seed}"));
        seed
    })
}
