use std::collections::HashMap;

use kibitzer::jenga::{Action, Block, Error, Foul, Game, Move, Rules, Tower};

use crate::{all_towers, proved_to_stand, toggled};

/// Whether the player to move wins, and in how many moves the game ends.
type Ending = (bool, u32);

/// A search over real towers that knows only the rules and asks the statics.
struct Search {
    rules: Rules,
    known: HashMap<Tower, Ending>,
    standing: HashMap<Tower, bool>,
}

impl Search {
    fn new(rules: Rules) -> Self {
        Self {
            rules,
            known: HashMap::new(),
            standing: HashMap::new(),
        }
    }

    fn stands(&mut self, tower: &Tower) -> bool {
        *self
            .standing
            .entry(tower.clone())
            .or_insert_with(|| proved_to_stand(tower))
    }

    fn removals(&mut self, tower: &Tower) -> Vec<(Block, bool, Ending)> {
        let top = tower.height() as u64;
        let complete = |level| {
            tower
                .blocks()
                .filter(|block| block.level() == level)
                .count()
                == 3
        };
        let locked = match self.rules {
            Rules::House => top,
            _ => (1..=top)
                .filter(|&level| complete(level))
                .max()
                .unwrap_or(0),
        };
        let openings = (0..3).filter_map(|slot| Block::new(top + u64::from(complete(top)), slot));
        let judge = |from| {
            let rest = toggled(tower, from);
            let safe = self.stands(&rest);
            let endings = openings
                .clone()
                .filter(|&to| !tower.contains(to))
                .map(|to| {
                    let next = toggled(&rest, to);
                    let (wins, moves) = if safe && self.stands(&next) {
                        self.ending(&next)
                    } else {
                        (true, 0)
                    };
                    (!wins, moves + 1)
                });
            (from, safe, best(endings))
        };
        tower
            .blocks()
            .filter(|block| block.level() < locked)
            .map(judge)
            .collect()
    }

    fn ending(&mut self, tower: &Tower) -> Ending {
        if let Some(&ending) = self.known.get(tower) {
            return ending;
        }
        let ending = best(self.removals(tower).into_iter().map(|removal| removal.2));
        self.known.insert(tower.clone(), ending);
        ending
    }
}

fn best(endings: impl Iterator<Item = Ending>) -> Ending {
    let merit = |&(wins, moves): &Ending| {
        (
            wins,
            if wins {
                -i64::from(moves)
            } else {
                moves.into()
            },
        )
    };
    endings.max_by_key(merit).unwrap_or((false, 0))
}

fn ending(game: &Game) -> Ending {
    game.outlook()
        .map(|outlook| (outlook.wins, outlook.moves_left))
        .unwrap()
}

fn fresh(levels: usize, rules: Rules) -> Game {
    Game::new(Tower::full(levels, 3).unwrap(), rules)
}

#[test]
fn perfect_play_agrees_with_a_search_over_real_towers() {
    for rules in [Rules::Standard, Rules::House] {
        let mut search = Search::new(rules);
        let odd = [
            "ABC/A/B/A",
            "AB/AB/A/B/A",
            "ABC/ABC/AB/BC/A",
            "AB/ABC/BC/AB/AB/C",
        ]
        .map(|text| text.parse().unwrap());
        for tower in (1..=4)
            .flat_map(|height| all_towers(3, height))
            .chain(odd)
            .filter(Tower::stands)
        {
            let game = Game::new(tower.clone(), rules);
            let marks = game.removals().into_iter().map(|removal| {
                let outlook = removal.outlook.unwrap();
                (
                    removal.block,
                    removal.safe,
                    (outlook.wins, outlook.moves_left),
                )
            });
            assert_eq!(
                marks.collect::<Vec<_>>(),
                search.removals(&tower),
                "{tower} {rules:?}"
            );
            assert_eq!(ending(&game), search.ending(&tower), "{tower} {rules:?}");
        }
    }
}

#[test]
fn zwicks_theorem_holds() {
    for levels in (1..=100).chain([999, 1000]) {
        let first_wins = levels == 2 || (levels >= 4 && levels % 3 != 0);
        assert_eq!(
            ending(&fresh(levels, Rules::Standard)).0,
            first_wins,
            "{levels}"
        );
    }
}

#[test]
fn by_the_house_rule_the_first_player_loses_from_1_4_7() {
    for levels in 1..=100 {
        assert_eq!(
            ending(&fresh(levels, Rules::House)).0,
            levels % 3 != 1,
            "{levels}"
        );
    }
}

#[test]
fn perfect_players_end_the_game_when_foretold() {
    for (levels, rules) in [
        (18, Rules::Standard),
        (18, Rules::House),
        (7, Rules::Standard),
        (40, Rules::House),
    ] {
        let mut game = fresh(levels, rules);
        let (wins, moves) = ending(&game);
        while let Some(best) = game.best_move() {
            game.play(best).unwrap();
        }
        assert_eq!(game.collapse().unwrap().number, u64::from(moves));
        assert_eq!(wins, moves % 2 == 0);
        assert_eq!(game.outlook(), None);
    }
}

#[test]
fn by_the_house_rule_a_placing_can_topple() {
    let mut game = Game::new("AB/B/A".parse().unwrap(), Rules::House);
    let placings = game.placings("1B".parse().unwrap()).unwrap();
    assert_eq!(
        placings
            .iter()
            .map(|placing| placing.safe)
            .collect::<Vec<_>>(),
        [false, false]
    );
    game.play("1B 3B".parse().unwrap()).unwrap();
    assert_eq!(game.collapse().unwrap().after, Action::Placing);
}

#[test]
fn other_widths_are_played_safely_but_not_solved() {
    let mut game = Game::new(Tower::full(4, 5).unwrap(), Rules::Standard);
    assert_eq!(game.outlook(), None);
    while let Some(best) = game.best_move() {
        let safe = |from| {
            game.placings(from)
                .unwrap()
                .iter()
                .any(|placing| placing.safe)
        };
        let avoidable = game.removals().iter().any(|removal| safe(removal.block));
        game.play(best).unwrap();
        assert_eq!(game.is_standing(), avoidable);
    }
    assert!(!proved_to_stand(game.tower()));
}

#[test]
fn illegal_moves_are_named_and_change_nothing() {
    let mut game = fresh(18, Rules::Standard);
    game.play("5A 19A".parse().unwrap()).unwrap();
    let before = game.clone();
    let mut refusal = |text: &str| game.play(text.parse::<Move>().unwrap()).unwrap_err();
    assert!(matches!(refusal("5A 19B"), Error::Absent(_)));
    assert!(matches!(
        refusal("18446744073709551615A 19B"),
        Error::Absent(_)
    ));
    assert!(matches!(refusal("6A 19A"), Error::Occupied(_)));
    assert!(matches!(refusal("6A 19D"), Error::NoSuchSlot { .. }));
    assert!(matches!(
        refusal("18A 19B"),
        Error::Foul(Foul::TakenTooHigh(_))
    ));
    assert!(matches!(
        refusal("6A 5A"),
        Error::Foul(Foul::PlacedTooLow(_))
    ));
    assert!(matches!(
        refusal("6A 20B"),
        Error::Foul(Foul::PlacedTooHigh(_))
    ));
    assert_eq!(game, before);
    for text in [
        "",
        "A",
        "0A",
        "+1A",
        "1J",
        "1é",
        "1 A",
        "99999999999999999999A",
    ] {
        assert_eq!(text.parse::<Block>(), Err(Error::NotABlock), "{text}");
    }
}
