//! The bots do what they say, and matches repeat.

mod intervals;
mod master;

use std::collections::{BTreeMap, BTreeSet};

use kibitzer::Stop;
use kibitzer::labyrinth::Turn;
use kibitzer::labyrinth::bots::{self, Bot, Greedy, Match, MatchError, Record, Strong, Tally};
use kibitzer::labyrinth::boxed::{Game, Goal, Rules, View};

fn play(series: Match, names: &[&str]) -> Tally {
    let bot = |entrant: usize, seed| -> Box<dyn Bot> { bots::named(names[entrant], seed).unwrap() };
    let no_forfeit = |record: &Record| assert_eq!(record.forfeits, []);
    series.play_through(bot, no_forfeit).unwrap()
}

/// How far a turn ends from the nearest goal, worked out without the bots' bit grids.
fn distance(view: &View<'_>, turn: &Turn) -> u32 {
    let push = view.table().maze().push_at(turn.insert).unwrap();
    let end = *turn.path.last().unwrap();
    let place = |&goal: &Goal| push.carry_card(view.place(goal));
    let steps = view
        .goals()
        .iter()
        .filter_map(place)
        .map(|goal| goal.distance(end));
    steps.min().unwrap_or(u32::MAX)
}

#[test]
fn greedy_ends_as_near_as_any_turn_can() {
    for (seed, rules) in [
        (1, Rules::Standard),
        (2, Rules::Standard),
        (3, Rules::Children),
    ] {
        let mut game = Game::new(2, rules, seed).unwrap();
        let mut greedy = Greedy::new(seed);
        while let Some(turn) = greedy.turn(&game.view()) {
            let view = game.view();
            let nearest = view
                .table()
                .turns()
                .iter()
                .map(|turn| distance(&view, turn))
                .min();
            assert_eq!(Some(distance(&view, &turn)), nearest);
            game.play(&turn).unwrap();
        }
        assert!(game.table().winner().is_some());
    }
}

#[test]
fn a_bot_has_no_turn_out_of_turn() {
    let game = Game::new(2, Rules::Standard, 1).unwrap();
    for name in bots::ALL_NAMES {
        assert_eq!(
            bots::named(name, 0)
                .unwrap()
                .turn(&game.view_of(1).unwrap()),
            None
        );
    }
}

#[test]
fn each_bot_beats_the_one_before_it() {
    assert_eq!(
        play(Match::new(2).games(10), &["random", "greedy"]).wins,
        [0, 10]
    );
    let tally = play(Match::new(2).games(12), &["strong", "greedy"]);
    assert!(tally.wins[0] >= 9, "{tally:?}");
}

#[test]
fn strong_plays_every_kind_of_game() {
    let names = ["strong", "greedy", "random", "strong"];
    for (players, rules) in [
        (3, Rules::Standard),
        (4, Rules::Children),
        (2, Rules::Children),
        (3, Rules::FaceUp),
    ] {
        let tally = play(Match::new(players).games(1).rules(rules), &names);
        assert_eq!(tally.wins.iter().sum::<usize>(), 1);
    }
}

#[test]
fn only_the_seed_decides_a_match() {
    let run = |seed, threads| {
        play(
            Match::new(3).games(30).seed(seed).threads(threads),
            &["greedy"; 3],
        )
    };
    assert_eq!(run(1, 1), run(1, 3));
    assert_ne!(run(1, 1), run(2, 1));
}

#[test]
fn rotating_the_seats_evens_out_equal_bots() {
    assert_eq!(play(Match::new(4).games(8), &["greedy"; 4]).wins, [2; 4]);
}

fn greedy(_: usize, seed: u64) -> Box<dyn Bot> {
    Box::new(Greedy::new(seed))
}

#[test]
fn each_deal_is_played_once_in_every_order() {
    for (entrants, orders) in [(2, 2), (3, 6), (4, 24)] {
        let (series, mut deals) = (Match::new(entrants).games(2 * orders), BTreeMap::new());
        let note = |record: &Record| {
            let seen: &mut BTreeSet<_> = deals.entry(record.seed).or_default();
            seen.insert(record.entrants.clone());
        };
        series.play_through(greedy, note).unwrap();
        assert_eq!(series.games_per_deal(), orders);
        assert!(deals.values().map(BTreeSet::len).eq([orders; 2]));
    }
}

