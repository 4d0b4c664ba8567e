//! How often a match's interval holds the true chance, though its games share deals.

use kibitzer::labyrinth::Turn;
use kibitzer::labyrinth::bots::{Bot, Greedy, Match, Random};
use kibitzer::labyrinth::boxed::View;

/// Plays as `greedy`, but wastes one turn in so many.
struct Careless(Greedy, Random, usize);

impl Bot for Careless {
    fn turn(&mut self, view: &View<'_>) -> Option<Turn> {
        let round = view.history().len() / view.table().players().len();
        match (round + 1) % self.2 {
            0 => self.1.turn(view),
            _ => self.0.turn(view),
        }
    }
}

/// docs/bots.md has its figures for `MATCHES=1000`.
#[test]
fn an_interval_holds_the_true_chance_as_often_as_it_says() {
    let matches: u32 = std::env::var("MATCHES").map_or(40, |count| count.parse().unwrap());
    let line_ups: [&[usize]; 5] = [
        &[9, 7],
        &[9, 7, 5],
        &[9, 7, 7],
        &[9, 7, 5, 4],
        &[9, 7, 7, 7],
    ];
    for lapses in line_ups {
        let bot = |entrant: usize, seed: u64| -> Box<dyn Bot> {
            let seed = seed ^ lapses[entrant] as u64;
            Box::new(Careless(
                Greedy::new(seed),
                Random::new(seed),
                lapses[entrant],
            ))
        };
        let series = Match::new(lapses.len()).games(48).threads(1);
        let play = |seed: u32| series.clone().seed(seed.into()).play_through(bot, |_| {});
        let tallies = Vec::from_iter((0..matches).map(|seed| play(seed).unwrap()));
        let wins: usize = tallies.iter().map(|tally| tally.wins[0]).sum();
        let chance = wins as f64 / f64::from(48 * matches);
        let intervals = tallies.iter().map(|tally| tally.intervals()[0]);
        let held = intervals.filter(|&[low, high]| (low..=high).contains(&chance));
        let share = held.count() as f64 / f64::from(matches);
        println!("{lapses:?}: {share:.3} hold {chance:.3}");
        // Three standard errors of the trial itself.
        assert!(share >= 0.95 - 3.0 * (0.95 * 0.05 / f64::from(matches)).sqrt());
    }
}
