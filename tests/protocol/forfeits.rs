//! Whatever a bot does wrong costs it that game and no more.

use serde_json::json;

use crate::common::{kibitzer, output};
use crate::{play, recorded, shell, through_the_protocol};

#[test]
fn each_fault_is_a_forfeit_with_its_cause() {
    let opponent = through_the_protocol("greedy");
    let after_a_turn = |script: &str| format!("read start; read turn; {script}; read end");
    for (script, cause) in [
        (
            "echo oops >&2; exit 3".to_owned(),
            "(exit status: 3)\nIts standard error ends:\n  oops",
        ),
        (
            "kill -KILL $$".to_owned(),
            "it ended without a move (signal: 9",
        ),
        ("yes".to_owned(), "it wrote `y` where a reply such as"),
        ("cat /dev/zero".to_owned(), "past the limit of 64 KiB"),
        (
            after_a_turn(r"printf '\033[2J\377\n'"),
            "it wrote `\u{fffd}[2J\u{fffd}` where",
        ),
        (
            after_a_turn(r#"echo '{"move": 3}'"#),
            "it wrote `{\"move\": 3}` where",
        ),
        (
            after_a_turn(r#"echo '{"move": "up"}'"#),
            "its move `up` is illegal: turn: expected",
        ),
        (
            after_a_turn(r#"echo '{"move": "1,1:NS:1,1"}'"#),
            "is illegal: a card goes in only at",
        ),
    ] {
        let (result, errors) = play(&[
            &opponent,
            &shell(&script),
            "--games",
            "2",
            "--turn-time",
            "600",
        ]);
        assert_eq!(
            [&result["wins"], &result["forfeits"]],
            [&json!([2, 0]), &json!([0, 2])]
        );
        assert!(errors.contains(cause), "{script}: {errors}");
        assert!(errors.contains("forfeits game 2: "), "{errors}");
    }
}

#[test]
fn a_bot_that_hangs_is_stopped_with_all_that_it_started() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let bot = shell(&format!(
        "sleep 600 & echo $$ $! >> {}; wait",
        file.path().display()
    ));
    let (result, games) = recorded(&["greedy", &bot, "--games", "2", "--turn-time", "2"]);
    assert_eq!(result["forfeits"], json!([0, 2]));
    let cause = games[1]["forfeits"][0]["cause"].as_str().unwrap();
    assert!(
        cause.starts_with("it gave no move in the time of 2 s"),
        "{cause}"
    );
    let processes = std::fs::read_to_string(file).unwrap();
    assert_ne!(processes, "");
    for process in processes.split_whitespace() {
        // SAFETY: signal 0 only asks whether the process exists.
        assert_eq!(unsafe { libc::kill(process.parse().unwrap(), 0) }, -1);
    }
}

#[test]
fn a_bot_may_chatter_on_standard_error_and_linger_after_the_game() {
    let ours = through_the_protocol("greedy").replace("cmd:", "");
    let bot = shell(&format!("head -c 3000000 /dev/zero >&2; {ours}; sleep 600"));
    let (result, errors) = play(&[&bot, "random", "--games", "1", "--turn-time", "600"]);
    assert_eq!((&result["wins"], errors.as_str()), (&json!([1, 0]), ""));
}

#[test]
fn forfeits_stand_apart_from_losses_beside_the_elo() {
    let ours = through_the_protocol("random").replace("cmd:", "");
    let script = format!(r#"read -r start; case $start in *'"seat":0'*) exec {ours};; esac"#);
    let bot = format!("shy={}", shell(&script));
    let mut command = kibitzer(&["labyrinth", "match", "greedy", &bot, "--seed=1"]);
    let done = output(command.args(["--games=4", "--turn-time=600"]), "");
    let text = String::from_utf8(done.stdout).unwrap();
    let expected = "Elo of greedy against shy: +∞ (95% interval +7 to +∞), counting 2 forfeits
  greedy lost 0 games in play, and 0 by forfeit
  shy lost 2 games in play, and 2 by forfeit
  without the forfeits: +∞ (95% interval -113 to +∞)\n";
    assert!(text.ends_with(expected), "{text}");
}
