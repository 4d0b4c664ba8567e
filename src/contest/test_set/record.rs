//! What a test set says of itself.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::contest::{Error, Game, Variant};

/// The problem that a set is for, as its file [`FILE`](Self::FILE) has it.
///
/// ```
/// use kibitzer::contest::SetRecord;
///
/// let record = SetRecord::read(br#"{"version":1,"game":"wythoff","boards":1}"#)?;
/// assert_eq!(record.variant.boards, Some(1));
/// # Ok::<(), kibitzer::contest::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SetRecord {
    /// The problem.
    pub game: Game,
    /// How it departs from its statement.
    pub variant: Variant,
    /// What a package gives a program for each input.
    pub time_limit: Option<Duration>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    version: u64,
    game: String,
    size: Option<usize>,
    boards: Option<usize>,
    max: Option<u64>,
    rule: Option<String>,
    seconds: Option<std::num::NonZeroU32>,
}

impl SetRecord {
    /// Its name in the set's folder. `oj test` refuses a folder that has any other name with a dot,
    /// and problemtools one with a hidden file.
    pub const FILE: &str = "kibitzer-set";

    /// Reads that file.
    pub fn read(bytes: &[u8]) -> Result<Self, Error> {
        let refuse = |cause: &dyn std::fmt::Display| Error::Request(cause.to_string());
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let any: serde_json::Value = serde_json::from_str(&text).map_err(|error| refuse(&error))?;
        if any["version"].as_u64() > Some(1) {
            return Err(refuse(
                &"the set is from a later release; this one reads version 1",
            ));
        }
        let written: Written = serde_json::from_str(&text).map_err(|error| refuse(&error))?;
        let rule = written.rule.map(|rule| rule.parse()).transpose();
        let record = Self {
            game: written.game.parse()?,
            variant: Variant {
                size: written.size,
                boards: written.boards,
                max: written.max,
                rule: rule.map_err(|error| refuse(&error))?,
            },
            time_limit: (written.seconds).map(|seconds| Duration::from_secs(seconds.get().into())),
        };
        record.variant.check(record.game).map(|()| record)
    }

    pub(super) fn text(game: Game, variant: &Variant, seconds: Option<u32>) -> String {
        let written = Written {
            version: 1,
            game: game.to_string(),
            size: variant.size,
            boards: variant.boards,
            max: variant.max,
            rule: variant.rule.as_ref().map(ToString::to_string),
            seconds: seconds.and_then(std::num::NonZero::new),
        };
        serde_json::to_string(&written).expect("numbers and text") + "\n"
    }
}
