//! Rules and calibrations outlast a step off the straight path.

use snakewire_engine::{Edition, Rule};
use snakewire_link::Board;
use snakewire_setup::Build;

use crate::desk::{Desk, PretendBoard, options};

const INSTALL: [&str; 2] = ["Install on this Uno or Nano", "Replace the program"];

fn calibrated() -> PretendBoard {
    PretendBoard::calibrated(Edition::UnoWalls, 20)
        .with_rules(options("edition=uno-walls&speed=500").rules)
}

#[test]
fn picking_a_build_leaves_changed_rules_alone() {
    for build in Build::all() {
        let mut desk = Desk::new("speed=200", [PretendBoard::blank(build.board())]);
        desk.sees("Your rules stay as they are");
        desk.press(&[build.title]);
        assert!(desk.page == options("speed=200"), "{}", build.title);
    }
}

#[test]
fn changed_rules_can_be_taken_along_to_a_build_with_a_smaller_display() {
    let mut desk = Desk::new("speed=200&cell-size=8", [PretendBoard::blank(Board::Uno)]);
    desk.press(&[
        "Uno, matrix and stick",
        "Play “Mini with walls” with my rules",
        "Connect my board",
    ]);
    desk.press(&INSTALL);
    assert_eq!(desk.stored(0).rules, options("edition=uno-walls&speed=200").rules);
}

#[test]
fn picking_a_build_switches_an_untouched_game_and_that_can_be_undone() {
    let mut desk = Desk::new("", [PretendBoard::blank(Board::Uno)]);
    desk.press(&["Uno, matrix and stick"]);
    assert!(desk.page == options("edition=uno-walls"));
    desk.press(&["Undo"]);
    assert!(desk.page == options(""));
}

#[test]
fn a_first_install_keeps_the_pages_rules_and_carries_them() {
    let query = "edition=uno-wrap&display=16x8&speed=200&points=5";
    let mut desk = Desk::new(query, [PretendBoard::blank(Board::Uno)]);
    desk.connect_and_wait();
    desk.press(&INSTALL);
    desk.press(&[
        "Check the display and controls",
        "F upright",
        "1 2",
        "Skip the stick",
        "Save on the board",
    ]);
    assert!(desk.page == options(query));
    assert_eq!(desk.stored(0).rules, desk.page.rules);
    desk.sees("This game is on the board");
}

#[test]
fn a_reinstall_that_is_cut_short_loses_neither_calibration_nor_game() {
    let mut desk = Desk::new("", [calibrated()]);
    desk.connect_and_wait();
    desk.press(&["Install the firmware again"]);
    desk.start_writing("Replace the program");
    desk.swap_for(0);
    assert_eq!(desk.boards[0].stored, None);
    desk.press(&["Start again", "Uno, matrix and stick", "Connect my board"]);
    desk.press(&INSTALL);
    assert_eq!(desk.boards[0].stored, calibrated().stored);
    assert!(!desk.setup.has_work_in_hand());
}

#[test]
fn putting_a_game_on_a_board_that_is_cut_short_loses_no_calibration() {
    let mut desk = Desk::new("speed=200", [PretendBoard::calibrated(Edition::Classic, 20)]);
    desk.connect_and_wait();
    desk.start_writing("Put this game on my board");
    desk.swap_for(0);
    desk.connect_and_wait();
    desk.press(&["Install on this ESP32", "Replace the program"]);
    assert_eq!((desk.mark(0), desk.stored(0).rules.get(Rule::Speed)), (20, 200));
}

#[test]
fn a_calibration_that_was_held_for_one_board_is_not_forced_on_another() {
    let mut desk = Desk::new("", [calibrated(), PretendBoard::blank(Board::Uno)]);
    desk.connect_and_wait();
    desk.press(&["Install the firmware again"]);
    desk.start_writing("Replace the program");
    desk.swap_for(1);
    desk.press(&["Try again", INSTALL[0], "It is another board", INSTALL[1]]);
    assert_eq!(desk.mark(1), 45);
    desk.sees("A write to a board was cut short");
}

#[test]
fn a_check_that_was_not_saved_is_mentioned_and_is_offered_again_after_a_replug() {
    let mut desk = Desk::new("edition=uno-walls", [calibrated()]);
    desk.connect_and_wait();
    desk.calibrate(30);
    desk.close();
    assert!(desk.setup.reminder().unwrap().words.contains("not saved yet"));
    desk.swap_for(0);
    desk.start_connecting();
    desk.settle();
    assert!(desk.is_open);
    desk.press(&["Yes, save it"]);
    assert_eq!((desk.mark(0), desk.setup.reminder()), (30, None));
}

#[test]
fn going_to_the_next_board_first_offers_this_one_its_game_and_calibration() {
    let mut desk = Desk::new("edition=uno-wrap&speed=200", [calibrated()]);
    desk.connect_and_wait();
    desk.calibrate(30);
    desk.press(&["Leave the check", "Next board, same game", "Save it, then go on"]);
    assert_eq!((desk.mark(0), desk.stored(0).rules), (30, desk.page.rules));
    desk.sees("Plug in the next board");
}

#[test]
fn the_boards_game_can_be_loaded_into_the_page_with_its_seed() {
    let mut board = calibrated();
    board.stored.as_mut().unwrap().seed = Some(7);
    let mut desk = Desk::new("speed=200", [board]);
    desk.connect_and_wait();
    desk.press(&["Load the board's game"]);
    assert!(desk.page == options("edition=uno-walls&speed=500&seed=7"));
    desk.sees("This game is on the board");
    desk.press(&["Undo"]);
    assert!(desk.page == options("speed=200") && desk.writes == 0);
}

#[test]
fn of_several_unsaved_boards_that_are_alike_the_user_says_which_this_is() {
    let mut desk = Desk::new("", [calibrated(), calibrated()]);
    desk.connect_and_wait();
    desk.calibrate(31);
    desk.swap_for(1);
    desk.connect_and_wait();
    desk.press(&["Not now"]);
    desk.calibrate(32);
    desk.swap_for(0);
    desk.connect_and_wait();
    desk.sees("2 such boards were left unsaved. This is what was set up for number 2");
    desk.press(&["It is number 1", "Yes, save it"]);
    assert_eq!([desk.mark(0), desk.mark(1)], [31, 20]);
}

#[test]
fn an_unsaved_calibration_outlasts_another_board_that_has_the_same() {
    let twin = PretendBoard::calibrated(Edition::UnoWalls, 31);
    let mut desk = Desk::new("", [PretendBoard::calibrated(Edition::UnoWalls, 20), twin]);
    desk.connect_and_wait();
    desk.calibrate(31);
    for board in [1, 0] {
        desk.swap_for(board);
        desk.connect_and_wait();
    }
    desk.press(&["Yes, save it"]);
    assert_eq!(desk.mark(0), 31);
}

#[test]
fn a_question_tells_two_changed_games_apart() {
    let mut desk = Desk::new("edition=uno-walls&speed=400&walls=tunnel", [calibrated()]);
    desk.connect_and_wait();
    desk.press(&["Put this game on my board"]);
    desk.sees("They differ in: Starting speed, walls.");
}
