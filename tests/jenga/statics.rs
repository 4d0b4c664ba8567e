use kibitzer::jenga::{Certificate, Error, Flaw, Fraction, Game, Rules, Tower};
use proptest::prelude::*;

use crate::{all_towers, build, proved_to_stand, seeded, toggled};

#[test]
fn at_width_3_the_joints_are_the_whole_truth() {
    let towers = (2..=5).flat_map(|height| all_towers(3, height));
    let standing = towers.filter(|tower| {
        assert_eq!(
            proved_to_stand(tower),
            tower.weakest_joint().holds(),
            "{tower}"
        );
        tower.stands()
    });
    assert_eq!(standing.count(), 5524);
}

#[test]
fn at_width_5_a_part_can_fall_while_every_joint_holds() {
    let fallen =
        all_towers(5, 3).filter(|tower| tower.weakest_joint().holds() && !proved_to_stand(tower));
    assert!(
        fallen
            .map(|tower| tower.to_string())
            .collect::<Vec<_>>()
            .contains(&"B/ABC/A".to_owned())
    );
}

#[test]
#[ignore = "needs ../shared/cases"]
fn the_outside_towers_hold() {
    let table = std::fs::read_to_string(crate::outside::cases("jenga/towers.tsv")).unwrap();
    for row in table.lines().skip(1) {
        let fields: Vec<_> = row.split('\t').collect();
        let tower = Tower::parse(fields[1], fields[0].parse().unwrap()).unwrap();
        assert_eq!(tower.weakest_joint().holds(), fields[2] == "yes", "{row}");
        assert_eq!(proved_to_stand(&tower), fields[3] == "yes", "{row}");
    }
}

#[test]
fn margins_are_exact() {
    let weakest = |text: &str| {
        let joint = text.parse::<Tower>().unwrap().weakest_joint();
        (joint.level, joint.margin.map(|margin| margin.to_string()))
    };
    assert_eq!(weakest("ABC/ABC"), (1, Some("3/2".into())));
    assert_eq!(weakest("A/B/A"), (1, Some("0".into())));
    assert_eq!(weakest("ABC/B/ABC/A"), (2, Some("1/4".into())));
    assert_eq!(weakest("ABC/C/ABC"), (2, Some("-1/2".into())));
    assert_eq!(weakest("ABC/-/B"), (2, None));
}

#[test]
fn the_checker_finds_each_kind_of_flaw() {
    let tower: Tower = "AC/B".parse().unwrap();
    let fraction = |text: &str| text.parse::<Fraction>().unwrap();
    let Certificate::Forces(forces) = tower.certificate() else {
        panic!("it stands")
    };
    let top = forces[0].block;
    let spoiled = |spoil: &dyn Fn(&mut kibitzer::jenga::Force)| {
        let mut forces = forces.clone();
        spoil(&mut forces[0]);
        Certificate::Forces(forces).check(&tower)
    };
    assert_eq!(
        spoiled(&|push| push.force = fraction("500000001/1000000000")),
        Err(Flaw::Unbalanced("1A".parse().unwrap()))
    );
    assert_eq!(
        spoiled(&|push| push.at.y = fraction("1")),
        Err(Flaw::Unbalanced("1A".parse().unwrap()))
    );
    assert_eq!(
        spoiled(&|push| push.force = fraction("-1")),
        Err(Flaw::Pulls(top))
    );
    assert_eq!(
        spoiled(&|push| push.at.x = fraction("3/2")),
        Err(Flaw::NoContact(top))
    );
    assert_eq!(spoiled(&|push| push.on = None), Err(Flaw::NoContact(top)));
    let absent = "1B".parse().unwrap();
    assert_eq!(
        spoiled(&|push| push.on = Some(absent)),
        Err(Flaw::Stranger(absent))
    );

    let tipping = "A/B".parse::<Tower>().unwrap().certificate();
    assert_eq!(tipping.check(&tower), Err(Flaw::Penetrates(top)));
    assert_eq!(
        tipping.check(&"A/A".parse().unwrap()),
        Err(Flaw::Stranger(top))
    );
    assert_eq!(
        Certificate::Motion(Vec::new()).check(&tower),
        Err(Flaw::NoDescent)
    );
}

#[test]
fn bad_towers_are_refused() {
    assert_eq!("AB//C".parse::<Tower>(), Err(Error::NotALevel(2)));
    assert_eq!("AA".parse::<Tower>(), Err(Error::NotALevel(1)));
    assert_eq!("-/-".parse::<Tower>(), Err(Error::Empty));
    assert!(matches!(
        "A/D".parse::<Tower>(),
        Err(Error::NoSuchSlot { .. })
    ));
    assert_eq!(Tower::full(3, 1), Err(Error::Width));
    assert_eq!(Tower::full(3, 200), Err(Error::Width));
    assert!(matches!(
        Tower::full(usize::MAX, 3),
        Err(Error::TooLarge { .. })
    ));
    assert!(matches!(Tower::full(61, 5), Err(Error::TooLarge { .. })));
    assert!(Tower::full(60, 5).is_ok());
}

#[test]
fn the_tallest_towers_have_certificates() {
    assert!(proved_to_stand(&build(
        &[[3, 5, 6, 2, 7].repeat(2999), vec![1]].concat(),
        3
    )));
    assert!(proved_to_stand(&build(
        &[[3, 3, 6].repeat(100), [1, 2].repeat(500), vec![1]].concat(),
        3
    )));
}

/// Towers whose joints all hold, grown downward from random levels.
fn near_the_edge() -> impl Strategy<Value = Tower> {
    (
        2..=9_u8,
        prop::collection::vec((any::<u16>(), any::<u16>()), 1..14),
    )
        .prop_map(|(width, levels)| {
            let full = (1 << width) - 1;
            let mut masks = vec![1 << (levels[0].0 % u16::from(width))];
            for (one, other) in levels {
                masks.insert(0, one & other & full);
                if !build(&masks, width).weakest_joint().holds() {
                    masks.remove(0);
                }
            }
            build(&masks, width)
        })
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_tower_has_a_certificate_and_round_trips(width in 2..=9_u8, masks in prop::collection::vec(0..512_u16, 0..9)) {
        let mut masks: Vec<_> = masks.iter().map(|mask| mask % (1 << width)).collect();
        masks.push(1);
        let tower = build(&masks, width);
        prop_assert!(!proved_to_stand(&tower) || tower.joints().all(|joint| joint.holds()));
        prop_assert_eq!(Tower::parse(&tower.to_string(), width), Ok(tower));
    }

    #[test]
    fn removals_are_marked_as_their_own_certificates_say(tower in near_the_edge()) {
        let game = Game::new(tower.clone(), Rules::House);
        prop_assert_eq!(game.is_standing(), proved_to_stand(&tower));
        for removal in game.removals() {
            prop_assert_eq!(removal.safe, proved_to_stand(&toggled(&tower, removal.block)), "{}", removal.block);
        }
    }
}
