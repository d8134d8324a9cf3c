//! The settings block.

use snakewire_engine::{Edition, Rules};
use snakewire_link::{
    Board, Buttons, DisplaySettings, InputSettings, Orientation, Panel, PatchError, Prefer,
    Settings, Stick,
};

use crate::rig::{MATRIX_UNO, OLED_UNO, R4};

fn unusual() -> Settings {
    Settings {
        rules: Rules::of(Edition::UnoWalls),
        seed: Some(0x0102_0304),
        inputs: InputSettings {
            stick: Stick::AfterPress,
            buttons: Buttons::Four,
            swap_axes: true,
            invert_x: false,
            invert_y: true,
            dead_zone: 30,
        },
        display: DisplaySettings {
            prefer: Prefer::Matrix,
            orientation: Orientation::from_index(5),
            modules: 3,
            chain_reversed: true,
            oled_offset: 2,
            oled_rotated: false,
            matrix_brightness: 7,
            oled_brightness: 15,
        },
    }
}

/// Boards hold blocks like this one. If this test fails, the format needs a new number.
#[test]
fn format_1_never_changes() {
    let golden = concat!(
        "534e4b575345540001", // Marker and format
        "0201051e",           // Inputs
        "010503010200070f",   // Display
        "0104030201",         // Seed
        "040000000000002c0164000a000100050001000100000001000000000000000000010001004000",
        "00000000000053636f72653a0000000000000000000000000000000000", // Rules, then padding
        "b89e",
    );
    let hex: String = unusual().to_bytes().iter().map(|byte| format!("{byte:02x}")).collect();
    assert_eq!(hex, golden);
    assert_eq!(Settings::from_bytes(&unusual().to_bytes()), Some(unusual()));
}

#[test]
fn each_board_starts_with_its_tutorials_game() {
    for (board, edition, stick) in [
        (Board::Uno, Edition::UnoWrap, Stick::Fitted),
        (Board::Esp32, Edition::Classic, Stick::AfterPress),
        (Board::UnoR4, Edition::R4Matrix, Stick::Fitted),
    ] {
        let settings = Settings::load(&Settings::BLANK, board);
        assert_eq!((settings.rules, settings.inputs.stick), (Rules::of(edition), stick));
        assert_eq!(Settings::from_bytes(&settings.to_bytes()), Some(settings));
    }
}

#[test]
fn a_damaged_block_gives_the_defaults() {
    let defaults = Settings::default_for(Board::Uno);
    for bit in 0..8 * Settings::BYTES {
        let mut block = unusual().to_bytes();
        block[bit / 8] ^= 1 << (bit % 8);
        assert_eq!(Settings::load(&block, Board::Uno), defaults);
    }
    for block in [&[0xFF; Settings::BYTES][..], &[], &unusual().to_bytes()[1..]] {
        assert_eq!(Settings::load(block, Board::Uno), defaults);
    }
}

#[test]
fn patching_changes_only_the_one_block() {
    let mut image = [&[7; 100][..], &Settings::BLANK, &[9; 30]].concat();
    assert_eq!(unusual().patch(&mut image), Ok(100..196));
    assert_eq!(image, [&[7; 100][..], &unusual().to_bytes(), &[9; 30]].concat());
    assert_eq!(Settings::locate(&image), Ok(100..196));
    assert_eq!(Settings::locate(&image[..195]), Err(PatchError::NoBlock));
    assert_eq!(Settings::locate(&image.repeat(2)), Err(PatchError::SeveralBlocks));
}

#[test]
fn the_preferred_panel_is_used_where_the_board_has_a_choice() {
    let one = Panel::Max7219 { modules: 1 };
    for (prefer, hello, panel) in [
        (Prefer::Auto, MATRIX_UNO, one),
        (Prefer::Auto, OLED_UNO, Panel::Oled),
        (Prefer::Matrix, OLED_UNO, one),
        (Prefer::Oled, MATRIX_UNO, Panel::Oled),
        (Prefer::Oled, R4, Panel::BuiltIn),
    ] {
        let display = DisplaySettings { prefer, ..Settings::default_for(hello.firmware).display };
        assert_eq!(display.setup(hello.displays).panel, panel);
    }
}

#[test]
fn numbers_out_of_range_never_reach_a_driver() {
    let (modules, oled_offset, matrix_brightness) = (200, 200, 200);
    let display = DisplaySettings { modules, oled_offset, matrix_brightness, ..unusual().display };
    let setup = display.setup(MATRIX_UNO.displays);
    assert_eq!(setup.panel, Panel::Max7219 { modules: 4 });
    assert_eq!((setup.brightness, setup.column_offset), (15, 4));
}
