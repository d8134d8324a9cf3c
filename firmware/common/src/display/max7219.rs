//! One to four chained MAX7219 modules.
//!
//! Nothing can be read back from these chips, not even how many there are. So every write is
//! made for four: the words for missing modules fall off the end of the chain.

use snakewire_engine::Millis;
use snakewire_link::{Displays, Panel, PanelSetup};

use super::{PanelDriver, has_passed};

const MODULES: usize = Panel::MAX_MODULES as usize;
/// One register is rewritten this often, so that any glitch heals in an eighth of a second.
const REFRESH_MS: u8 = 8;

// Registers, as the data sheet's table 2 has them. 1 to 8 are the digits.
const DECODE_MODE: u8 = 0x09;
const INTENSITY: u8 = 0x0A;
const SCAN_LIMIT: u8 = 0x0B;
const SHUTDOWN: u8 = 0x0C;
const DISPLAY_TEST: u8 = 0x0F;

/// The chain's three pins.
pub trait ChainPins {
    /// Pulls CS low.
    fn begin(&mut self);
    /// Clocks out one module's word: the register and then its value, highest bit first.
    fn shift(&mut self, register: u8, value: u8);
    /// Raises CS.
    fn latch(&mut self);
}

/// A chain of 8x8 modules.
pub struct Max7219<P> {
    pins: P,
    /// One bit for each row that has changed since it was written.
    changed_rows: u8,
    /// How many modules are in use; 0 while the game is on another panel.
    modules: u8,
    brightness: u8,
    refreshed: u8,
    refreshed_at: u16,
    /// Each row of every module, nearest module first.
    rows: [[u8; MODULES]; 8],
}

impl<P: ChainPins> Max7219<P> {
    /// A chain on `pins`. [`PanelDriver::set_up`] clears whatever a reset left in it.
    pub fn new(pins: P) -> Self {
        let rows = [[0; MODULES]; 8];
        Self {
            pins,
            changed_rows: 0,
            modules: 0,
            brightness: 0,
            refreshed: 0,
            refreshed_at: 0,
            rows,
        }
    }

    /// Writes what a register should hold to every module.
    fn write(&mut self, register: u8) {
        let value = match register {
            1..=8 => return send(&mut self.pins, register, &self.rows[usize::from(register - 1)]),
            INTENSITY => self.brightness,
            SCAN_LIMIT => 7,
            SHUTDOWN => u8::from(self.modules > 0),
            DECODE_MODE | DISPLAY_TEST => 0,
            _ => return,
        };
        send(&mut self.pins, register, &[value; MODULES]);
    }
}

#[inline(never)]
fn send(pins: &mut impl ChainPins, register: u8, &[first, second, third, fourth]: &[u8; MODULES]) {
    pins.begin();
    // The first word sent ends up farthest away.
    pins.shift(register, fourth);
    pins.shift(register, third);
    pins.shift(register, second);
    pins.shift(register, first);
    pins.latch();
}

impl<P: ChainPins> PanelDriver for Max7219<P> {
    fn kinds(&self) -> Displays {
        Displays { max7219: true, ..Displays::default() }
    }

    fn set_up(&mut self, setup: PanelSetup) {
        let modules = if let Panel::Max7219 { modules } = setup.panel { modules } else { 0 };
        if modules != self.modules {
            self.rows = [[0; MODULES]; 8];
        }
        (self.modules, self.brightness) = (modules, setup.brightness);
        // Test mode goes off first, and the LEDs come on last.
        self.write(DISPLAY_TEST);
        for register in 1..SHUTDOWN + 1 {
            self.write(register);
        }
    }

    fn set_matrix_byte(&mut self, index: u8, byte: u8) {
        let (module, row) = (index / 8, index % 8);
        if let Some(old) = self.rows[usize::from(row)].get_mut(usize::from(module))
            && module < self.modules
            && core::mem::replace(old, byte) != byte
        {
            self.changed_rows |= 1 << row;
        }
    }

    fn show_matrix(&mut self) {
        let mut changed = core::mem::take(&mut self.changed_rows);
        for (register, row) in (1..).zip(&self.rows) {
            if changed & 1 != 0 {
                send(&mut self.pins, register, row);
            }
            changed >>= 1;
        }
    }

    fn maintain(&mut self, now: Millis) -> bool {
        if has_passed(REFRESH_MS, &mut self.refreshed_at, now) {
            self.refreshed = (self.refreshed + 1) % 16;
            self.write(self.refreshed);
        }
        false
    }
}
