//! Positions with unknowns, the forms that they come in, and advice on them.

use kibitzer::Stop;
use kibitzer::labyrinth::bots::{self, Bot, Greedy};
use kibitzer::labyrinth::boxed::{Game, Rules, Setup, Sought, Treasure};
use kibitzer::labyrinth::{Advice, NoGoal, Planner, Position, Positions, Solo, Square};
use proptest::prelude::*;

use crate::{plain, seeded};

const CARDS: &str = "63e9ecc/da35ad5/767ee9d/959a769/75b9d3d/aca6d33/35b7ba9/a";
pub const REAL: &str =
    "v1 standard 63e9ecc/da35ad5/767ee9d/959a769/75b9d3d/aca6d33/35b7ba9/a ? 63::@47?/35 1 16";

fn table(players: &str) -> Result<Game, String> {
    let text = format!("v1 standard {CARDS} ? {players} 1 -");
    text.parse().map_err(|error| format!("{error}"))
}

fn read(input: impl AsRef<[u8]>) -> Result<Vec<Position>, String> {
    let positions = Positions::new(input.as_ref()).and_then(Iterator::collect);
    positions.map_err(|error| error.to_string())
}

/// A game some way in, by greedy play.
fn mid_game(players: usize, rules: Rules, seed: u64, turns: usize) -> Game {
    let (mut game, mut bot) = (Game::new(players, rules, seed).unwrap(), Greedy::new(seed));
    for _ in 0..turns {
        game.play(&bot.turn(&game.view()).unwrap()).unwrap();
    }
    game
}

#[test]
fn a_question_mark_fills_the_share() {
    for (player, remaining, goal) in [
        ("63", 12, None),
        ("63::H?", 12, Some(Some([5, 3]))),
        ("63:??A:@47?", 9, Some(Some([4, 7]))),
        ("63:?:@-h", 2, Some(None)),
        ("63:?:", 0, Some(Some([1, 1]))),
        ("63:?::17", 0, Some(Some([1, 7]))),
        ("63::M?", 12, None),
    ] {
        let game = table(&format!("{player}/35")).unwrap();
        let view = game.view();
        assert_eq!(game.table().players()[0].remaining, remaining, "{player}");
        let place = view
            .goals()
            .first()
            .map(|&goal| view.place(goal).map(<[u8; 2]>::from));
        assert_eq!(place, goal, "{player}");
        assert_eq!(
            view.boards().err(),
            goal.is_none().then_some(NoGoal::Unknown(0))
        );
        assert_eq!(game.to_string().parse::<Game>().unwrap(), game);
    }
}

#[test]
fn a_hand_that_cannot_be_is_refused_with_the_cause() {
    for (players, cause) in [
        ("63::H/35", "12 treasures for each, not 1; a ? stands for"),
        ("63:??????????:???/35", "not 13"),
        ("63::H?/35::@53?", "no treasure more than once"),
        (
            "63::@11?/35",
            "no treasure that is still to be found lies on (1,1)",
        ),
        (
            "63:H:@53?/35",
            "no treasure that is still to be found lies on (5,3)",
        ),
        ("63::@4?/35", "a place such as @47"),
        ("63:@47:?/35", "each treasure found"),
        ("63::?:77/35", "a different corner"),
    ] {
        let error = table(players).unwrap_err();
        assert!(error.contains(cause), "{players}: {error}");
    }
}

#[test]
fn an_unknown_treasure_stays_unknown_when_the_spare_goes_in() {
    let mut game: Game = REAL.parse().unwrap();
    game.play(&"4,1:NS:6,3".parse().unwrap()).unwrap();
    let known = Treasure::all()
        .skip(12)
        .filter_map(|treasure| game.table().known_place(treasure));
    assert_eq!(Vec::from_iter(known), [None]);
}

#[test]
fn a_position_reads_the_same_however_it_was_saved() {
    let clean = read(REAL).unwrap();
    let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    let link = format!(
        "https://example.org/kibitzer.html#v=1&game=labyrinth&start={}",
        REAL.replace(' ', "+").replace('?', "%3F")
    );
    let saved = serde_json::json!({"version": 1, "game": "labyrinth", "start": REAL, "moves": ["6,7:NS:6,2"], "ply": 0});
    for input in [
        format!("\u{feff}{}\r\n", REAL.replace(' ', "\r\n")).into_bytes(),
        format!(
            "# Sunday\n```text\n{}\n```\n",
            REAL.replace(' ', "\u{a0}\t")
        )
        .into_bytes(),
        format!("\"{}\"  # mine", REAL.to_uppercase()).into_bytes(),
        REAL.replace("63e9ecc", "┌└┬┘┬┐┐")
            .replace(" 16", " 1,6")
            .into_bytes(),
        utf16(&format!("\u{feff}{REAL}")),
        REAL.replace('/', " /\n")
            .replace(" 16", " 1, 6")
            .into_bytes(),
        utf16(REAL),
        link.into_bytes(),
        format!("{saved:#}").into_bytes(),
    ] {
        assert_eq!(
            read(&input),
            Ok(clean.clone()),
            "{}",
            String::from_utf8_lossy(&input)
        );
    }
    assert_eq!(
        read(format!(
            "{REAL}\nboxed/2/1\n{saved}\n6ac5f53a9/5/1,1/3,3\n{REAL}"
        ))
        .unwrap()
        .len(),
        5
    );
}

