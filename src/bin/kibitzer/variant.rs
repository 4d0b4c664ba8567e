//! The flags that alter a problem, for `generate`, `validate`, `stress` and `grade`.

use kibitzer::contest::{Game, Variant};

use crate::wythoff::RuleArgs;

#[derive(clap::Args)]
#[command(next_help_heading = "Variant")]
pub struct VariantArgs {
    /// Labyrinth: the board's side, odd and from 3 to 31 [default: 7]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// Wythoff: boards in a position, up to 100 [default: 10]
    #[arg(long, value_name = "N")]
    boards: Option<usize>,
    /// Wythoff: the largest coordinate [default: 100]
    #[arg(long, value_name = "M")]
    max: Option<u64>,
    #[command(flatten)]
    rule: RuleArgs,
}

impl VariantArgs {
    /// The variant, if `game` has it.
    pub fn variant(&self, game: Game) -> anyhow::Result<Variant> {
        let variant = self.unchecked()?;
        variant.check(game)?;
        Ok(variant)
    }

    pub fn unchecked(&self) -> anyhow::Result<Variant> {
        let mut variant = Variant::default();
        (variant.size, variant.boards, variant.max) = (self.size, self.boards, self.max);
        variant.rule = self.rule.given()?;
        Ok(variant)
    }
}
