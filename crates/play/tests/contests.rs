//! Challenges and the game of the day.

mod support;

use std::rc::Rc;

use snakewire_play::{Day, Options, Record, Session, Start, address};
use support::*;

#[test]
fn a_challenge_has_the_senders_rules_foods_and_score() {
    let mut sender = session(&[("points", "7"), ("walls", "1,1")]);
    sender.start(Start::default(), 0).unwrap();
    let first = picture(&mut sender);
    score_and_crash(&mut sender);
    let sent = sender.options().challenged_by(Rc::new(sender.finished().unwrap().clone()));

    let received = Options::parse(&address::pairs_in(&address::write(&sent.pairs()))).unwrap();
    assert_eq!(received.challenge.as_ref().unwrap().target, 7);
    let mut receiver = Session::new(received.clone(), 12345, 0);
    for _ in 0..2 {
        receiver.start(Start::default(), 0).unwrap();
        assert_eq!(picture(&mut receiver), first);
        score_and_crash(&mut receiver);
    }

    assert!(received.with("sound", "no").unwrap().challenge.is_some());
    let changed = received.with("speed", "400").unwrap();
    assert!(changed.challenge.is_none() && changed.seed.is_none());
}

#[test]
fn a_days_game_never_changes_and_has_its_own_record() {
    let options = parse("day=2027-03-09").unwrap();
    let plain = parse("wrap=no&speed=220&walls=tunnel&seed=20270309").unwrap();
    assert_eq!((options.game_pairs(), options.seed), (plain.game_pairs(), plain.seed));
    assert_eq!(Record::of(&options).key(), "snakewire.2.best.day.2027-03-09");
    assert_eq!(address::write(&options.pairs()), "?day=2027-03-09");
}

#[test]
fn every_day_of_a_year_can_be_played_and_differs_from_the_day_before() {
    let dates = (1..=12).flat_map(|month| (1..=31).map(move |day| format!("2028-{month}-{day}")));
    let games = dates.filter_map(|date| Some(Options::default().of_day(Day::parse(&date)?)));
    let mazes: Vec<_> = games.map(|game| game.rules.maze.walls).collect();
    assert_eq!(mazes.len(), 366);
    assert!(mazes.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn only_the_days_own_game_counts_for_the_day() {
    let day = |query: &str| parse(&format!("day=2027-03-09&{query}")).unwrap().day;
    assert!(day("sound=no&title-text=Ana").is_some());
    for query in ["points=100", "seed=1", "food=16,5", "challenge=1FCAEwC0DzDm8rzqqDNCAHBIO"] {
        assert_eq!(day(query), None, "{query}");
    }
}
