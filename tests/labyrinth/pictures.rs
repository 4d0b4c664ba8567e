//! Boards and tables in text.

use kibitzer::labyrinth::boxed::Game;
use kibitzer::labyrinth::{Board, IllegalTurn, Solo, Square, Turn};

fn board() -> Board {
    let game: Solo = "6ac5f53a9/5/1,1/3,3".parse().unwrap();
    game.board().clone()
}

#[test]
fn a_board_is_plain_unless_colour_is_asked_for() {
    let lines = [
        "     1  2  3",
        "",
        " 1  P┌─────┐",
        " 2   │ ─┼─ │",
        " 3   └────T┘",
        "",
        "    spare │",
        "P piece, T target, * both",
    ];
    let board = board();
    assert_eq!(board.picture().to_string(), lines.join("\n") + "\n");
    let coloured = board.picture().coloured(true).to_string();
    assert!(coloured.contains("\x1b[33mP\x1b[0m┌"), "{coloured}");
}

#[test]
fn a_turn_is_checked_and_drawn_with_its_whole_walk() {
    let mut turn: Turn = "1,2:EW:3,3".parse().unwrap();
    let picture = board().picture_of(&[turn.clone()]).unwrap().to_string();
    assert!(picture.contains("Walk 4 steps"), "{picture}");
    turn.insert = Square::new(1, 1);
    let refusal = board().picture_of(&[turn]).unwrap_err();
    assert_eq!(refusal, IllegalTurn::NoEntry(Square::new(1, 1)));
}

#[test]
fn a_table_shows_nothing_of_another_seats_goal() {
    let cards = "63e9ecc/da35ad5/767ee9d/959a769/75b9d3d/aca6d33/35b7ba9/a";
    let picture = |own: &str, other: &str| {
        let text = format!("v1 standard {cards} ? 63::@{own}?/35::@{other}? 1 16");
        let game: Game = text.parse().unwrap();
        let view = game.view();
        let turn = view.picture_of(&game.table().turns()[0]).unwrap();
        format!("{}{turn}", view.picture())
    };
    assert_eq!(picture("47", "22"), picture("47", "64"));
    assert_ne!(picture("47", "22"), picture("45", "22"));
}
