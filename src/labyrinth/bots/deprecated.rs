//! Outgrown items, which keep working.

use super::{Bot, Match, MatchError, Tally};

/// The bots of the first release.
#[deprecated(note = "use `ALL_NAMES`")]
pub const NAMES: [&str; 3] = ["random", "greedy", "strong"];

impl Match {
    /// Plays the match, which a forfeit ends. `progress` is told how many games have ended.
    #[deprecated(note = "use `play_through`")]
    pub fn play(
        &self,
        bot: impl Fn(usize, u64) -> Box<dyn Bot> + Sync,
        progress: impl Fn(usize) + Sync,
    ) -> Result<Tally, MatchError> {
        self.play_whole(bot, false, |record| progress(record.number + 1))
    }
}