#[test]
fn the_order_of_the_entrants_changes_nothing() {
    for entrants in [3, 4] {
        // Greedy bots that break ties each in their own way.
        let results = |styles: [u64; 4]| {
            let bot = |entrant: usize, seed: u64| greedy(entrant, seed ^ styles[entrant]);
            let tally = Match::new(entrants).games(48).play_through(bot, |_| {});
            let tally = tally.unwrap();
            let each = tally.wins.iter().copied().zip(tally.intervals());
            BTreeMap::from_iter(styles.into_iter().zip(each))
        };
        assert_eq!(results([1, 2, 3, 4]), results([1, 3, 2, 4]));
    }
}

#[test]
fn a_game_that_equal_bots_repeat_narrows_no_interval() {
    let bot = |entrant: usize, seed: u64| greedy(entrant, seed ^ u64::from(entrant == 0));
    let tally = Match::new(4).games(480).play_through(bot, |_| {}).unwrap();
    // Only 80 of the games differ.
    let share = tally.wins[0] as f64 / 480.0;
    let error = (share * (1.0 - share) / 80.0).sqrt();
    let [low, high] = tally.intervals()[0];
    assert!((3.0..5.5).contains(&((high - low) / error)), "{tally:?}");
}

#[test]
fn the_interval_is_wilsons() {
    let tally = play(Match::new(2).games(10), &["greedy"; 2]);
    let [low, high] = tally.intervals()[0];
    assert_eq!(format!("{low:.4} {high:.4}"), "0.2366 0.7634");
}

/// Never walks, and stays on its home corner for ever.
struct Idle;

impl Bot for Idle {
    fn turn(&mut self, view: &View<'_>) -> Option<Turn> {
        let table = view.table();
        let home = table.players()[view.seat()].home;
        table
            .turn(table.pushes().next()?.entry(), table.maze().spare(), home)
            .ok()
    }
}

#[test]
fn an_endless_game_is_a_draw() {
    let tally = Match::new(2)
        .games(1)
        .play_through(|_, _| Box::new(Idle), |_| {})
        .unwrap();
    assert_eq!(
        (tally.draws, tally.turns),
        (1, 2 * Match::MAX_ROUNDS as u64)
    );
}

struct Jumper;

impl Bot for Jumper {
    fn turn(&mut self, view: &View<'_>) -> Option<Turn> {
        let mut turn = Idle.turn(view)?;
        turn.path.push([4, 4].into());
        Some(turn)
    }
}

#[test]
#[allow(deprecated)]
fn the_outgrown_names_and_play_still_work() {
    assert_eq!(bots::NAMES, bots::ALL_NAMES[..3]);
    let (series, ended) = (Match::new(2).games(3), std::sync::Mutex::new(Vec::new()));
    let tally = series.play(
        |_, seed| Box::new(Greedy::new(seed)),
        |games| ended.lock().unwrap().push(games),
    );
    assert_eq!(tally, Ok(play(series, &["greedy"; 2])));
    assert_eq!(ended.into_inner().unwrap(), [1, 2, 3]);
}

#[test]
#[allow(deprecated)]
fn an_illegal_turn_ends_the_outgrown_play() {
    let bot = |entrant, _| -> Box<dyn Bot> {
        if entrant == 0 {
            Box::new(Idle)
        } else {
            Box::new(Jumper)
        }
    };
    let error = Match::new(2).play(bot, |_| {}).unwrap_err();
    assert!(matches!(
        error,
        MatchError::Forfeit {
            game: 0,
            entrant: 1,
            rule: Some(_),
            ..
        }
    ));
}

/// Asks for the match to stop in the middle of a game that would never end.
struct Quitter(Stop);

impl Bot for Quitter {
    fn turn(&mut self, view: &View<'_>) -> Option<Turn> {
        assert!(view.history().len() <= 5, "the game went on");
        if view.history().len() == 5 {
            self.0.request();
        }
        Idle.turn(view)
    }
}

#[test]
fn a_stop_reaches_a_running_game() {
    let stop = Stop::new();
    let series = Match::new(2).games(1).stop(stop.clone());
    let result = series.play_through(|_, _| Box::new(Quitter(stop.clone())), |_| {});
    assert_eq!(result, Err(MatchError::Stopped));
}

