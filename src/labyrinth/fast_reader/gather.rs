//! PEXT and PDEP in plain shifts, for processors on which they are slow or absent.

/// Packs together the bits of a word under each of four masks.
///
/// A bit must go down by the number of gaps below it. It does so in six stages, of 1, 2, 4 and up
/// to 32 places, taking those that are the binary digits of that number. No two bits ever meet.
#[derive(Clone, Default)]
pub(super) struct Gather {
    masks: [u64; 4],
    /// The bits that move in each stage, at the places where they then are.
    stages: [[u64; 4]; 6],
}

impl Gather {
    pub fn new(masks: [u64; 4]) -> Self {
        let mut stages = [[0; 4]; 6];
        for (side, mask) in masks.into_iter().enumerate() {
            for (rank, at) in (0..64).filter(|at| mask >> at & 1 == 1).enumerate() {
                let gaps = at - rank;
                for (digit, stage) in stages.iter_mut().enumerate() {
                    stage[side] |= (gaps as u64 >> digit & 1) << (at - gaps % (1 << digit));
                }
            }
        }
        Self { masks, stages }
    }

    #[inline(always)]
    pub fn of(&self, word: u64) -> [u64; 4] {
        let mut packed = self.masks.map(|mask| word & mask);
        for (digit, stage) in self.stages.iter().enumerate() {
            for (bits, moves) in packed.iter_mut().zip(stage) {
                *bits = *bits & !moves | (*bits & moves) >> (1 << digit);
            }
        }
        packed
    }
}

/// Spreads seven rows of seven bits to a byte each. Row k goes up by k, in stages as above.
#[inline(always)]
pub(super) fn spread(rows: u64) -> u64 {
    let rows = rows & 0x0fff_ffff | (rows & 0x1_ffff_f000_0000) << 4;
    let rows = rows & 0x3fff_0000_3fff | (rows & 0x001f_c000_0fff_c000) << 2;
    rows & 0x007f_007f_007f_007f | (rows & 0x3f80_3f80_3f80) << 1
}
