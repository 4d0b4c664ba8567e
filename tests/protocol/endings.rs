//! However a match ends, the finished games are kept.

use std::fs::{self, File};
use std::process::{Child, Stdio};
use std::thread::sleep;
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::common::{kibitzer, output};
use crate::{shell, through_the_protocol};

/// A match of `greedy` against a bot that runs `script` before each game, in a new folder.
fn begin(script: &str, arguments: &str) -> (TempDir, Child) {
    let (folder, plays) = (TempDir::new().unwrap(), through_the_protocol("greedy"));
    let bot = shell(&format!("{script}; exec {}", plays.replace("cmd:", "")));
    let mut command = kibitzer(&["labyrinth", "match", "greedy", &bot, "--seed=1", "--json"]);
    command.args(arguments.split(' ')).current_dir(&folder);
    let command = command.stdout(Stdio::piped()).stderr(Stdio::piped());
    (folder, command.spawn().unwrap())
}

fn await_file(folder: &TempDir, name: &str, arena: &mut Child) {
    while !folder.path().join(name).exists() {
        assert!(arena.try_wait().unwrap().is_none());
        sleep(Duration::from_millis(5));
    }
}

fn send(arena: &Child, signal: libc::c_int) {
    // SAFETY: `kill` takes no pointers, and the process is one that this test started.
    assert_eq!(unsafe { libc::kill(arena.id() as libc::pid_t, signal) }, 0);
}

fn end(arena: Child) -> (Option<i32>, Value) {
    let done = arena.wait_with_output().unwrap();
    (
        done.status.code(),
        serde_json::from_slice(&done.stdout).unwrap(),
    )
}

#[test]
fn a_signal_gives_the_tally_and_the_records_of_the_finished_games() {
    let script = "echo >>runs; [ $(wc -l <runs) -le 3 ] || { echo >stuck; sleep 600; }";
    for signals in [&[libc::SIGINT][..], &[libc::SIGTERM, libc::SIGHUP]] {
        let arguments = "--threads=1 --turn-time=600 --record=games --log=logs";
        let (folder, mut arena) = begin(script, arguments);
        await_file(&folder, "stuck", &mut arena);
        signals.iter().for_each(|&signal| send(&arena, signal));
        let (status, tally) = end(arena);
        assert_eq!(status, Some(130));
        let told = json!([tally["games"], tally["forfeits"], tally["interrupted"]]);
        assert_eq!(told, json!([3, [0, 0], true]));
        let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
        assert_eq!(read("games").lines().count(), 3);
        assert!(read("logs/game-0004-bot-2.log").ends_with("ended before this game did\n"));
    }
}

#[test]
fn a_signal_before_any_game_ends_keeps_the_old_record() {
    let script = "echo old >games; echo >stuck; sleep 600";
    let (folder, mut arena) = begin(script, "--threads=1 --turn-time=600 --record=games");
    await_file(&folder, "stuck", &mut arena);
    send(&arena, libc::SIGINT);
    let (status, tally) = end(arena);
    assert_eq!(
        (status, json!([tally["games"], tally["elo"]])),
        (Some(130), json!([0, null]))
    );
    assert_eq!(fs::read(folder.path().join("games")).unwrap(), b"old\n");
}

#[test]
fn time_spent_suspended_is_not_the_bots() {
    let script = "sleep 0.2; echo >asked; until [ -e go ]; do sleep 0.01; done";
    let (folder, mut arena) = begin(script, "--games=1 --turn-time=2");
    await_file(&folder, "asked", &mut arena);
    send(&arena, libc::SIGSTOP);
    sleep(Duration::from_millis(3100));
    send(&arena, libc::SIGCONT);
    fs::write(folder.path().join("go"), "").unwrap();
    assert_eq!(end(arena).1["forfeits"], json!([0, 0]));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_does_not_cost_the_tally() {
    // The longer match fails in mid-play, and the shorter only at the last flush.
    for games in ["2", "600"] {
        let mut command = kibitzer(&["labyrinth", "match", "greedy", "greedy", "--games", games]);
        let done = output(command.args(["--seed=1", "--record=/dev/full"]), "");
        let [out, errors] = [done.stdout, done.stderr].map(|text| String::from_utf8(text).unwrap());
        assert_eq!(done.status.code(), Some(2));
        assert!(out.contains(&format!("\n{games} games")), "{out}");
        assert!(errors.contains("cannot write /dev/full"), "{errors}");
    }
    let mut command = kibitzer(&["labyrinth", "match", "greedy", "greedy", "--games=2"]);
    let done = output(command.stdout(File::create("/dev/full").unwrap()), "");
    assert_eq!(done.status.code(), Some(2));
    assert!(
        String::from_utf8(done.stderr)
            .unwrap()
            .contains("\n2 games")
    );
}

#[test]
fn a_dash_records_to_standard_output() {
    let (folder, arena) = begin("true", "--games=2 --turn-time=600 --record -");
    let done = arena.wait_with_output().unwrap();
    let games = String::from_utf8(done.stdout).unwrap();
    let has_moves = |line: &str| line.parse::<Value>().unwrap()["moves"].is_array();
    assert!(games.lines().map(has_moves).eq([true; 2]));
    assert_eq!(
        serde_json::from_slice::<Value>(&done.stderr).unwrap()["games"],
        2
    );
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn a_log_has_the_messages_and_standard_error_up_to_its_limit() {
    let script = r"printf 'one\n\033[2Jtwo\n' >&2; head -c 5000000 /dev/zero | tr '\0' x >&2";
    let (folder, arena) = begin(script, "--games=1 --turn-time=600 --log=a/b");
    let (status, tally) = end(arena);
    assert_eq!(status, Some(0));
    let log = fs::read_to_string(folder.path().join("a/b/game-0001-bot-2.log")).unwrap();
    let marked = |mark| Vec::from_iter(log.lines().filter_map(|line| line.strip_prefix(mark)));
    let (sent, replies) = (marked("> "), marked("< "));
    assert_eq!(sent[0].parse::<Value>().unwrap()["turn_time"], 600.0);
    assert_eq!(replies.len() as u64, tally["turns"].as_u64().unwrap() / 2);
    assert_eq!(sent.len(), replies.len() + 2);
    assert_eq!(marked("! ")[..2], ["one", "\u{fffd}[2Jtwo"]);
    assert_eq!(marked("! ")[2].len(), (4 << 20) - 12);
    assert!(marked("# ")[1].contains("limit of 4 MiB"));
}
