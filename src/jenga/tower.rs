//! A stack of levels, standing or not.

use std::fmt::{self, Write as _};
use std::str::FromStr;

use serde::{Serialize, Serializer};

use super::level::Level;
use super::{Block, Error, limits};

/// Levels of blocks that measure 1 by 1 by the tower's width, each level across the one below.
///
/// It is written from the bottom up, `ABC/B/AC`, with `-` for a level without blocks. The text
/// leaves out the width: [`FromStr`] takes it to be 3 and [`Tower::parse`] is told.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tower {
    width: u8,
    /// The last is never empty.
    levels: Vec<Level>,
}

impl Tower {
    /// The greatest width. The least is 2.
    pub const MAX_WIDTH: u8 = limits::MAX_WIDTH;

    /// The most blocks that a tower of this width may have, and also the most levels.
    pub const fn max_blocks(width: u8) -> usize {
        limits::max_blocks(width)
    }

    /// A fresh tower of complete levels.
    pub fn full(levels: usize, width: u8) -> Result<Self, Error> {
        check_width(width)?;
        Self::from_levels(std::iter::repeat_n(Ok(Level::full(width)), levels), width)
    }

    /// Reads a tower of the given width. Letter case and spaces around a level do not matter.
    pub fn parse(text: &str, width: u8) -> Result<Self, Error> {
        check_width(width)?;
        let levels = (1..).zip(text.split('/'));
        Self::from_levels(
            levels.map(|(number, text)| parse_level(text.trim(), number, width)),
            width,
        )
    }

    fn from_levels(
        source: impl Iterator<Item = Result<Level, Error>>,
        width: u8,
    ) -> Result<Self, Error> {
        let mut tower = Self {
            width,
            levels: Vec::new(),
        };
        let mut blocks = 0;
        for level in source {
            let level = level?;
            blocks += level.count();
            tower.levels.push(level);
            if blocks.max(tower.height()) > Self::max_blocks(width) {
                return Err(Error::TooLarge { width });
            }
        }
        tower.trim();
        if blocks == 0 {
            Err(Error::Empty)
        } else {
            Ok(tower)
        }
    }

    /// The number of slots in a level, which is also a block's length.
    pub const fn width(&self) -> u8 {
        self.width
    }

    /// The number of the highest level that has a block.
    pub const fn height(&self) -> usize {
        self.levels.len()
    }

    /// Whether there is a block at this place.
    pub fn contains(&self, block: Block) -> bool {
        self.level(block.height()).has(block.slot())
    }

    /// Every block, from the bottom up.
    pub fn blocks(&self) -> impl Iterator<Item = Block> + '_ {
        (1..=self.height()).flat_map(|level| self.blocks_in(level))
    }

    pub(super) fn blocks_in(&self, level: usize) -> impl Iterator<Item = Block> + Clone + use<> {
        self.level(level)
            .slots()
            .map(move |slot| Block::at(level, slot))
    }

    /// A level by its number. Those outside the tower are empty.
    pub(super) fn level(&self, number: usize) -> Level {
        self.levels
            .get(number.wrapping_sub(1))
            .copied()
            .unwrap_or_default()
    }

    pub(super) fn is_complete(&self, level: usize) -> bool {
        self.level(level) == Level::full(self.width)
    }

    pub(super) fn check_slot(&self, block: Block) -> Result<(), Error> {
        let width = self.width;
        if block.slot() < width {
            Ok(())
        } else {
            Err(Error::NoSuchSlot { block, width })
        }
    }

    /// Takes out a block that is there.
    pub(super) fn take(&mut self, block: Block) {
        let level = &mut self.levels[block.height() - 1];
        *level = level.without(block.slot());
        self.trim();
    }

    /// Puts a block into a free slot, at a level within the limit.
    pub(super) fn put(&mut self, block: Block) {
        self.levels
            .resize(block.height().max(self.height()), Level::EMPTY);
        let level = &mut self.levels[block.height() - 1];
        *level = level.with(block.slot());
    }

    pub(super) fn without(&self, block: Block) -> Self {
        let mut tower = self.clone();
        tower.take(block);
        tower
    }

    pub(super) fn with(&self, block: Block) -> Self {
        let mut tower = self.clone();
        tower.put(block);
        tower
    }

    fn trim(&mut self) {
        while self.levels.pop_if(|top| *top == Level::EMPTY).is_some() {}
    }
}

fn check_width(width: u8) -> Result<(), Error> {
    if (2..=Tower::MAX_WIDTH).contains(&width) {
        Ok(())
    } else {
        Err(Error::Width)
    }
}

fn parse_level(text: &str, number: usize, width: u8) -> Result<Level, Error> {
    match text {
        "-" => Ok(Level::EMPTY),
        "" => Err(Error::NotALevel(number)),
        _ => text.bytes().try_fold(Level::EMPTY, |level, letter| {
            let slot = letter.to_ascii_uppercase().wrapping_sub(b'A');
            if slot >= Tower::MAX_WIDTH || level.has(slot) {
                Err(Error::NotALevel(number))
            } else if slot >= width {
                Err(Error::NoSuchSlot {
                    block: Block::at(number, slot),
                    width,
                })
            } else {
                Ok(level.with(slot))
            }
        }),
    }
}

/// The boxed game: 18 levels of 3.
impl Default for Tower {
    fn default() -> Self {
        Self {
            width: 3,
            levels: vec![Level::full(3); 18],
        }
    }
}

impl fmt::Display for Tower {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for number in 1..=self.height() {
            if number > 1 {
                out.write_char('/')?;
            }
            if self.level(number) == Level::EMPTY {
                out.write_char('-')?;
            }
            self.blocks_in(number)
                .try_for_each(|block| out.write_char(block.letter()))?;
        }
        Ok(())
    }
}

impl FromStr for Tower {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::parse(text, 3)
    }
}

impl Serialize for Tower {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
