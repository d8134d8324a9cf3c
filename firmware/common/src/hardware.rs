//! What the device loop needs from a board: a clock, a UART and a few pins.

use snakewire_engine::Millis;
use snakewire_link::{Block, Board};

/// Which contacts are closed right now, bounce and all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Contacts {
    /// The switch under the stick.
    pub switch: bool,
    /// Buttons A to D: on the ESP32, pins 14, 25, 27 and 33.
    pub buttons: [bool; 4],
}

/// A board's clock, UART, inputs and buzzer. No method may wait for long.
///
/// Each pass of the loop reads the clock, and then the UART up to the end of one packet. It
/// reads the inputs only when the clock has moved on.
pub trait Hardware {
    /// What the board calls itself.
    const BOARD: Board;
    /// The build ID, in hexadecimal, as `cargo xtask firmware` sets `SNAKEWIRE_BUILD_ID`.
    const BUILD_ID: &'static str;
    /// How many received bytes the board can hold while the loop is busy with the display.
    const RECEIVE_BUFFER: u8;
    /// The highest reading that [`Hardware::stick`] can give.
    const STICK_MAX: u16;

    /// Milliseconds since power-on. The count may skip, and wraps round.
    fn millis(&mut self) -> Millis;

    /// Called when the loop has nothing to do. It may sleep until the next byte or millisecond.
    fn idle(&mut self) {}

    /// The oldest byte received and not yet read.
    fn read_byte(&mut self) -> Option<u8>;

    /// Starts sending a byte, or returns false if the UART has no room for it yet.
    fn try_write_byte(&mut self, byte: u8) -> bool;

    /// The stick's raw x and y readings.
    fn stick(&mut self) -> [u16; 2];

    /// The switch and the buttons. The loop debounces them.
    fn contacts(&mut self) -> Contacts;

    /// Sounds the buzzer until the next call; 0 silences it. The loop times the notes.
    fn set_buzzer(&mut self, _hz: u16) {}

    /// Something that differs from one power-on to the next, to seed the food. Called once.
    fn noise(&mut self) -> u32;

    /// A byte of the settings block, which is built as [`BLANK_SETTINGS`](crate::BLANK_SETTINGS).
    /// Read it volatile: the flasher patches it after linking.
    fn settings_byte(&self, index: usize) -> u8;

    /// The installed image, from which the loop works out a checksum. A board whose boot
    /// loader can verify an install quickly leaves this empty.
    fn image() -> impl Iterator<Item = u8> {
        core::iter::empty()
    }
}

/// The settings block as it is stored, sound or not.
pub(crate) fn settings_block(board: &impl Hardware) -> Block<impl Fn(u8) -> u8> {
    Block(|index: u8| board.settings_byte(index.into()))
}
