//! The boxed game as numbers for a learner.

use std::collections::HashSet;

use kibitzer::labyrinth::bots::{Bot, Greedy};
use kibitzer::labyrinth::boxed::{Game, Rules};
use kibitzer::labyrinth::encoding::{self, ACTIONS, HIGHEST, SHAPE};

#[test]
fn the_mask_holds_just_the_legal_turns_and_the_winner_is_paid_by_the_rest() {
    let (mut game, mut bot) = (Game::new(3, Rules::Children, 4).unwrap(), Greedy::new(1));
    let rewards =
        |game: &Game| [0, 1, 2].map(|seat| encoding::reward(&game.view_of(seat).unwrap()));
    while let Some(next) = bot.turn(&game.view()) {
        let (table, mask) = (game.table(), encoding::mask(&game.view()));
        let turns = Vec::from_iter((0..ACTIONS).map(|action| encoding::turn(table, action).ok()));
        assert!(turns.iter().map(|turn| i8::from(turn.is_some())).eq(mask));
        let legal = Vec::from_iter(turns.into_iter().flatten());
        assert_eq!(legal.len(), table.turns().len());
        assert_eq!(
            HashSet::<_>::from_iter(legal),
            HashSet::from_iter(table.turns())
        );
        let waiting = game.view_of((table.to_move() + 1) % 3).unwrap();
        assert_eq!(encoding::mask(&waiting), [0; ACTIONS]);
        assert_eq!(rewards(&game), [0.0; 3]);
        game.play(&next).unwrap();
    }
    let mut expected = [-0.5; 3];
    expected[game.table().winner().unwrap()] = 1.0;
    assert_eq!(rewards(&game), expected);
}

/// A trained model depends on these.
#[test]
fn actions_and_planes_keep_their_numbers() {
    assert_eq!((ACTIONS, SHAPE, HIGHEST), (2352, [7, 7, 21], 12));
    let cards = "63e9ecc/da35ad5/767ee9d/959a769/75b9d3d/aca6d33/35b7ba9/a";
    let text = format!("v1 standard {cards} ? 63::@47?/35::@22? 1 16");
    let game: Game = text.parse().unwrap();
    let turn = |action| encoding::turn(game.table(), action).map(|turn| format!("{turn:#}"));
    // The piece stays on row 6, column 3, which is square 37.
    assert_eq!(turn(37).unwrap(), "1,2:NS:6,3");
    assert_eq!(turn((3 * 4 + 1) * 49 + 37).unwrap(), "2,1:EW:6,3");
    assert_eq!(
        turn(ACTIONS).unwrap_err().to_string(),
        "action 2352: there is no such push and rotation"
    );

    let planes = encoding::planes(&game.view());
    let cell = |row: usize, column: usize| &planes[((row - 1) * 7 + column - 1) * 21..][..21];
    let marked = |plane: usize| {
        let squares = game.table().maze().squares();
        let marked = squares.filter(|at| cell(at.row.into(), at.column.into())[plane] == 1);
        Vec::from_iter(marked.map(|at| at.row * 10 + at.column))
    };
    assert_eq!(cell(1, 1)[..4], [0, 1, 1, 0]);
    assert_eq!(
        [4, 5, 8, 10, 11].map(marked),
        [[63], [35], [47], [11], [76]]
    );
    assert_eq!(cell(4, 4)[12..], [0, 1, 0, 1, 0, 12, 12, 0, 0]);
}
