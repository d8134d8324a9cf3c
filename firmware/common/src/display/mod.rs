//! The panels that a board can have. A matrix and an OLED together are a display too.

mod max7219;
mod oled;
mod scanned;

pub use max7219::{ChainPins, Max7219};
pub use oled::Oled;
pub use scanned::{Leds, ScannedMatrix};

use snakewire_engine::Millis;
use snakewire_link::{Displays, PanelSetup};

/// Drives a board's panels. Whatever is meant for a panel that it lacks is ignored.
pub trait PanelDriver {
    /// Which panels it can drive, and whether an OLED is answering.
    fn kinds(&self) -> Displays;

    /// Chooses a panel, all of which must then be drawn. Any other goes dark.
    fn set_up(&mut self, setup: PanelSetup);

    /// Changes a byte of the matrix, unseen until [`PanelDriver::show_matrix`].
    fn set_matrix_byte(&mut self, _index: u8, _byte: u8) {}

    /// Shows all the changed bytes at once.
    fn show_matrix(&mut self) {}

    /// Writes neighbouring columns of one page of the OLED.
    fn write_oled(&mut self, _page: u8, _column: u8, _pixels: &[u8]) {}

    /// Looks after the panels; call it every millisecond or so. Returns true if one has lost its
    /// picture and must be drawn again.
    fn maintain(&mut self, _now: Millis) -> bool {
        false
    }
}

impl<P: ChainPins, B: crate::Bus> PanelDriver for (Max7219<P>, Oled<B>) {
    fn kinds(&self) -> Displays {
        Displays { max7219: true, ..self.1.kinds() }
    }

    fn set_up(&mut self, setup: PanelSetup) {
        self.0.set_up(setup);
        self.1.set_up(setup);
    }

    fn set_matrix_byte(&mut self, index: u8, byte: u8) {
        self.0.set_matrix_byte(index, byte);
    }

    fn show_matrix(&mut self) {
        self.0.show_matrix();
    }

    fn write_oled(&mut self, page: u8, column: u8, pixels: &[u8]) {
        self.1.write_oled(page, column, pixels);
    }

    fn maintain(&mut self, now: Millis) -> bool {
        self.0.maintain(now) | self.1.maintain(now)
    }
}

/// Whether `period` milliseconds have passed since `since`, which then starts again.
fn has_passed(period: u8, since: &mut u16, now: Millis) -> bool {
    // The low half of the clock is enough, and smaller on an AVR.
    let passed = (now as u16).wrapping_sub(*since) >= period.into();
    if passed {
        *since = now as u16;
    }
    passed
}
