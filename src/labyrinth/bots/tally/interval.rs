//! Intervals for a chance of winning, from games that come in deals.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use crate::labyrinth::Turn;

const Z: f64 = 1.959_963_984_540_054;

/// Wilson's 95% interval for a share of independent games.
pub(super) fn wilson(score: f64, games: f64) -> [f64; 2] {
    if games == 0.0 {
        return [0.0, 1.0];
    }
    let centre = score + Z * Z / 2.0;
    let spread = Z * (score * (games - score) / games + Z * Z / 4.0).sqrt();
    [centre - spread, centre + spread].map(|end| (end / (games + Z * Z)).clamp(0.0, 1.0))
}

/// A match's games, by deal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Deals {
    deals: Vec<Deal>,
    /// A hash of each different game of the last deal.
    played: Vec<u64>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Deal {
    number: usize,
    games: u8,
    /// Equal bots that change places play the same game again.
    different_games: u8,
    /// By entrant.
    wins: [u8; 4],
}

impl Deals {
    /// Counts a game of deal `number`, which this entrant won. Deals come in order.
    pub fn add(&mut self, number: usize, turns: &[Turn], winner: Option<usize>) {
        let begun = self.deals.pop_if(|deal| deal.number == number);
        let mut deal = begun.unwrap_or_else(|| {
            self.played.clear();
            Deal::default()
        });
        let game = BuildHasherDefault::<DefaultHasher>::new().hash_one(turns);
        if !self.played.contains(&game) {
            self.played.push(game);
            deal.different_games += 1;
        }
        (deal.number, deal.games) = (number, deal.games + 1);
        winner.inspect(|&entrant| deal.wins[entrant] += 1);
        self.deals.push(deal);
    }

    /// How many deals have fewer games than this.
    pub fn short_of(&self, games: usize) -> usize {
        let is_short = |deal: &&Deal| usize::from(deal.games) < games;
        self.deals.iter().filter(is_short).count()
    }

    /// How many of the games tell as much of an entrant as one independent game.
    ///
    /// It is Kish's design effect: how much more the wins vary from deal to deal than those of
    /// independent games would. Few deals measure that poorly, so repeats set a floor.
    pub fn games_per_trial(&self, entrant: usize) -> f64 {
        let sum = |of: &dyn Fn(&Deal) -> f64| self.deals.iter().map(of).sum::<f64>();
        let (count, games) = (self.deals.len() as f64, sum(&|deal| deal.games.into()));
        if self.deals.is_empty() {
            return 1.0;
        }
        let repeats = games / sum(&|deal| deal.different_games.into());
        let share = sum(&|deal| deal.wins[entrant].into()) / games;
        let independent = games * share * (1.0 - share) * (count - 1.0) / count;
        if independent == 0.0 {
            return repeats;
        }
        let surprise = |deal: &Deal| f64::from(deal.wins[entrant]) - share * f64::from(deal.games);
        let effect = sum(&|deal| surprise(deal) * surprise(deal)) / independent;
        effect.min(games / count).max(repeats)
    }
}
