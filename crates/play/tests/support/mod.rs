//! Helpers shared by these tests.
#![allow(dead_code, reason = "each test file uses some of them")]

use snakewire_play::Options;

/// Reads a query that needs no unescaping.
pub fn parse(query: &str) -> Result<Options, String> {
    let pair = |pair: &str| {
        let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
        (name.to_owned(), value.to_owned())
    };
    Options::parse(&query.split('&').map(pair).collect::<Vec<_>>())
}
