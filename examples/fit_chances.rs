//! Fits the chance of winning to recorded matches, or scores it on others. docs/review.md has the
//! matches.
//!
//! ```sh
//! cargo run --release --example fit_chances -- play 2 standard 0 100 > RECORD
//! cargo run --release --example fit_chances -- fit RECORD... > weights.rs
//! cargo run --release --example fit_chances -- score RECORD...
//! ```

use std::error::Error;
use std::f64::consts::LN_2;
use std::fs::File;

use kibitzer::SavedGame;
use kibitzer::labyrinth::bots::{Bot, Master, Match};
use kibitzer::labyrinth::boxed::{Game, Rules};
use kibitzer::labyrinth::review::chances;
use kibitzer::labyrinth::review::model::{self, ONE, TERMS, UNIT};
use kibitzer::labyrinth::{Position, Positions};

type Result<T> = std::result::Result<T, Box<dyn Error>>;
type Terms = [f64; TERMS];

/// A position before a turn, in a game that somebody won.
struct Sample {
    game: Game,
    winner: usize,
    /// The game's start, which tells it from the others.
    start: String,
}

impl Sample {
    fn is_in_game_of(&self, other: &Self) -> bool {
        self.start == other.start
    }
}

fn read(path: &str) -> Result<Vec<Sample>> {
    let (mut games, mut samples) = (Positions::new(File::open(path)?)?, Vec::new());
    while let Some(read) = games.next_game() {
        let (saved, Position::Boxed(end)) = read? else {
            return Err("a record holds only boxed games".into());
        };
        let Some(winner) = end.table().winner() else {
            continue;
        };
        let mut game: Game = saved.start.parse()?;
        for turn in &saved.moves {
            // Through text, to leave the history behind.
            let position = game.to_string().parse()?;
            samples.push(Sample {
                game: position,
                winner,
                start: saved.start.clone(),
            });
            game.play(&turn.parse()?)?;
        }
    }
    Ok(samples)
}

/// Each seat's terms, and how often each seat wins from there.
type Row = (Vec<Terms>, Vec<f64>);
/// A seat's strength from its distance, and the slope of that. Odds are e to the strength.
type Curve = fn(f64) -> (f64, f64);

/// The library's curve. It is flat below 0, but the fit needs a slope to find its way back.
const ROOT: Curve = |distance| {
    let root = distance.max(0.1).sqrt();
    (-LN_2 * root, -LN_2 / 2.0 / root)
};
const LOGISTIC: Curve = |distance| (-distance, -1.0);

fn dot(one: &Terms, other: &Terms) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

fn predict(seats: &[Terms], weights: &Terms, curve: Curve) -> Vec<f64> {
    let odds = Vec::from_iter(seats.iter().map(|terms| curve(dot(terms, weights)).0.exp()));
    odds.iter()
        .map(|one| one / odds.iter().sum::<f64>())
        .collect()
}

/// Moves toward the weights that make the winners likeliest, by damped steps of Fisher's scoring.
/// The ridge keeps near 0 those that the games say little about.
fn fit(rows: &[Row], mut weights: Terms, curve: Curve, steps: usize) -> Terms {
    const RIDGE: f64 = 0.01;
    for _ in 0..steps {
        let mut information = [[0.0; TERMS]; TERMS];
        let mut slope = weights.map(|weight| -RIDGE * weight);
        for (seats, wins) in rows {
            let chances = predict(seats, &weights, curve);
            let pull = |terms: &Terms| terms.map(|term| term * curve(dot(terms, &weights)).1);
            let pulls = Vec::from_iter(seats.iter().map(pull));
            let mean = |at: usize| {
                pulls
                    .iter()
                    .zip(&chances)
                    .map(|(pull, chance)| pull[at] * chance)
                    .sum()
            };
            let mean: Terms = std::array::from_fn(mean);
            for ((pull, chance), win) in pulls.iter().zip(&chances).zip(wins) {
                let apart: Terms = std::array::from_fn(|at| pull[at] - mean[at]);
                for (at, row) in information.iter_mut().enumerate() {
                    slope[at] += win * apart[at];
                    (0..TERMS).for_each(|to| row[to] += chance * apart[at] * apart[to]);
                }
            }
        }
        (0..TERMS).for_each(|at| information[at][at] += RIDGE);
        let step = solve(information, slope);
        (0..TERMS).for_each(|at| weights[at] += step[at] / 4.0);
    }
    weights
}

/// Fits to the winners, and then by temporal differences: each position is fitted to the chances a
/// few turns later, which hold far less luck than the result does.
fn fit_games(games: &[Vec<Row>]) -> Terms {
    const LAMBDA: f64 = 0.8;
    let start = std::array::from_fn(|at| if at == 0 { 30.0 } else { 0.0 });
    let mut weights = fit(&games.concat(), start, ROOT, 30);
    for _ in 0..40 {
        let mut rows = Vec::new();
        for game in games {
            let mut later = game[0].1.clone();
            for (seats, _) in game.iter().rev() {
                rows.push((seats.clone(), later.clone()));
                for (later, now) in later.iter_mut().zip(predict(seats, &weights, ROOT)) {
                    *later = LAMBDA * *later + (1.0 - LAMBDA) * now;
                }
            }
        }
        weights = fit(&rows, weights, ROOT, 4);
    }
    weights
}

/// Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting.
fn solve(mut matrix: [Terms; TERMS], mut sums: Terms) -> Terms {
    for pivot in 0..TERMS {
        for row in (0..TERMS).filter(|&row| row != pivot) {
            let times = matrix[row][pivot] / matrix[pivot][pivot];
            matrix[row] = std::array::from_fn(|at| matrix[row][at] - times * matrix[pivot][at]);
            sums[row] -= times * sums[pivot];
        }
    }
    std::array::from_fn(|at| sums[at] / matrix[at][at])
}

