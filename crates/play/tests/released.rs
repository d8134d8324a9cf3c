//! The replay links and best scores that release 0.1.0 made open whole.

mod support;

use serde_json::{Value, json};
use snakewire_play::{Record, Session};
use support::parse;

fn fixture(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn each_replay_link_plays_out_as_it_did() {
    let replays = fixture(include_str!("../../../tests/released/0.1.0/replays.json"));
    for replay in replays.as_array().unwrap() {
        let (link, rules) = (replay["link"].as_str().unwrap(), replay["rules"].as_str().unwrap());
        let options = parse(link.trim_start_matches('#')).unwrap();
        assert_eq!(options.rules, parse(rules).unwrap().rules, "{rules}");

        let mut session = Session::new(options, 0, 0);
        (0..replay["moves"].as_u64().unwrap()).for_each(|_| session.step(0));
        let (game, head) = (session.game(), session.game().segments().next().unwrap());
        assert!(game.outcome().is_some(), "{rules}");
        assert_eq!(
            json!([game.score(), game.moves(), [head.x, head.y]]),
            json!([replay["score"], replay["moves"], replay["head"]]),
            "{rules}"
        );
    }
}

#[test]
fn each_best_score_is_found_and_none_is_lowered() {
    let storage = fixture(include_str!("../../../tests/released/0.1.0/storage.json"));
    let scores = fixture(include_str!("../../../tests/released/0.1.0/best-scores.json"));
    let record = |score: &Value| Record::of(&parse(score["rules"].as_str().unwrap()).unwrap());
    let scores = scores.as_array().unwrap();
    for score in scores {
        // Games that had a record each may now share the better one.
        let sharing = scores.iter().filter(|other| record(other).key() == record(score).key());
        let best = sharing.map(|other| other["best"].as_u64().unwrap()).max();
        let found = record(score).best(|key| Some(storage.get(key)?.as_str()?.into()));
        assert_eq!(Some(found.into()), best, "{score}");
    }
}
