//! Helpers shared by these tests.
#![allow(dead_code, reason = "each test file uses some of them")]

use std::rc::Rc;

use snakewire_engine::{Frame, Input, Millis};
use snakewire_play::{Options, Replay, Session};

/// Reads a query that needs no unescaping.
pub fn parse(query: &str) -> Result<Options, String> {
    let pair = |pair: &str| {
        let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
        (name.to_owned(), value.to_owned())
    };
    Options::parse(&query.split('&').map(pair).collect::<Vec<_>>())
}

pub fn session(pairs: &[(&str, &str)]) -> Box<Session> {
    let pairs: Vec<_> = pairs.iter().map(|&(name, value)| (name.into(), value.into())).collect();
    Session::new(Options::parse(&pairs).unwrap(), 5, 0)
}

pub fn picture(session: &mut Session) -> Frame {
    session.refresh_frame();
    session.frame().clone()
}

/// Lets the clock run to the next move, and gives the time then.
pub fn tick(session: &mut Session) -> Millis {
    let moves = session.game().moves();
    loop {
        let now = session.poll_timeout().unwrap();
        session.handle_timeout(now);
        if session.game().moves() != moves {
            return now;
        }
    }
}

/// Steers as the autopilot would, but by keys, until the first food; then on into a wall.
pub fn score_and_crash(session: &mut Session) {
    let pilot = snakewire_engine::Autopilot::new(session.game());
    while session.game().outcome().is_none() {
        if session.game().score() == 0 {
            session.handle_input(Input::Push(pilot.choose(session.game())), 0);
        }
        tick(session);
    }
}

pub fn playback(replay: &Replay) -> Box<Session> {
    let replay = Replay::decode(&replay.encode().unwrap()).unwrap();
    let options =
        Options { rules: *replay.rules(), replay: Some(Rc::new(replay)), ..Options::default() };
    Session::new(options, 99, 0)
}

/// Lets the clock run for a minute, or until it stops.
pub fn leave_alone(session: &mut Session) {
    while let Some(now) = session.poll_timeout().filter(|&now| now < 60_000) {
        session.handle_timeout(now);
    }
}