fn won(sample: &Sample) -> Vec<f64> {
    let seats = 0..sample.game.table().players().len();
    seats.map(|seat| f64::from(seat == sample.winner)).collect()
}

/// Prints src/labyrinth/review/weights.rs.
fn print_weights(samples: &[Sample]) -> Result<()> {
    println!(
        "//! The weights of `model::terms`, in hundredths. examples/fit_chances.rs writes this file."
    );
    println!("\nuse super::model::TERMS;");
    for (name, rules, seats) in [
        ("TWO", Rules::Standard, 2..=2),
        ("MORE", Rules::Standard, 3..=4),
        ("TWO_CHILDREN", Rules::Children, 2..=2),
        ("MORE_CHILDREN", Rules::Children, 3..=4),
    ] {
        let row = |sample: &Sample| {
            let table = sample.game.table();
            (table.rules() == rules && seats.contains(&table.players().len())).then_some(())?;
            let real = |terms: &[i64; TERMS]| terms.map(|term| term as f64 / ONE as f64);
            let terms = model::terms(&sample.game).ok()?;
            Some((terms.iter().map(real).collect(), won(sample)))
        };
        let games = samples.chunk_by(Sample::is_in_game_of);
        let games = games.map(|game| Vec::from_iter(game.iter().filter_map(row)));
        let games = Vec::from_iter(games.filter(|rows| !rows.is_empty()));
        if games.is_empty() {
            return Err(format!("no record has a game for {name}").into());
        }
        let weights = fit_games(&games).map(|weight| (weight * UNIT as f64).round() as i64);
        println!("\npub const {name}: [i64; TERMS] = {weights:?};");
    }
    Ok(())
}

/// The mean over positions and seats of the squared error.
fn brier(samples: &[Sample], predicted: &[Vec<f64>]) -> f64 {
    let errors = |(sample, chances): (&Sample, &Vec<f64>)| {
        let errors = chances
            .iter()
            .zip(won(sample))
            .map(|(chance, won)| (chance - won).powi(2));
        errors.sum::<f64>() / chances.len() as f64
    };
    samples.iter().zip(predicted).map(errors).sum::<f64>() / samples.len() as f64
}

/// The yardstick: a logistic fit on treasures left and who is to move, to these very games.
fn plain_chances(samples: &[Sample]) -> Vec<Vec<f64>> {
    let row = |sample: &Sample| {
        let table = sample.game.table();
        let mut seats = vec![[0.0; TERMS]; table.players().len()];
        for (terms, player) in seats.iter_mut().zip(table.players()) {
            terms[0] = player.remaining as f64;
        }
        seats[table.to_move()][1] = 1.0;
        (seats, won(sample))
    };
    let rows: Vec<Row> = samples.iter().map(row).collect();
    let weights = fit(&rows, [0.0; TERMS], LOGISTIC, 60);
    rows.iter()
        .map(|(seats, _)| predict(seats, &weights, LOGISTIC))
        .collect()
}

/// Prints how well the library's own chances foretell the games of one record.
fn print_score(path: &str, samples: &[Sample]) {
    let fractions = |sample: &Sample| {
        chances(&sample.game)
            .iter()
            .map(|chance| chance.fraction())
            .collect()
    };
    let predicted: Vec<Vec<f64>> = samples.iter().map(fractions).collect();
    let games = samples.chunk_by(Sample::is_in_game_of).count();
    let (ours, plain) = (
        brier(samples, &predicted),
        brier(samples, &plain_chances(samples)),
    );
    println!(
        "{path}: {games} games won, Brier score {ours:.4}, against {plain:.4} for the plain fit"
    );
    let mut fifths = [[0.0; 3]; 5];
    for (sample, chances) in samples.iter().zip(&predicted) {
        for (chance, won) in chances.iter().zip(won(sample)) {
            let [count, said, happened] = &mut fifths[((chance * 5.0) as usize).min(4)];
            (*count, *said, *happened) = (*count + 1.0, *said + chance, *happened + won);
        }
    }
    for (low, [count, said, happened]) in (0..).step_by(20).zip(fifths) {
        let [said, happened] = [said, happened].map(|sum| 100.0 * sum / count);
        println!("  from {low:2}%: said {said:4.1}%, won {happened:4.1}%, of {count}");
    }
}

/// Prints games between `master`s, one for each deal. A match would play each twice, move for move.
fn print_games(players: &str, rules: &str, first: u64, games: u64) -> Result<()> {
    for seed in first..first + games {
        let mut saved = SavedGame::new("labyrinth", format!("boxed/{players}/{seed}/{rules}"));
        let mut game: Game = saved.start.parse()?;
        let mut masters = vec![Master::new(seed); game.table().players().len()];
        while saved.moves.len() < Match::MAX_ROUNDS
            && let Some(turn) = masters[game.table().to_move()].turn(&game.view())
        {
            game.play(&turn)?;
            saved.moves.push(format!("{turn:#}"));
        }
        println!("{}", serde_json::to_string(&saved)?);
    }
    Ok(())
}

fn main() -> Result<()> {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["play", players, rules, first, games] => {
            print_games(players, rules, first.parse()?, games.parse()?)
        }
        ["fit", ref paths @ ..] => {
            let records: Result<Vec<_>> = paths.iter().map(|path| read(path)).collect();
            print_weights(&Vec::from_iter(records?.into_iter().flatten()))
        }
        ["score", ref paths @ ..] => paths
            .iter()
            .try_for_each(|path| read(path).map(|samples| print_score(path, &samples))),
        _ => Err(
            "give `play PLAYERS RULES FIRST-SEED GAMES`, `fit RECORD...` or `score RECORD...`"
                .into(),
        ),
    }
}
