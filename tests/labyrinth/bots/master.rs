//! What `master` does in particular. Its strength is measured in benches/bots.rs.

use kibitzer::labyrinth::Turn;
use kibitzer::labyrinth::bots::{Bot, Greedy, Master, Match, Strong};
use kibitzer::labyrinth::boxed::{Game, Rules, View};

/// Whether the player to move has a turn that ends on a goal, by trying them all.
fn can_collect(game: &Game) -> bool {
    let view = game.view();
    view.table().turns().iter().any(|turn| {
        let push = view.table().maze().push_at(turn.insert).unwrap();
        let mut goals = view.goals().iter();
        goals.any(|&goal| push.carry_card(view.place(goal)) == turn.end())
    })
}

fn after(game: &Game, turn: &Turn) -> Game {
    let mut next = game.clone();
    next.play(turn).unwrap();
    next
}

/// The positions of a game between two of `greedy`.
fn positions(rules: Rules, seed: u64) -> impl Iterator<Item = Game> {
    let mut greedy = Greedy::new(seed);
    let next = move |game: &Game| Some(after(game, &greedy.turn(&game.view())?));
    let games = std::iter::successors(Game::new(2, rules, seed).ok(), next);
    games.filter(|game| game.table().winner().is_none())
}

/// Its wins and the turns played pin its play, whatever the platform and its vectors.
#[test]
fn it_plays_every_kind_of_game_the_same_everywhere() {
    let results = [
        (2, Rules::Standard),
        (2, Rules::Children),
        (3, Rules::Children),
        (4, Rules::Standard),
    ]
    .map(|(players, rules)| {
        let bot = |entrant, seed| -> Box<dyn Bot> {
            match entrant {
                0 => Box::new(Master::new(seed).nodes(30_000)),
                _ => Box::new(Greedy::new(seed)),
            }
        };
        let tally = Match::new(players)
            .games(1)
            .rules(rules)
            .play_through(bot, |record| assert_eq!(record.forfeits, []))
            .unwrap();
        (tally.wins[0], tally.turns)
    });
    assert_eq!(results, [(1, 41), (1, 25), (1, 22), (1, 45)]);
}

#[test]
fn it_wins_when_it_can_and_else_stops_a_win_when_it_can() {
    let (mut wins, mut blocks) = (0, 0);
    for game in (0..6).flat_map(|seed| positions(Rules::Standard, seed)) {
        let (players, seat) = (game.table().players(), game.table().to_move());
        let next = || after(&game, &Master::new(0).turn(&game.view()).unwrap());
        if players[seat].remaining == 0 && can_collect(&game) {
            assert_eq!(next().table().winner(), Some(seat), "{game}");
            wins += 1;
        } else if players[1 - seat].remaining == 0 {
            let mut pushes = game.table().turns();
            pushes.dedup_by_key(|turn| (turn.insert, turn.card));
            let is_safe =
                Vec::from_iter(pushes.iter().map(|turn| !can_collect(&after(&game, turn))));
            assert_eq!(!can_collect(&next()), is_safe.contains(&true), "{game}");
            blocks += usize::from(is_safe.contains(&true) && is_safe.contains(&false));
        }
    }
    assert!(wins > 0 && blocks > 0, "{wins} wins, {blocks} blocks");
}

/// With two players of the children's game, one hand gives the other away.
#[test]
fn its_prospects_are_exact_where_nothing_is_hidden() {
    for game in positions(Rules::Children, 1).step_by(3) {
        let turn = Greedy::new(0).turn(&game.view()).unwrap();
        let prospects = Master::new(0).weigh(&game.view(), &turn).unwrap();
        assert_eq!(prospects.collects, can_collect(&game));
        let next = after(&game, &turn);
        if next.table().winner().is_none() {
            assert_eq!(prospects.rival, 100 * u8::from(can_collect(&next)));
        }
        let jump = Turn {
            path: vec![[1, 1].into(), [7, 7].into()],
            ..turn
        };
        assert_eq!(Master::new(0).weigh(&game.view(), &jump), None);
    }
}

#[test]
fn it_joins_a_real_table_where_little_is_known() {
    let cards = "6ae3eac/55363d6/7b79e3d/3ec66ac/7ab9d5d/ad35c57/36b5b59/b";
    let treasures = format!("13,15,31,33,35,37,51,53,55,57,73,75{}", ",?".repeat(12));
    for (rules, players) in [
        ("standard", "53::D?/77::?"),
        ("standard", "53::?/17::?/77::?/71::?"),
        ("children", "53::D?/17::?/77::?"),
    ] {
        let text = format!("v1 {rules} {cards} {treasures} {players} 1 41");
        let mut game: Game = text.parse().unwrap();
        for _ in 0..5 {
            let turn = Master::new(0).nodes(0).turn(&game.view()).unwrap();
            game.play(&turn).unwrap();
        }
        let found = game.table().players()[0]
            .found
            .iter()
            .map(|found| found.letter());
        assert_eq!(found.eq(['D']), players.contains('D'), "{text}");
    }
}

/// Blue leads by three treasures and can take a fourth, but has passed it up to block Red, who
/// pushes one column whatever happens. Now all is as it was four turns ago.
#[test]
fn it_takes_its_goal_rather_than_go_round_again() {
    let cards = "69e5e7c/ac9ac39/7e79e5d/357a9c3/79b5d9d/5a3a9da/3eb9bb9/a";
    let start = format!("v1 standard {cards} ? 16:??:@13?/76:?????:@16? 1 14");
    let mut game: Game = start.parse().unwrap();
    for turn in "1,4:EW:1,6 1,4:NW:7,6 1,4:EW:1,6 1,4:NS:7,6 1,4:EW:1,6".split(' ') {
        game.play(&turn.parse().unwrap()).unwrap();
    }
    assert_eq!(*game.table(), game.view().history()[1].before);
    for nodes in [0, Master::DEFAULT_NODES] {
        let turn = Master::new(0).nodes(nodes).turn(&game.view()).unwrap();
        assert_eq!(after(&game, &turn).table().players()[1].remaining, 6);
    }
}

/// Each rival meets the same position with the same turn, so only `master` can end a cycle.
#[test]
fn it_finishes_its_games_against_rivals_who_never_vary() {
    let rivals: [fn(&View<'_>) -> Option<Turn>; 3] = [
        |view| view.table().turns().into_iter().next(),
        |view| Greedy::new(0).turn(view),
        |view| Strong::new(0).turn(&view.game().view()),
    ];
    for (seed, rival) in (0..).zip(rivals) {
        let (mut game, mut master) = (Game::new(2, Rules::Standard, seed).unwrap(), Master::new(0));
        while game.table().winner().is_none() {
            assert!(game.view().history().len() < 200, "{game}");
            let turn = match game.table().to_move() {
                0 => master.turn(&game.view()),
                _ => rival(&game.view()),
            };
            game.play(&turn.unwrap()).unwrap();
        }
    }
}
