//! One to four chained MAX7219 modules on any three pins or, with none, the board's own LEDs.
//!
//! Nothing can be read back from a MAX7219, not even how many there are. So every write is made
//! for four: the words for missing modules fall off the end of the chain.

use snakewire_engine::MATRIX_BYTES;
use snakewire_link::{Panel, PanelSetup, Role};

use super::has_passed;
use crate::hardware::Hardware;
use crate::peripherals::Peripherals;

/// One register is rewritten this often, so that any glitch heals in an eighth of a second.
const REFRESH_MS: u8 = 8;

// Registers, as the data sheet's table 2 has them. 1 to 8 are the digits.
const DECODE_MODE: u8 = 0x09;
const INTENSITY: u8 = 0x0A;
const SCAN_LIMIT: u8 = 0x0B;
const SHUTDOWN: u8 = 0x0C;
const DISPLAY_TEST: u8 = 0x0F;

pub(crate) struct Matrix {
    /// One bit for each row that has changed since it was written.
    changed_rows: u8,
    /// How many of `bytes` are in use; 0 while the game is on another panel.
    width: u8,
    brightness: u8,
    refreshed: u8,
    refreshed_at: u16,
    /// As [`Panel`] numbers them.
    bytes: [u8; MATRIX_BYTES],
}

impl Matrix {
    pub(super) const fn new() -> Self {
        let bytes = [0; MATRIX_BYTES];
        Self { changed_rows: 0, width: 0, brightness: 0, refreshed: 0, refreshed_at: 0, bytes }
    }

    /// This also clears whatever a reset left in the chain.
    pub(super) fn set_up(
        &mut self,
        io: &mut Peripherals<impl Hardware>,
        setup: Option<PanelSetup>,
    ) {
        let (width, brightness) = setup.map_or((0, 0), |it| (it.panel.width(), it.brightness));
        if width != self.width {
            self.bytes.fill(0);
        }
        (self.width, self.brightness) = (width, brightness);
        // Test mode goes off first, and the LEDs come on last.
        self.write(io, DISPLAY_TEST);
        for register in 1..SHUTDOWN + 1 {
            self.write(io, register);
        }
        self.show(io);
    }

    /// Changes a byte, unseen until [`Matrix::show`].
    #[inline(never)]
    pub(crate) fn set_byte(&mut self, index: u8, byte: u8) {
        if let Some(old) = self.bytes.get_mut(usize::from(index))
            && index < self.width
            && core::mem::replace(old, byte) != byte
        {
            self.changed_rows |= 1 << (index % 8);
        }
    }

    /// Shows all the changed bytes at once.
    #[inline(never)]
    pub(crate) fn show(&mut self, io: &mut Peripherals<impl Hardware>) {
        let columns = if io.displays.built_in { &self.bytes } else { &[0; MATRIX_BYTES] };
        io.hardware.show_built_in(&columns[..Panel::BuiltIn.bytes()]);
        let mut changed = core::mem::take(&mut self.changed_rows);
        for register in 1..9 {
            if changed & 1 != 0 {
                self.write(io, register);
            }
            changed >>= 1;
        }
    }

    pub(super) fn maintain(&mut self, io: &mut Peripherals<impl Hardware>) {
        if has_passed(REFRESH_MS, &mut self.refreshed_at, io.now) {
            self.refreshed = (self.refreshed + 1) % 16;
            self.write(io, self.refreshed);
        }
    }

    /// Writes what a register should hold to every module.
    #[inline(never)]
    fn write(&self, io: &mut Peripherals<impl Hardware>, register: u8) {
        let control = match register {
            _ if !io.displays.max7219 => return,
            1..=8 => None,
            INTENSITY => Some(self.brightness),
            SCAN_LIMIT => Some(7),
            SHUTDOWN => Some(u8::from(self.width > 0)),
            DECODE_MODE | DISPLAY_TEST => Some(0),
            _ => return,
        };
        io.hardware.write(io.line(Role::Cs), false);
        // The first word sent ends up farthest away.
        for rows in self.bytes.as_chunks::<8>().0.iter().rev() {
            let row = rows[usize::from(register.wrapping_sub(1) % 8)];
            shift(io, u16::from_be_bytes([register, control.unwrap_or(row)]));
        }
        io.hardware.write(io.line(Role::Cs), true);
    }
}

/// Clocks out one module's word, highest bit first.
#[inline(never)]
fn shift(io: &mut Peripherals<impl Hardware>, mut word: u16) {
    let (din, clk) = (io.line(Role::Din), io.line(Role::Clk));
    for _ in 0..16u8 {
        io.hardware.write(din, word & 0x8000 != 0);
        io.hardware.pulse(clk);
        word <<= 1;
    }
}
