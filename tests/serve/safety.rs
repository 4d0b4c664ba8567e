//! What the server refuses, and what it always sends.

use std::io::ErrorKind;
use std::path::Path;

use serde_json::json;

use crate::common::{kibitzer, output};
use crate::server::{Server, endless_search, receive, saved, with};

fn check_folder(server: &Server, folder: &Path, prefix: &str) {
    for entry in folder.read_dir().unwrap().map(Result::unwrap) {
        let name = format!("{prefix}/{}", entry.file_name().display());
        if entry.path().is_dir() {
            check_folder(server, &entry.path(), &name);
        } else {
            let reply = server.request(&format!("GET {name}"), b"");
            assert!(
                reply.body == std::fs::read_to_string(entry.path()).unwrap(),
                "{name} is not served"
            );
        }
    }
}

#[test]
fn every_file_of_the_page_is_embedded() {
    let server = Server::start();
    check_folder(
        &server,
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("web/static"),
        "",
    );
    assert!(
        server
            .request("GET /", b"")
            .body
            .contains("<title>Kibitzer")
    );
    assert_eq!(server.request("GET /../Cargo.toml", b"").status, 404);
}

#[test]
fn the_page_has_the_notices_that_the_command_prints() {
    let notices = Server::start().request("GET /notices.txt", b"").body;
    assert!(notices.contains(include_str!("../../LICENSE-MIT")));
    assert!(output(&mut kibitzer(&["notices"]), "").stdout == notices.as_bytes());
}

#[test]
fn only_its_own_host_and_origin_are_answered() {
    let server = Server::start();
    assert!(server.address.starts_with("127.0.0.1:"));
    let own = server.host();
    for (headers, status) in [
        (format!("{own}Origin: http://{}\r\n", server.address), 200),
        (
            "Host: localhost:1\r\nOrigin: http://localhost:1\r\n".to_owned(),
            200,
        ),
        (
            "Host: localhost:1\r\nOrigin: https://localhost:1\r\n".to_owned(),
            200,
        ),
        (
            "Host: 127.0.0.1:1\r\nOrigin: https://LOCALHOST:1\r\n".to_owned(),
            200,
        ),
        (
            "Host: [::1]:1\r\nOrigin: http://[::1]:1\r\n".to_owned(),
            200,
        ),
        ("Host: [::1]\r\n".to_owned(), 200),
        (
            "Host: localhost:1\r\nOrigin: https://localhost:2\r\n".to_owned(),
            403,
        ),
        ("Host: other.invalid@localhost:1\r\n".to_owned(), 403),
        ("Host: localhost:x\r\n".to_owned(), 403),
        (String::new(), 403),
        ("Host: other.invalid\r\n".to_owned(), 403),
        ("Host: localhost.invalid\r\n".to_owned(), 403),
        (format!("{own}Host: other.invalid\r\n"), 403),
        (format!("{own}Origin: http://other.invalid\r\n"), 403),
        (format!("{own}Origin: http://127.0.0.1:1\r\n"), 403),
        (format!("{own}Origin: null\r\n"), 403),
    ] {
        let reply = receive(server.send("GET /", &headers, b""));
        assert_eq!(reply.status, status, "{headers}");
        assert!(
            reply
                .head
                .contains("content-security-policy: default-src 'none';")
        );
        assert!(!reply.head.contains("unsafe-"));
    }
}

#[test]
fn a_proxy_is_answered_under_the_names_that_are_allowed() {
    let flags = [
        "--allow-host",
        "Board.invalid",
        "--allow-host",
        "https://localhost:8443/",
    ];
    let server = Server::start_with(&flags);
    let own = server.host();
    for (headers, status) in [
        (
            "Host: board.invalid\r\nOrigin: https://board.invalid\r\n".to_owned(),
            200,
        ),
        (format!("{own}Origin: https://board.invalid:444\r\n"), 200),
        (format!("{own}Origin: https://localhost:8443\r\n"), 200),
        (format!("{own}Origin: https://localhost:8444\r\n"), 403),
        (
            "Host: board.invalid\r\nOrigin: https://other.invalid\r\n".to_owned(),
            403,
        ),
        ("Host: a.board.invalid\r\n".to_owned(), 403),
    ] {
        let reply = receive(server.send("GET /", &headers, b""));
        assert_eq!(reply.status, status, "{headers}");
        assert!(status == 200 || reply.body.contains("--allow-host"));
    }
}

#[test]
fn a_connection_that_stalls_is_closed() {
    use std::io::{Read, Write};
    let server = Server::start();
    let answered = format!("GET /icon.svg HTTP/1.1\r\n{}\r\n", server.host());
    let stalled = ["", "GET / HTTP/1.1\r\nHo", &answered].map(|sent| {
        let mut stream = std::net::TcpStream::connect(&server.address).unwrap();
        stream.write_all(sent.as_bytes()).unwrap();
        stream
    });
    for mut stream in stalled {
        let patience = std::time::Duration::from_secs(120);
        stream.set_read_timeout(Some(patience)).unwrap();
        stream
            .read_to_end(&mut Vec::new())
            .expect("the server hangs up");
    }
    assert_eq!(server.request("GET /", b"").status, 200);
}

