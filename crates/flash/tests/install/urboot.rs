//! Installing through MiniCore's boot loader.

use snakewire_flash::{Board, Error, Help, Progress};
use snakewire_link::Settings;

use crate::cable::{Cable, Fault};
use crate::faults::Flashable;
use crate::models::uno::{Loader, Uno};
use crate::samples::{hello, image};
use crate::uno::refusal;

const VECTOR_AT: usize = 0x7FFB;
const VERSION_AT: usize = 0x7FFF;

#[test]
fn the_reset_vector_leads_to_the_boot_loader_and_its_spare_vector_to_the_program() {
    let mut cable = Cable::to(Uno::minicore());
    cable.install(&image(Board::Uno, 1), None).unwrap();
    assert!(!cable.progress.contains(&Progress::Waiting(Help::PressReset)));
    let update = cable.install(&image(Board::Uno, 2), Some(&hello(Board::Uno))).unwrap();
    assert_eq!(update.bytes_written, Settings::BYTES.next_multiple_of(128));

    let mut expected = image(Board::Uno, 2).bytes().to_vec();
    expected[..4].copy_from_slice(b"\x3F\xCFur");
    expected[100..104].copy_from_slice(&[0x0C, 0x94, 0x34, 0x00]);
    assert!(cable.board.flash.starts_with(&expected));
}

#[test]
fn a_build_that_the_fuses_start_gets_the_image_as_it_is() {
    let mut cable = Cable::to(Uno::minicore());
    cable.board.flash[VECTOR_AT] = 0;
    cable.install(&image(Board::Uno, 1), None).unwrap();
    assert!(cable.board.holds(&image(Board::Uno, 1)));
}

#[test]
fn no_interruption_cuts_the_boot_loader_off_or_lets_half_an_image_run() {
    let mut clean = Cable::to(Uno::minicore());
    clean.install(&image(Board::Uno, 1), None).unwrap();
    for step in 0..clean.steps {
        let mut cable = Cable::to(Uno::minicore());
        cable.fault = Some((step, Fault::Unplug));
        cable.install(&image(Board::Uno, 1), None).unwrap_err();
        let is_whole =
            [&clean.board, &Uno::minicore()].iter().any(|it| it.flash == cable.board.flash);
        assert!(cable.board.can_reach_loader() && (is_whole || cable.board.is_parked()), "{step}");
        cable.install(&image(Board::Uno, 1), None).unwrap();
    }
}

#[test]
fn builds_that_cannot_be_used_safely_are_named_at_once() {
    let changes: [fn(&mut Uno); 4] = [
        |uno| uno.flash[VECTOR_AT] = 18,
        |uno| uno.flash[VERSION_AT] = 0o74,
        // It cannot read, and it does not erase before it writes.
        |uno| uno.loader = Loader::Urboot([0x80, 0x77]),
        |uno| uno.loader = Loader::Urboot([0xE0, 0x77]),
    ];
    for change in changes {
        let mut uno = Uno::minicore();
        change(&mut uno);
        assert!(refusal(uno, &image(Board::Uno, 1)).to_string().contains("urboot"));
    }
}

#[test]
fn its_two_bytes_name_another_chip() {
    let mut uno = Uno::minicore();
    uno.loader = Loader::Urboot([0xA0, 0x65]);
    assert_eq!(refusal(uno, &image(Board::Uno, 1)), Error::WrongBoard(Some("ATmega168P")));
}

#[test]
fn a_slow_clock_behind_it_is_heard_afterwards() {
    let mut cable = Cable::to(Uno::minicore());
    cable.board.firmware_baud = 57_600;
    let failure = cable.install(&image(Board::Uno, 1), None).unwrap_err();
    assert_eq!((failure.error, failure.board_changed), (Error::WrongClock(8), true));
}
