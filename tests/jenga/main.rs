//! Jenga, each fast answer against a plain one.

#[cfg(feature = "cli")]
mod command;
#[cfg(feature = "cli")]
#[path = "../common/mod.rs"]
mod common;
mod contest;
#[path = "../common/outside.rs"]
mod outside;
mod play;
mod statics;

use kibitzer::jenga::{Block, Tower};
use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..Config::default()
    }
}

/// A tower from a bit mask for each level, bit 0 being `A`.
fn build(masks: &[u16], width: u8) -> Tower {
    let level = |&mask: &u16| match mask {
        0 => "-".to_owned(),
        _ => (0..width)
            .filter(|slot| mask >> slot & 1 == 1)
            .map(|slot| char::from(b'A' + slot))
            .collect(),
    };
    Tower::parse(
        &masks.iter().map(level).collect::<Vec<_>>().join("/"),
        width,
    )
    .unwrap()
}

/// The tower with a block added where there was none, or taken where there was one.
fn toggled(tower: &Tower, changed: Block) -> Tower {
    let mut masks = vec![0; tower.height() + 1];
    for block in tower.blocks().chain([changed]) {
        masks[block.level() as usize - 1] ^= 1 << block.slot();
    }
    build(&masks, tower.width())
}

/// Every tower of this width and height that has no empty level.
fn all_towers(width: u8, height: u32) -> impl Iterator<Item = Tower> {
    let shapes = (1_u32 << width) - 1;
    (0..shapes.pow(height)).map(move |code| {
        let masks: Vec<_> = (0..height)
            .map(|level| (code / shapes.pow(level) % shapes + 1) as u16)
            .collect();
        build(&masks, width)
    })
}

/// Whether the tower stands, on the word of a certificate that the checker accepts.
fn proved_to_stand(tower: &Tower) -> bool {
    let certificate = tower.certificate();
    assert_eq!(
        certificate.check(tower),
        Ok(()),
        "{tower} at width {}",
        tower.width()
    );
    assert_eq!(
        certificate.stands(),
        tower.stands(),
        "{tower} at width {}",
        tower.width()
    );
    certificate.stands()
}
