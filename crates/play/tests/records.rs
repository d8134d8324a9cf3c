//! Best scores: which games share one, and those that release 0.1.0 stored.

mod support;

use snakewire_play::Record;
use support::parse;

fn record(query: &str) -> Record {
    Record::of(&parse(query).unwrap())
}

fn storage<'a>(entries: &'a [(&str, &str)]) -> impl Fn(&str) -> Option<String> + 'a {
    |key| entries.iter().find(|entry| entry.0 == key).map(|entry| entry.1.into())
}

#[test]
fn a_key_names_the_rules_that_differ_and_never_changes() {
    assert_eq!(record("").key(), "snakewire.2.best.classic");
    assert_eq!(
        record("edition=uno-wrap&speed=100&wrap=no&sound=no").key(),
        "snakewire.2.best.uno-wrap.wrap=no.speed=100"
    );
}

#[test]
fn looks_share_a_record_unless_they_change_the_field_or_the_bite() {
    for look in ["sound=no&blink", "score-label=Pts", "food-size=2", "score-size=large"] {
        assert_eq!(record(look).key(), record("").key(), "{look}");
    }
    let gliding = |query| record(&format!("edition=esp32-joystick&{query}")).key().to_owned();
    assert_eq!(gliding("score-place=hidden&score-size=large"), gliding(""));
    assert_eq!(gliding("score-size=large"), gliding("margin-top=16"));
    assert_ne!(gliding("score-size=large"), gliding(""));
    assert_ne!(gliding("food-size=8"), gliding(""));
}

#[test]
fn the_first_releases_scores_are_found_and_its_food_sizes_are_merged() {
    let read = storage(&[
        ("snakewire.1.best.classic.4.0.0.250.80.10.1.5.1.1.16.0.0.0.4.4.384", "7"),
        ("snakewire.1.best.classic.4.0.0.250.80.10.1.5.1.1.16.0.0.0.4.2.384", "9"),
        ("snakewire.1.best.esp32-joystick.4.0.0.50.20.0.1.5.1.1.16.0.0.0.4.4.30", "4"),
    ]);
    assert_eq!(record("").best(&read), 9);
    assert_eq!(record("wrap").best(&read), 0);
    assert_eq!(record("edition=esp32-joystick&score-size=large").best(&read), 4);
    assert_eq!(record("").update(9, &read), None);
    assert_eq!(record("").update(10, &read), Some("10".into()));
}

#[test]
fn a_better_or_unreadable_record_is_left_alone() {
    let update = |stored| record("").update(3, storage(&[("snakewire.2.best.classic", stored)]));
    assert_eq!(["2", "9", "{broken"].map(update), [Some("3".into()), None, None]);
}
