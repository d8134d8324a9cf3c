//! What each board may be given.

use snakewire_engine::Edition;
use snakewire_flash::Board;
use snakewire_link::{Panel, Settings, Stick};
use snakewire_play::Options;
use snakewire_setup::{Build, first_settings, with_game};

fn put(query: &str, board: Board, panel: Option<Panel>) -> Result<Settings, String> {
    let pair = |text: &str| text.split_once('=').map(|(name, value)| (name.into(), value.into()));
    let options = Options::parse(&query.split('&').filter_map(pair).collect::<Vec<_>>()).unwrap();
    with_game(first_settings(board, None), &options, board, panel)
}

#[test]
fn a_build_settles_the_edition_and_the_inputs_of_its_own_board_only() {
    for build in Build::all() {
        let settings = first_settings(build.board, Some(build));
        let stick =
            if build.edition == Edition::Esp32Buttons { Stick::Absent } else { Stick::Fitted };
        assert_eq!((settings.rules.edition(), settings.inputs.stick), (build.edition, stick));
        assert_eq!(
            put(&format!("edition={}", build.edition.name()), build.board, None).unwrap().rules,
            settings.rules
        );
    }
    let buttons = Some(Build::of(Edition::Esp32Buttons));
    assert_eq!(first_settings(Board::Uno, buttons), first_settings(Board::Uno, None));
}

#[test]
fn a_game_takes_its_seed_along() {
    assert_eq!(put("edition=uno-walls&seed=7", Board::Uno, None).unwrap().seed, Some(7));
}

#[test]
fn a_game_that_a_board_cannot_hold_is_refused_with_the_reason() {
    let [one, four] = [1, 4].map(|modules| Some(Panel::Max7219 { modules }));
    for (query, board, panel, reason) in [
        ("edition=uno-wrap&display=16x8", Board::Uno, one, "larger than the board's display"),
        ("edition=classic", Board::Uno, Some(Panel::Oled), "too little memory"),
        ("edition=uno-wrap&display=32x8", Board::Uno, four, "a snake of 128"),
        ("edition=r4-matrix", Board::Esp32, Some(Panel::Oled), "scrolling text"),
        ("edition=uno-wrap&heading=up", Board::Uno, one, "starting position"),
    ] {
        let refusal = put(query, board, panel).unwrap_err();
        assert!(refusal.contains(reason), "{query}: {refusal}");
    }
    assert!(put("edition=uno-wrap&display=32x8&max-length=128", Board::Uno, four).is_ok());
}
