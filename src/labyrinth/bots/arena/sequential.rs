//! A test that may be looked at after every deal, and still errs as seldom as it says.
//!
//! It is Fishtest's generalised sequential probability ratio test, run in both directions. A
//! sample is the first bot's score over the two games of a deal, so the deal's luck cancels.

use crate::labyrinth::bots::tally::Decision;

/// At most this often is a given one of two equal bots called better.
const FALSE_LEAD: f64 = 0.025;
/// At most this often are bots called close that are a whole margin apart.
const MISSED_LEAD: f64 = 0.05;

pub(super) struct Sequential {
    /// How far a lead of the margin lifts the expected score above a half.
    edge: f64,
    /// How many deals gave the first bot 0, ½, 1, 1½ and 2 points.
    deals: [u32; 5],
    /// Its half points from the first game of the deal in play.
    begun: Option<usize>,
}

impl Sequential {
    /// `margin` is in Elo points.
    pub fn new(margin: u32) -> Self {
        Self {
            edge: 1.0 / (1.0 + 10_f64.powf(-f64::from(margin) / 400.0)) - 0.5,
            deals: [0; 5],
            begun: None,
        }
    }

    /// Counts the next game, which this entrant won.
    pub fn add(&mut self, winner: Option<usize>) -> Decision {
        let halves = winner.map_or(1, |entrant| 2 - 2 * entrant);
        let Some(earlier) = self.begun.take() else {
            self.begun = Some(halves);
            return Decision::Undecided;
        };
        self.deals[earlier + halves] += 1;
        let equal = self.log_likelihood(0.5);
        let [ahead, behind] =
            [self.edge, -self.edge].map(|edge| self.log_likelihood(0.5 + edge) - equal);
        match ahead.max(behind) {
            ratio if ratio <= MISSED_LEAD.ln() => Decision::Close,
            ratio if ratio < -FALSE_LEAD.ln() => Decision::Undecided,
            _ if ahead > behind => Decision::FirstBetter,
            _ => Decision::SecondBetter,
        }
    }

    /// Of the deals so far, up to a constant, under the likeliest chances whose mean is `score`.
    ///
    /// Those divide each result's frequency by `1 + tilt * gap`, where `gap` is the result less
    /// `score`. The right tilt makes the sum below greatest, so halving finds it by the slope.
    fn log_likelihood(&self, score: f64) -> f64 {
        let sum = |term: &dyn Fn(f64) -> f64| -> f64 {
            let seen = (0..).zip(self.deals).filter(|&(_, count)| count > 0);
            seen.map(|(halves, count)| f64::from(count) * term(f64::from(halves) / 4.0 - score))
                .sum()
        };
        let (mut low, mut high) = (1.0 / (score - 1.0), 1.0 / score);
        for _ in 0..32 {
            let tilt = f64::midpoint(low, high);
            match sum(&|gap| gap / (1.0 + tilt * gap)) > 0.0 {
                true => low = tilt,
                false => high = tilt,
            }
        }
        -sum(&|gap| (f64::midpoint(low, high) * gap).ln_1p())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::labyrinth::bots::Match;
    use crate::random::Random;

    /// The shares of simulated matches that end first better, second better and close. The first
    /// bot is `lead` Elo ahead. In a share `by_seat` of the deals, the same seat wins both games.
    fn simulate(lead: f64, by_seat: f64, matches: u32) -> [f64; 3] {
        let score = 1.0 / (1.0 + 10_f64.powf(-lead / 400.0));
        let open_score = 0.5 + (score - 0.5) / (1.0 - by_seat);
        let mut random = Random::new(1);
        let mut happens = |chance: f64| (random.bits() as f64) < chance * u64::MAX as f64;
        let (mut ends, mut games) = ([0; 3], 0);
        for _ in 0..matches {
            let mut test = Sequential::new(Match::MARGIN);
            let end = loop {
                let winners = match happens(by_seat) {
                    true => [0, 1],
                    false => [(); 2].map(|()| usize::from(!happens(open_score))),
                };
                games += 2;
                match winners.map(|winner| test.add(Some(winner)))[1] {
                    Decision::FirstBetter => break 0,
                    Decision::SecondBetter => break 1,
                    Decision::Close => break 2,
                    Decision::Undecided => {}
                }
            };
            ends[end] += 1;
        }
        let shares = ends.map(|count| f64::from(count) / f64::from(matches));
        let games = games / matches;
        println!("lead {lead}, by seat {by_seat}: {shares:.3?} after {games} games");
        shares
    }

    /// docs/bots.md has its table for `MATCHES=10000`.
    #[test]
    fn it_errs_as_seldom_as_it_says() {
        let matches = std::env::var("MATCHES").map_or(300, |count| count.parse().unwrap());
        // Three standard errors of the simulation itself.
        let most = |rate: f64| rate + 3.0 * (rate * (1.0 - rate) / f64::from(matches)).sqrt();
        let margin = f64::from(Match::MARGIN);
        for by_seat in [0.0, 0.6] {
            let [equal, half, whole, behind] =
                [0.0, 0.5, 1.0, -2.0].map(|lead| simulate(lead * margin, by_seat, matches));
            assert!(equal[0].max(equal[1]) <= most(FALSE_LEAD));
            assert!(half[1].max(whole[1]).max(behind[0]) <= most(FALSE_LEAD));
            assert!(whole[2].max(behind[2]) <= most(MISSED_LEAD));
        }
    }

    #[test]
    fn draws_alone_show_the_bots_close() {
        let mut test = Sequential::new(Match::MARGIN);
        let mut decisions = (0..100).map(|_| test.add(None));
        let end = decisions.find(|&decision| decision != Decision::Undecided);
        assert_eq!(end, Some(Decision::Close));
    }
}
