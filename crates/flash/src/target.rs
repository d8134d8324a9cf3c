//! What an install needs to know of each board.

use crate::{Board, esp32, uno};

/// The form that a board's firmware comes in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    IntelHex,
    /// Segments and a checksum, which the ESP32's ROM copies into RAM.
    Esp32,
    /// The flash byte for byte, opening with an ARM processor's vectors.
    CortexM,
}

/// A board as something to install on.
#[derive(Debug)]
pub struct Target {
    /// The command that installs the downloaded image, with `PORT` for the port's name.
    pub command: &'static str,
    /// The largest image that fits, in bytes.
    pub capacity: usize,
    pub(crate) format: Format,
    /// Whether it is never found behind a common USB chip.
    pub(crate) has_own_usb_id: bool,
    /// What to check when its boot loader fails part of the way.
    pub(crate) wiring_tip: Option<&'static str>,
    /// What to try when it holds the image and says nothing.
    pub(crate) silence_tip: &'static str,
}

const UNO: Target = Target {
    command: "avrdude -c arduino -p m328p -P PORT -b 115200 -D -U flash:w:uno.hex:i",
    capacity: uno::OLD_LOADER_START,
    format: Format::IntelHex,
    has_own_usb_id: false,
    wiring_tip: Some("Take any wires off pins D0 and D1."),
    silence_tip: "If it stays silent, it may have an LGT8F328P chip, or a clock other than \
        16 MHz. Use the Arduino sketch on such a board.",
};

const ESP32: Target = Target {
    command: "esptool --chip esp32 --port PORT write-flash 0x1000 esp32.bin",
    capacity: esp32::IMAGE_END - esp32::IMAGE_START,
    format: Format::Esp32,
    has_own_usb_id: false,
    wiring_tip: Some("Take any wires off pins 6 to 12."),
    silence_tip: "Let go of BOOT, take any wires off pins 0, 2 and 12, and press EN.",
};

const UNO_R4: Target = Target {
    command: "bossac --port=PORT -U -e -w uno-r4.bin -R",
    capacity: 245_760,
    format: Format::CortexM,
    has_own_usb_id: true,
    wiring_tip: None,
    silence_tip: "If the light marked L fades in and out, press RESET once.",
};

impl Target {
    /// The facts about `board`.
    pub const fn of(board: Board) -> &'static Self {
        match board {
            Board::Uno => &UNO,
            Board::Esp32 => &ESP32,
            Board::UnoR4 => &UNO_R4,
        }
    }
}
