//! A running `kibitzer serve`, and just enough HTTP to ask it things, wrong things included.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

pub struct Server {
    child: Child,
    /// `127.0.0.1:PORT`.
    pub address: String,
}

pub struct Reply {
    pub status: u16,
    pub head: String,
    pub body: String,
}

impl Reply {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.body)
            .unwrap_or_else(|_| panic!("not JSON: {}\n{}", self.head, self.body))
    }
}

impl Server {
    pub fn start() -> Self {
        Self::start_with(&[])
    }

    pub fn start_with(flags: &[&str]) -> Self {
        // A benchmark uses this file too, without the tests' `common`.
        let program = std::env::var_os("KIBITZER");
        let mut child = Command::new(program.unwrap_or(env!("CARGO_BIN_EXE_kibitzer").into()))
            .args(["serve", "--port", "0", "--no-open"])
            .args(flags)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut url = String::new();
        BufReader::new(child.stdout.take().unwrap())
            .read_line(&mut url)
            .unwrap();
        let address = url
            .strip_prefix("http://")
            .and_then(|rest| rest.strip_suffix("/\n"));
        Self {
            address: address.expect("a URL on stdout").to_owned(),
            child,
        }
    }

    /// Sends a request and leaves its reply to be read. Each of `headers` ends with CR LF.
    pub fn send(&self, line: &str, headers: &str, body: &[u8]) -> TcpStream {
        let head = format!(
            "{line} HTTP/1.1\r\n{headers}Connection: close\r\nContent-Length: {}\r\n\r\n",
            body.len()
        );
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.write_all(&[head.as_bytes(), body].concat()).unwrap();
        stream
    }

    pub fn host(&self) -> String {
        format!("Host: {}\r\n", self.address)
    }

    pub fn request(&self, line: &str, body: &[u8]) -> Reply {
        receive(self.send(line, &self.host(), body))
    }

    /// The answer to a request that must succeed.
    pub fn ask(&self, route: &str, request: &Value) -> Value {
        let reply = self.request(
            &format!("POST /api/{route}"),
            request.to_string().as_bytes(),
        );
        assert_eq!(reply.status, 200, "{route} {request}: {}", reply.body);
        reply.json()
    }

    /// Lets engines play a game on for up to `most` moves, a level to each seat.
    pub fn play_on(&self, game: &mut Value, levels: &[&str], most: usize) {
        for _ in 0..most {
            let Some(seat) = self.ask("view", game)["turn"].as_u64() else {
                break;
            };
            let chosen = self.ask(
                "engine",
                &with(game, json!({ "level": levels[seat as usize] })),
            );
            game["moves"]
                .as_array_mut()
                .unwrap()
                .push(chosen["move"].clone());
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

pub fn receive(mut stream: TcpStream) -> Reply {
    let mut text = String::new();
    stream.read_to_string(&mut text).unwrap();
    let (head, body) = text.split_once("\r\n\r\n").expect("a whole reply");
    Reply {
        status: head[9..12].parse().unwrap(),
        head: head.to_owned(),
        body: body.to_owned(),
    }
}

pub fn saved(game: &str, start: &str, moves: &[&str]) -> Value {
    json!({ "version": 1, "game": game, "start": start, "moves": moves })
}

/// A request with more keys.
pub fn with(request: &Value, extra: Value) -> Value {
    let mut request = request.clone();
    request
        .as_object_mut()
        .unwrap()
        .extend(extra.as_object().unwrap().clone());
    request
}

/// The largest maze, of corners only, with the target too far off for any search to finish.
pub fn endless_search() -> Value {
    let cards: String = (0..31 * 31)
        .map(|at| ['3', '6', 'c', '9'][(at * at / 7 + at / 5) % 4])
        .collect();
    saved("labyrinth", &format!("{cards}/3/2,2/31,31"), &[])
}