#[test]
fn a_bad_request_gets_a_4xx_with_the_cause() {
    let server = Server::start();
    let check = |line: &str, body: &[u8], status, cause: &str| {
        let reply = server.request(line, body);
        assert_eq!(reply.status, status, "{line}: {}", reply.body);
        assert!(
            reply.json()["error"].as_str().unwrap().contains(cause),
            "{line}: {}",
            reply.body
        );
        assert!(
            reply.body.len() < 500,
            "a cause does not echo a long request"
        );
    };
    check("GET /api/view", b"", 405, "POST");
    check("POST /api/nothing", b"{}", 404, "no such route");
    check("POST /api/%ff", b"{}", 404, "no such route");
    check("POST /api/view", b"{", 400, "not understood");
    check(
        "POST /api/view",
        &vec![b' '; (1 << 20) + 1],
        413,
        "limit of 1 MiB",
    );
    check("POST /api/read", b"", 400, "");
    check("POST /api/read/chess", b"1", 404, "labyrinth");
    check(
        "POST /api/read/wythoff",
        b"1\n30000 30000 29999 29999\n",
        400,
        "limit of 4000",
    );
    let many = format!("2001\n{}", "1 2 3 4\n".repeat(2001));
    check(
        "POST /api/read/wythoff",
        many.as_bytes(),
        400,
        "limit of 2000 cases",
    );

    let tower = saved("jenga", "18", &[]);
    for (route, request, cause) in [
        ("view", json!({ "version": 2 }), "reads only version 1"),
        (
            "view",
            json!({ "game": "jenga", "start": "18" }),
            "`version`",
        ),
        ("view", with(&tower, json!({ "ply": 1 })), "the ply is 1"),
        (
            "view",
            with(&tower, json!({ "ply": "x".repeat(99_999) })),
            "expected usize",
        ),
        (
            "view",
            saved("jenga", "18", &["1A-19A"; 5001]),
            "limits of 0 to 5000",
        ),
        (
            "view",
            saved("jenga", "100000000000000", &[]),
            "limits of 1 to 60",
        ),
        (
            "view",
            saved("jenga", "18", &["18A-19A"]),
            "move 1: taking 18A breaks the rule",
        ),
        (
            "view",
            saved("jenga", "18", &["1A-29999A!"]),
            "limit of 180 levels",
        ),
        (
            "view",
            saved("wythoff", "0,1", &["1:0,0", "1:0,0"]),
            "move 2: the game is over",
        ),
        (
            "view",
            saved("wythoff", "3,5", &["1:2,3"]),
            "cannot go to 2,3",
        ),
        (
            "view",
            saved("wythoff", "3,5", &["0:0,5"]),
            "there is no board 0",
        ),
        ("view", saved("labyrinth", "boxed/9/1", &[]), "9"),
        (
            "view",
            saved("labyrinth", "aaaa/5/1,1/2,2", &[]),
            "must be odd",
        ),
        (
            "view",
            saved("labyrinth", "aaaaaaaaa/5/1,1/3,3", &["2,1:NS:0,0"]),
            "no corridor",
        ),
        (
            "view",
            saved(
                "labyrinth",
                "aaaaaaaaa/5/1,1/3,3",
                &["2,1:NS:1,1", "2,3:NS:1,1"],
            ),
            "undo",
        ),
        (
            "engine",
            with(&tower, json!({ "level": "godlike" })),
            "strong",
        ),
        (
            "new",
            json!({ "game": "wythoff", "boards": 21 }),
            "limits of 1 to 20",
        ),
        (
            "new",
            json!({ "game": "labyrinth", "kind": "puzzle", "turns": 9 }),
            "limits of 1 to 4",
        ),
        (
            "edit",
            json!({ "game": "jenga", "position": { "levels": [[false, false, false]] } }),
            "at least one block",
        ),
    ] {
        check(
            &format!("POST /api/{route}"),
            request.to_string().as_bytes(),
            400,
            cause,
        );
    }
}

#[test]
fn ordinary_requests_pass_a_queue_of_searches() {
    let server = Server::start();
    let search = endless_search().to_string();
    let searches: Vec<_> = (0..12)
        .map(|_| server.send("POST /api/analyse", &server.host(), search.as_bytes()))
        .collect();
    assert_eq!(server.ask("view", &saved("jenga", "18", &[]))["turn"], 0);
    let is_waiting = |stream: &std::net::TcpStream| {
        stream.set_nonblocking(true).unwrap();
        stream
            .peek(&mut [0])
            .is_err_and(|error| error.kind() == ErrorKind::WouldBlock)
    };
    assert!(searches.iter().any(is_waiting));
}

#[test]
fn a_search_that_runs_out_of_time_says_how_far_it_came() {
    let advice = Server::start().ask("analyse", &endless_search());
    assert_eq!(
        (&advice["verdict"], &advice["best"]),
        (&json!("unknown"), &json!(null))
    );
    assert!(
        advice["summary"]
            .as_str()
            .unwrap()
            .contains("a longer one may")
    );
}

#[test]
fn a_taken_port_is_named() {
    let server = Server::start();
    let (_, port) = server.address.split_once(':').unwrap();
    let second = output(&mut kibitzer(&["serve", "--no-open", "--port", port]), "");
    assert_eq!(second.status.code(), Some(2));
    assert!(
        String::from_utf8_lossy(&second.stderr).contains(&format!("port {port} is already in use"))
    );
}
