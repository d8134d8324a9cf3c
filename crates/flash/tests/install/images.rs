use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use snakewire_flash::{Board, Image, ImageError};
use snakewire_link::{Hello, Settings};

use crate::samples::{self, esp32_file, file, hello, hex, image, settings};

const BOARDS: [Board; 3] = [Board::Uno, Board::Esp32, Board::UnoR4];

fn error(board: Board, file: &[u8]) -> Option<ImageError> {
    Image::parse(board, file).err()
}

#[test]
fn settings_can_be_read_back_from_the_image() {
    for board in BOARDS {
        let image = image(board, 7);
        let block = &image.bytes()[Settings::locate(image.bytes()).unwrap()];
        assert_eq!(Settings::from_bytes(block, Board::Uno), Some(settings(7)));
    }
}

#[test]
fn an_esp32_image_is_still_sound_after_patching_and_any_damage_is_noticed() {
    let mut bytes = image(Board::Esp32, 7).bytes().to_vec();
    assert_eq!(error(Board::Esp32, &bytes), None);
    bytes[500] ^= 1;
    assert_eq!(error(Board::Esp32, &bytes), Some(ImageError::Damaged));
}

#[test]
fn an_image_knows_only_its_own_build() {
    for board in BOARDS {
        let image = image(board, 1);
        assert_eq!(
            BOARDS.map(|other| image.is_build_of(&hello(other))),
            BOARDS.map(|other| other == board)
        );
        for build in [*b"4321\0\0\0\0", [0; 8], [0xFF; 8]] {
            assert!(!image.is_build_of(&Hello { build, ..hello(board) }));
        }
    }
}

#[test]
fn each_board_refuses_the_others_files_and_a_web_page() {
    for board in BOARDS {
        let others = BOARDS.into_iter().filter(|other| *other != board).map(file);
        for file in others.chain([Vec::new(), b"<!doctype html><title>404</title>".to_vec()]) {
            assert_eq!(error(board, &file), Some(ImageError::Damaged));
        }
    }
}

#[test]
fn one_byte_too_many_is_refused() {
    let uno = |last| hex(&[(0, &[0x33, 0xC0]), (1024, &Settings::BLANK), (last, &[1])]);
    assert_eq!(
        [30_719, 30_720].map(|last| error(Board::Uno, &uno(last))),
        [None, Some(ImageError::TooLarge)]
    );
    let upper_bank = [b":020000040001F9\n", &file(Board::Uno)[..]].concat();
    assert_eq!(error(Board::Uno, &upper_bank), Some(ImageError::TooLarge));
    assert_eq!(error(Board::Esp32, &esp32_file(32_784, 6000)), Some(ImageError::TooLarge));

    let mut r4 = file(Board::UnoR4);
    r4.resize(245_760, 0);
    assert_eq!(error(Board::UnoR4, &r4), None);
    r4.push(0);
    assert_eq!(error(Board::UnoR4, &r4), Some(ImageError::TooLarge));
}

#[test]
fn a_hex_file_may_have_either_line_ending_but_must_be_whole() {
    let text = String::from_utf8(file(Board::Uno)).unwrap();
    assert_eq!(error(Board::Uno, text.replace('\n', "\r\n").as_bytes()), None);
    for damaged in [text.replace(":00000001FF", ""), text.replacen("33C0", "34C0", 1)] {
        assert_eq!(error(Board::Uno, damaged.as_bytes()), Some(ImageError::Damaged));
    }
    let overlapping = hex(&[(0, &[1; 32]), (16, &[2]), (1024, &Settings::BLANK)]);
    assert_eq!(error(Board::Uno, &overlapping), Some(ImageError::Damaged));
    assert_eq!(error(Board::Uno, &hex(&[(0, &samples::code(500))])), Some(ImageError::Damaged));
}

#[test]
fn a_download_is_a_file_of_the_same_image_with_its_settings() {
    for board in BOARDS {
        let image = image(board, 7);
        assert_ne!(image.to_file(), file(board));
        assert_eq!(Image::parse(board, &image.to_file()).unwrap().bytes(), image.bytes());
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn damaged_esp32_headers_are_refused(at in prop::sample::select(vec![0, 1, 12, 23, 28, 29, 30, 31]), flip in 1..=255u8, length in 0..13_008usize) {
        let mut file = file(Board::Esp32);
        prop_assert_eq!(error(Board::Esp32, &file[..length]), Some(ImageError::Damaged));
        file[at] ^= flip;
        prop_assert_eq!(error(Board::Esp32, &file), Some(ImageError::Damaged));
    }
}
