//! What an installer needs to know of each board, and what a USB ID says about it.

use snakewire_link::Board;

use crate::{Error, esp32};

/// What `SerialPort.getInfo()` gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UsbId {
    /// `usbVendorId`
    pub vendor: u16,
    /// `usbProductId`
    pub product: u16,
}

/// What a USB ID says about the board behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    /// The ID belongs to this board.
    Known(Board),
    /// The ID belongs to a board with this name, which has no image.
    Unsupported(&'static str),
    /// The ID is only a USB chip's, found on Unos, Nanos and ESP32s alike. Ask the user.
    Unknown,
}

const ARDUINO: u16 = 0x2341;
const ARDUINO_ORG: u16 = 0x2A03;
const ESPRESSIF: u16 = 0x303A;
const RASPBERRY_PI: u16 = 0x2E8A;

impl UsbId {
    /// Source: `boards.txt` in ArduinoCore-avr and ArduinoCore-renesas.
    pub fn guess(self) -> Guess {
        match (self.vendor, self.product) {
            (ARDUINO | ARDUINO_ORG, product) => match product {
                0x0001 | 0x0043 | 0x0062 | 0x006A | 0x0243 => Guess::Known(Board::Uno),
                0x1002 | 0x006D => Guess::Known(Board::UnoR4),
                0x0069 | 0x0369 => Guess::Unsupported("UNO R4 Minima"),
                0x0074 | 0x0374 => Guess::Unsupported("Nano R4"),
                0x0010 | 0x0042 | 0x0210 | 0x0242 => Guess::Unsupported("Arduino Mega"),
                0x0036 | 0x8036 => Guess::Unsupported("Arduino Leonardo"),
                0x0037 | 0x8037 | 0x0237 | 0x8237 => Guess::Unsupported("Arduino Micro"),
                _ => Guess::Unknown,
            },
            // The serial port that is built into the newer chips. A classic ESP32 has none.
            (ESPRESSIF, 0x0002) => Guess::Unsupported("ESP32-S2"),
            (ESPRESSIF, 0x1001) => Guess::Unsupported("ESP32-C3, C6 or S3"),
            (RASPBERRY_PI, 0x0005 | 0x000A) => Guess::Unsupported("Raspberry Pi Pico"),
            _ => Guess::Unknown,
        }
    }
}

/// The command that installs the downloaded image, with `PORT` for the port's name.
///
/// An old Nano needs `-b 57600` instead. bossac must be the one that the Arduino IDE installs
/// with the R4's board package, and RESET must be pressed twice first.
pub fn install_command(board: Board) -> &'static str {
    match board {
        Board::Uno => "avrdude -c arduino -p m328p -P PORT -b 115200 -D -U flash:w:uno.hex:i",
        Board::Esp32 => "esptool --chip esp32 --port PORT write-flash 0x1000 esp32.bin",
        Board::UnoR4 => "bossac --port=PORT -U -e -w uno-r4.bin -R",
    }
}

/// The largest image that is safe on every board of this kind.
pub fn largest_image(board: Board) -> usize {
    match board {
        // An Uno has more, but nothing tells it from the clone with the least.
        Board::Uno => 29_696,
        Board::Esp32 => esp32::IMAGE_END - esp32::IMAGE_START,
        Board::UnoR4 => 245_760,
    }
}

/// Refuses a port that is known to lead to some other board.
pub(crate) fn check_usb_id(board: Board, id: Option<UsbId>) -> Result<(), Error> {
    let name = match id.map(UsbId::guess) {
        Some(Guess::Known(known)) if known == board => return Ok(()),
        Some(Guess::Known(Board::UnoR4)) => Some("UNO R4 WiFi"),
        Some(Guess::Known(_)) => Some("Arduino Uno"),
        Some(Guess::Unsupported(name)) => Some(name),
        // The R4's boot loader gives a Nano 33 BLE's name, so only its ID tells them apart.
        Some(Guess::Unknown) if board == Board::UnoR4 => None,
        Some(Guess::Unknown) | None => return Ok(()),
    };
    Err(Error::WrongBoard(name))
}