#[test]
fn a_stopped_match_keeps_its_finished_games() {
    let (stop, mut numbers) = (Stop::new(), Vec::new());
    let bot = |entry: bots::Entry| -> Box<dyn Bot> {
        match entry.game {
            3 => Box::new(Quitter(stop.clone())),
            _ => greedy(entry.entrant, entry.seed),
        }
    };
    let series = Match::new(2).threads(1).stop(stop.clone());
    let tally = series.play_until_stopped(bot, |record| numbers.push(record.number));
    let tally = tally.unwrap();
    assert_eq!(
        (tally.games, tally.interrupted, numbers),
        (3, true, vec![0, 1, 2])
    );
    assert!(tally.unevenness().is_some());
}

#[test]
fn only_two_bots_and_a_sane_margin_can_be_decided() {
    let refusal = |entrants, margin| {
        let series = Match::new(entrants).until_decided(margin);
        series.play_through(greedy, |_| {}).unwrap_err()
    };
    assert_eq!(refusal(3, 50), MatchError::NotTwo(3));
    assert_eq!(refusal(2, 0), MatchError::Margin(0));
}

/// The number of turns, and a hash of their text, as released.
#[test]
fn strong_is_a_fixed_yardstick() {
    for (players, rules, turns, hash) in [
        (2, Rules::Standard, 40, 0xc205_ec3c),
        (2, Rules::Children, 25, 0xdc0e_df24),
        (3, Rules::Standard, 42, 0x7a1a_f1ce),
        (3, Rules::Children, 31, 0x8582_bdbd),
        (4, Rules::Standard, 59, 0xcef2_7b9c),
        (4, Rules::Children, 26, 0x6914_ba90),
    ] {
        let (series, mut text) = (
            Match::new(players).games(1).rules(rules).seed(1),
            String::new(),
        );
        let note =
            |record: &Record| text.extend(record.turns.iter().map(|turn| format!("{turn:#}")));
        let tally = series.play_through(|_, seed| Box::new(Strong::new(seed)), note);
        let stir = |hash: u32, byte| hash.wrapping_mul(31).wrapping_add(u32::from(byte));
        assert_eq!(
            (tally.unwrap().turns, text.bytes().fold(0, stir)),
            (turns, hash),
            "{text}"
        );
    }
}

#[test]
fn a_forfeit_loses_one_game_and_the_others_play_on() {
    for players in 2..=4 {
        let bot = |entrant, seed| -> Box<dyn Bot> {
            match entrant {
                0 => Box::new(Jumper),
                _ => Box::new(Greedy::new(seed)),
            }
        };
        let mut records = Vec::new();
        let series = Match::new(players).games(players);
        let tally = series
            .play_through(bot, |record| records.push(record.clone()))
            .unwrap();
        assert_eq!(
            (tally.wins[0], tally.forfeits[0], tally.draws),
            (0, players, 0)
        );
        assert_eq!(tally.forfeits.iter().sum::<usize>(), players);
        for (number, record) in records.iter().enumerate() {
            assert_eq!(record.number, number);
            assert!(record.forfeits[0].cause.starts_with("it broke a rule: "));
            let mut game = Game::new(players, record.rules, record.seed).unwrap();
            for turn in &record.turns {
                game.play(turn).unwrap();
            }
            assert_eq!(game.table().winner(), record.winner.filter(|_| players > 2));
        }
    }
}

#[test]
fn elo_follows_the_score() {
    let mut tally = play(Match::new(2).games(2), &["greedy"; 2]);
    let mut elo = |wins: [usize; 2], draws| {
        (tally.wins, tally.draws, tally.games) = (wins.into(), draws, wins[0] + wins[1] + draws);
        let elo = tally.elo().unwrap();
        format!("{:.0} {:.0?}", elo.difference, elo.interval)
    };
    assert_eq!(elo([75, 25], 0), "191 [113, 269]");
    assert_eq!(elo([20, 70], 10), "-191 [-269, -113]");
    assert_eq!(elo([20, 0], 0), "inf [287, inf]");
    assert_eq!(elo([0, 7], 0), "-inf [-inf, -104]");
    assert_eq!(play(Match::new(3).games(1), &["greedy"; 3]).elo(), None);
}
