//! The library's readers and solvers on their own: `cargo bench --bench library`.

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use kibitzer::contest::{self, Game, Options, Recipe};
use kibitzer::labyrinth::{Board, Boards};

fn generated(game: Game, count: u64) -> String {
    let mut recipe = Recipe::new(game, 1);
    recipe.count = Some(count);
    let mut input = Vec::new();
    contest::generate(&recipe, &mut input).expect("the recipe is sound");
    String::from_utf8(input).expect("contest input is ASCII")
}

/// One thread, from memory. Commas send an input through the general reader.
fn readers(criterion: &mut Criterion) {
    let mut options = Options::default();
    options.threads = 1;
    let solve = |input: &str| {
        let mut answer = Vec::new();
        contest::solve(input.as_bytes(), &mut answer, &options, drop).expect("the input is sound");
        answer
    };
    for (game, count) in [(Game::Labyrinth, 10_000), (Game::Wythoff, 100_000)] {
        let tidy = generated(game, count);
        let untidy = tidy.replace(' ', ",");
        assert_eq!(solve(&tidy), solve(&untidy));
        let mut group = criterion.benchmark_group(game.name());
        group.throughput(Throughput::Bytes(tidy.len() as u64));
        group.bench_function("clean", |bencher| bencher.iter(|| solve(&tidy)));
        group.bench_function("commas", |bencher| bencher.iter(|| solve(&untidy)));
    }
}

fn one_move(criterion: &mut Criterion) {
    let input = generated(Game::Labyrinth, 1000);
    let boards: Vec<Board> = Boards::new(input.as_bytes())
        .collect::<Result<_, _>>()
        .expect("the input is sound");
    let wins = || {
        black_box(&boards)
            .iter()
            .filter(|board| board.wins())
            .count()
    };
    let turns = || {
        black_box(&boards)
            .iter()
            .filter_map(Board::winning_turn)
            .count()
    };
    assert_eq!(wins(), turns());
    let mut group = criterion.benchmark_group("one move");
    group.throughput(Throughput::Elements(boards.len() as u64));
    group.bench_function("verdict", |bencher| bencher.iter(wins));
    group.bench_function("certificate", |bencher| bencher.iter(turns));
}

criterion_group!(benches, readers, one_move);
criterion_main!(benches);
