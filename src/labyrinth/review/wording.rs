//! A verdict in one sentence that a child could follow. It says only what the player could know.

use crate::labyrinth::Turn;
use crate::labyrinth::bots::Appraisal;
use crate::labyrinth::boxed::{Goal, Table, Treasure, View};

/// The seats, as the board colours them.
pub const SEATS: [&str; 4] = ["Red", "Blue", "Green", "Violet"];

/// The treasures, as the board draws them.
const TREASURES: &str = "crown key gem sword shield book chalice potion bell hourglass candle \
    anchor mushroom fish leaf apple moon heart ghost owl cat butterfly lightning clover";

/// A chance that differs by fewer points than this is not given as the reason.
const NOTICEABLE: i32 = 10;

pub fn not_judged(seat: usize) -> String {
    format!(
        "This turn is not judged, since {}'s goal is not known.",
        SEATS[seat]
    )
}

/// Why `best` beats `played`.
pub fn reason(view: &View<'_>, played: &Appraisal, best: &Appraisal) -> String {
    if played.turn == best.turn {
        return "No better move was found.".to_owned();
    }
    let (table, players) = (view.table(), view.table().players());
    let next = (view.seat() + 1) % players.len();
    let (player, rival) = (SEATS[view.seat()], SEATS[next]);
    let (had, could) = (played.prospects, best.prospects);
    let instead = doing(table, &best.turn, &played.turn);
    let goal = own_goal(view, &best.turn);

    if could.collects && !had.collects {
        return match best.wins {
            true => format!("{player} could have won by {instead}."),
            false => format!("{player} could have taken {goal} by {instead}."),
        };
    }
    let goal = match could.collects {
        true => "their next goal".to_owned(),
        false => goal,
    };
    let more = |high: u8, low: u8| i32::from(high) - i32::from(low);
    let (threat, any_threat) = (
        more(had.rival, could.rival),
        more(had.any_rival, could.any_rival),
    );
    // A turn that collects and one that does not are ready for different goals.
    let readiness =
        more(could.next_turn, had.next_turn) * i32::from(had.collects == could.collects);
    if threat >= NOTICEABLE && 3 * threat >= 2 * readiness {
        let mut opened = played.exposed_treasures.iter();
        let opened = opened.find(|treasure| !best.exposed_treasures.contains(treasure));
        return match opened.and_then(|&treasure| name(table, treasure)) {
            _ if players[next].remaining == 0 => {
                format!("This let {rival} get home and win; {instead} would have blocked the way.")
            }
            Some(name) => format!(
                "This let {rival} reach the {name}, which {rival} may have wanted; \
                 {instead} would have cut it off."
            ),
            None => format!(
                "This let {rival} reach a treasure that {rival} may have wanted; \
                 {instead} would have cut it off."
            ),
        };
    }
    if readiness >= NOTICEABLE {
        let [had, could] = [had, could].map(|turn| likelihood(turn.next_turn));
        let could = if could == had { "a better" } else { could };
        return format!(
            "This gave {player} {had} chance to reach {goal} next turn; \
             {instead} would have given {could} chance."
        );
    }
    if any_threat >= NOTICEABLE {
        return format!("This made it easy for the others; {instead} would have got in their way.");
    }
    let reasons = [
        (
            more(could.room, had.room),
            format!("given {player} more paths to walk"),
        ),
        (
            more(had.rival_room, could.rival_room),
            format!("left {rival} fewer paths to walk"),
        ),
        (
            more(had.exposed, could.exposed) / 2,
            format!("made {player}'s goal harder to guess"),
        ),
        (0, format!("been a better start on the way to {goal}")),
    ];
    let (_, gain) = reasons
        .into_iter()
        .max_by_key(|reason| reason.0)
        .unwrap_or_default();
    format!("There was a better move: {instead} would have {gain}.")
}

/// What goes before `chance`.
fn likelihood(percent: u8) -> &'static str {
    match percent {
        ..10 => "almost no",
        10..40 => "a small",
        40..60 => "an even",
        60..90 => "a good",
        _ => "a very good",
    }
}

/// `pushing row 4 left and walking to (3,5)`, with what sets `turn` apart from `other`.
fn doing(table: &Table, turn: &Turn, other: &Turn) -> String {
    let push = table.maze().push_at(turn.insert);
    let (push, end) = push.zip(turn.end()).expect("the turn is legal");
    let walk = if turn.path.len() == 1 {
        "staying on"
    } else {
        "walking to"
    };
    let card = match turn.insert == other.insert && turn.card != other.card {
        true => format!(" with the card turned as {}", turn.card.glyph()),
        false => String::new(),
    };
    format!("pushing {push}{card} and {walk} {end}")
}

/// The goal that `turn` collects, or else heads for.
fn own_goal(view: &View<'_>, turn: &Turn) -> String {
    let table = view.table();
    let push = table.maze().push_at(turn.insert);
    let is_reached =
        |goal: &&Goal| push.and_then(|push| push.carry_card(view.place(**goal))) == turn.end();
    let goal = match view.goals() {
        [only] => Some(only),
        several => several.iter().find(is_reached),
    };
    match goal {
        Some(Goal::Home) => "the home corner".to_owned(),
        Some(&Goal::Treasure(treasure)) => {
            format!("the {}", name(table, treasure).unwrap_or("treasure"))
        }
        None => "a treasure".to_owned(),
    }
}

/// A real table's treasures have pictures that we do not know.
fn name(table: &Table, treasure: Treasure) -> Option<&'static str> {
    let is_dealt = Treasure::all().all(|treasure| table.known_place(treasure).is_some());
    TREASURES
        .split(' ')
        .nth(treasure.index())
        .filter(|_| is_dealt)
}
