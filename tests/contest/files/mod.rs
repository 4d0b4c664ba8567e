//! Output files are written whole or not at all, and stay what they were.

#[cfg(unix)]
mod unix;

use std::fs;
use std::path::Path;

use crate::common::{kibitzer, output};

const TABLE: &str = "0,1\n1,2\n";

fn write_table(path: &Path) -> Option<i32> {
    let arguments = ["wythoff", "table", "2", "--out", path.to_str().unwrap()];
    output(&mut kibitzer(&arguments), "").status.code()
}

#[test]
fn a_file_is_replaced_and_no_draft_is_left() {
    let folder = tempfile::TempDir::with_prefix("Zoë's 宿題 ").unwrap();
    let path = folder.path().join("año 2.csv");
    fs::write(&path, "longer than the table").unwrap();
    assert_eq!(write_table(&path), Some(0));
    assert_eq!(fs::read_to_string(&path).unwrap(), TABLE);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
#[cfg(windows)]
fn a_file_that_another_program_holds_is_kept() {
    use std::os::windows::fs::OpenOptionsExt;

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("open.csv");
    fs::write(&path, "old").unwrap();
    let spreadsheet = fs::File::options().read(true).share_mode(0).open(&path);
    let arguments = ["wythoff", "table", "2", "--out", path.to_str().unwrap()];
    let refused = output(&mut kibitzer(&arguments), "");
    assert_eq!(refused.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&refused.stderr).contains("close it"));
    drop(spreadsheet);
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}
