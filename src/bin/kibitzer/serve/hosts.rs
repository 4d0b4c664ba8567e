//! The names under which the server answers.
//!
//! A foreign Host is a name that someone has pointed at this machine. A foreign Origin is another
//! site's script, and a page on another port of this machine is another site.

use std::sync::Arc;

use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, header};

use super::reply::{Sent, refusal};

const LOOPBACK: [&str; 3] = ["127.0.0.1", "localhost", "[::1]"];

/// The names that `--allow-host` adds. One without a port stands for any port.
#[derive(Clone)]
pub struct Hosts(pub Arc<[Authority]>);

/// Parses an `--allow-host`, which may be pasted as a whole address.
pub fn parse_allowed(text: &str) -> Result<Authority, &'static str> {
    let name = without_scheme(text).unwrap_or(text).trim_end_matches('/');
    authority(name)
        .filter(|_| !name.contains('*'))
        .ok_or("expected one host's name, such as board.example or board.example:8443")
}

fn without_scheme(address: &str) -> Option<&str> {
    (address.strip_prefix("http://")).or_else(|| address.strip_prefix("https://"))
}

/// A name and at most a port.
fn authority(text: &str) -> Option<Authority> {
    let parsed: Authority = text.parse().ok()?;
    let is_plain = parsed.host() == text || parsed.port().is_some() && !text.contains('@');
    is_plain.then_some(parsed)
}

fn is_loopback(name: &Authority) -> bool {
    let is_it = |own: &&str| name.host().eq_ignore_ascii_case(own);
    LOOPBACK.iter().any(is_it)
}

impl Hosts {
    /// The Host's port is free, and so is the Origin's scheme, so that a forwarded port works.
    pub fn check(&self, headers: &HeaderMap) -> Result<(), Sent> {
        let mut hosts = headers.get_all(header::HOST).iter();
        let host = hosts.next().filter(|_| hosts.next().is_none());
        let host = host
            .and_then(|host| authority(host.to_str().ok()?))
            .filter(|host| is_loopback(host) || self.allows(host))
            .ok_or_else(|| foreign("the Host must be 127.0.0.1, localhost or [::1]"))?;

        // A proxy may send its own name as the Origin, and this server's as the Host.
        let is_own = |origin: &HeaderValue| {
            let origin = origin.to_str().ok().and_then(without_scheme);
            origin.and_then(authority).is_some_and(|origin| {
                let is_alias = is_loopback(&origin) && origin.port() == host.port();
                origin == host || is_alias && is_loopback(&host) || self.allows(&origin)
            })
        };
        match headers.get_all(header::ORIGIN).iter().all(is_own) {
            true => Ok(()),
            false => Err(foreign("the Origin must be this server's own page")),
        }
    }

    fn allows(&self, name: &Authority) -> bool {
        self.0.iter().any(|allowed| {
            let has_port = allowed.port().is_none() || allowed.port() == name.port();
            has_port && allowed.host().eq_ignore_ascii_case(name.host())
        })
    }
}

fn foreign(rule: &str) -> Sent {
    let advice = "behind a proxy, give its name to --allow-host";
    refusal(403, &format!("{rule}; {advice}"))
}