#[test]
fn a_fault_is_placed_at_its_word() {
    let link = "#v=1&game=labyrinth&start=boxed/2/1";
    for (input, message) in [
        (REAL.replace(" ? ", "\n  1 "), "line 2, column 3: treasures"),
        (REAL.replace("v1", "v2"), "line 1, column 1: format version"),
        (
            format!("{}\n{REAL}", REAL.replace(" 16", "")),
            "line 1, column 1: position: expected seven words",
        ),
        (
            format!("{REAL}\n oops"),
            "line 2, column 2: expected a position",
        ),
        (
            format!("{link}&moves=7,2:EW:4,7;1,2:EW:1,1"),
            "move 2: a push may not undo",
        ),
        (format!("{link}&ply=1"), "only 0 moves"),
        (
            format!("{link}&ply=5&moves=7,2:EW:4,7;6,1:E"),
            "with a ply of 1, the game opens up to there",
        ),
        (format!("{link}&moves=7,2:EW:4,7..."), "cut short: move 1"),
        (link.replace('&', "&amp;"), "no `start`; the key `amp;game`"),
        (
            "6ac/5f5/3a9/5/1,1/3,3".to_owned(),
            "expected CARDS/SPARE/PIECE/TARGET",
        ),
        (format!("{CARDS}/1,1/3,3"), "no slash between the rows"),
        (CARDS.to_owned(), "no slash between the rows"),
        (link.replace("v=1", "v=2"), "format version 2"),
        (
            format!("{link}\n{}", link.replace("labyrinth", "jenga")),
            "line 2, column 1: this is not a game of Labyrinth",
        ),
    ] {
        let error = read(&input).unwrap_err();
        assert!(error.contains(message), "{input}: {error}");
    }
}

#[test]
fn a_setup_gives_its_game_back_or_names_what_cannot_be() {
    let game = mid_game(3, Rules::Standard, 1, 9);
    assert_eq!(Setup::from(&game).build().unwrap(), game);
    let small: Solo = "6ac5f53a9/5/1,1/3,3".parse().unwrap();
    type Change<'a> = &'a dyn Fn(&mut Setup);
    let changes: [(Change, &str); 8] = [
        (&|setup| setup.maze = small.board().maze().clone(), "7 rows"),
        (&|setup| setup.seats.clear(), "from 2 players"),
        (&|setup| setup.to_move = 3, "seat to move"),
        (
            &|setup| setup.last_push = Some(Square::new(1, 1)),
            "last push",
        ),
        (
            &|setup| setup.treasures[0] = setup.treasures[1],
            "different places",
        ),
        (
            &|setup| setup.seats[0].piece = Square::new(8, 1),
            "on the board",
        ),
        (
            &|setup| setup.seats[0].hand.push(Sought::Unknown),
            "equal share",
        ),
        (
            &|setup| setup.seats[0].hand[0] = setup.seats[1].hand[0],
            "more than once",
        ),
    ];
    for (change, cause) in changes {
        let mut setup = Setup::from(&game);
        change(&mut setup);
        let error = setup.build().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_piece_that_starts_on_its_target_has_yet_to_win() {
    let mut game: Solo = "6ac5f53a9/5/1,1/1,1/3,2".parse().unwrap();
    assert_eq!((game.is_won(), game.pushes().count()), (false, 3));
    assert_eq!(game.last_push().unwrap().entry(), Square::new(3, 2));
    game.play(&"2,1:NS:1,1".parse().unwrap()).unwrap();
    assert_eq!((game.is_won(), game.pushes().count()), (true, 0));
}

proptest! {
    #![proptest_config(seeded(12))]

    /// The viewer's text loses nothing that advice needs, and the distances are the plain twin's.
    #[test]
    fn advice_is_legal_and_its_distances_true(seed: u64, players in 2..=4usize, children: bool, turns in 1..8usize, name in prop::sample::select(bots::ALL_NAMES)) {
        let rules = if children { Rules::Children } else { Rules::Standard };
        let mut game = mid_game(players, rules, seed, turns);
        let seen: Game = game.view().game().to_string().parse().unwrap();
        let advice = Advice::new(&seen.view(), &mut *bots::named(name, 0).unwrap(), &Stop::new()).unwrap();

        let (boards, last) = (game.view().boards().unwrap(), game.table().last_push());
        let fewest = (1..=2).find(|&most| boards.iter().any(|board| plain::fewest_turns(board, most, false, last).is_some()));
        prop_assert_eq!(advice.shortest.filter(|&turns| turns <= 2), fewest);
        let (nearest, plan) = Planner::new().time_limit(None).after(last).plan_nearest(&boards, |_| {});
        let plan = plan.turns.unwrap();
        prop_assert!(boards[nearest].replay(&plan).unwrap().is_won());
        prop_assert_eq!(Some(plan.len()), advice.shortest);
        prop_assert_eq!(advice.is_slower(), ["slower", "passes up"].iter().any(|loss| advice.reason.contains(loss)));
        prop_assert_eq!(game.play(&advice.turn).unwrap().is_some(), advice.distance == Some(1));
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_damaged_real_table_is_refused_or_reads_back(at in 0..REAL.len(), cut in 0..3usize, put in "[0-9a-gA-Y:/,?@#{ é-]{0,3}") {
        let text = format!("{}{put}{}", &REAL[..at], &REAL[(at + cut).min(REAL.len())..]);
        if let Ok([Position::Boxed(game)]) = read(text).as_deref() {
            prop_assert_eq!(&game.to_string().parse::<Game>().unwrap(), game);
        }
    }
}
