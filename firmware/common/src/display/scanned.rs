//! A matrix that the board scans by itself, such as the UNO R4's.

use snakewire_engine::MATRIX_BYTES;
use snakewire_link::{Displays, Panel, PanelSetup};

use super::PanelDriver;

/// LEDs, eight high, that the board scans by itself.
pub trait Leds {
    /// How many columns there are: at most 32.
    const WIDTH: u8;
    /// Replaces the picture: `WIDTH` columns from the left, each with its top LED in bit 0.
    fn show(&mut self, columns: &[u8]);
}

/// A board's own LED matrix.
pub struct ScannedMatrix<L> {
    leds: L,
    columns: [u8; MATRIX_BYTES],
}

impl<L: Leds> ScannedMatrix<L> {
    /// A display on `leds`.
    pub const fn new(leds: L) -> Self {
        Self { leds, columns: [0; MATRIX_BYTES] }
    }
}

impl<L: Leds> PanelDriver for ScannedMatrix<L> {
    fn kinds(&self) -> Displays {
        Displays { built_in: true, ..Displays::default() }
    }

    fn set_up(&mut self, setup: PanelSetup) {
        if setup.panel != Panel::BuiltIn {
            self.columns.fill(0);
            self.show_matrix();
        }
    }

    fn set_matrix_byte(&mut self, index: u8, byte: u8) {
        if let Some(column) = self.columns.get_mut(usize::from(index)) {
            *column = byte;
        }
    }

    fn show_matrix(&mut self) {
        self.leds.show(&self.columns[..L::WIDTH.into()]);
    }
}
