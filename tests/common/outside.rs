//! The cases with known answers, which are kept beside the repository. Tests that use them are
//! marked `#[ignore]`, and `cargo test -- --ignored` runs those.

use std::path::{Path, PathBuf};

/// One of their files or folders, which must exist.
pub fn cases(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/cases");
    let path = folder.join(name);
    assert!(path.exists(), "{} is missing", path.display());
    path
}
