//! A 128x64 OLED with an SSD1306 or an SH1106, using only what both understand.
//!
//! There is no copy of the picture here, which would take half of an Uno's RAM. After a fault,
//! [`PanelDriver::maintain`] asks for it to be drawn again.

use embedded_hal::i2c::Operation;
use snakewire_engine::{Millis, OLED_BYTES};
use snakewire_link::{Displays, Panel, PanelSetup};

use super::{PanelDriver, has_passed};
use crate::i2c::Bus;

/// A module answers at this address or, with its jumper moved, at the next.
const ADDRESS: u8 = 0x3C;
/// How often to look for a missing panel, and to check on one that is there.
const CHECK_MS: u8 = 100;

// Control bytes, which say what follows.
const COMMANDS: u8 = 0x00;
const ONE_COMMAND: u8 = 0x80;
const PIXELS: u8 = 0x40;

// Commands, from the SSD1306 data sheet's table 9-1.
const COLUMN_LOW: u8 = 0x00;
const COLUMN_HIGH: u8 = 0x10;
const CONTRAST: u8 = 0x81;
const DISPLAY_OFF: u8 = 0xAE;
const DISPLAY_ON: u8 = 0xAF;
const PAGE: u8 = 0xB0;
const NOTHING: u8 = 0xE3;
/// In the status byte.
const IS_OFF: u8 = 0x40;

#[rustfmt::skip]
const START_UP: [u8; 26] = [
    COMMANDS,
    NOTHING, NOTHING, // for any command that a reset cut short to swallow
    DISPLAY_OFF,
    0xD5, 0x80,       // the usual clock
    0xA8, 0x3F,       // 64 rows,
    0xD3, 0x00, 0x40, // not shifted,
    0xDA, 0x12,       // wired alternately to the two sides
    0x8D, 0x14,       // charge pump on
    0x20, 0x02,       // page addressing, which is all that an SH1106 has
    0xA1, 0xC8,       // pins at the top
    0xD9, 0xF1,       // pre-charge time
    0xDB, 0x40,       // level of an unselected row
    0x2E,             // no scrolling
    0xA4, 0xA6,       // show the memory, not inverted
];

/// An OLED at either address, which may come and go.
pub struct Oled<B> {
    bus: B,
    /// Where the panel answers, while it does.
    address: Option<u8>,
    /// The set-up, while the game is on this panel.
    setup: Option<PanelSetup>,
    /// The panel stays off until its memory, which starts as junk, has been covered.
    undrawn_bytes: u16,
    /// Its status has said that it is on. Not every controller gives a status.
    seen_on: bool,
    /// The page last written, which need not be named again.
    page: Option<u8>,
    check_due: bool,
    checked_at: u16,
}

impl<B: Bus> Oled<B> {
    /// An OLED on `bus`, to be found by probing.
    pub const fn new(bus: B) -> Self {
        Self {
            bus,
            address: None,
            setup: None,
            undrawn_bytes: OLED_BYTES as u16,
            seen_on: false,
            page: None,
            check_due: true,
            checked_at: 0,
        }
    }

    /// Any fault makes the panel count as missing, until a probe finds it again.
    #[inline(never)]
    fn send(&mut self, head: &[u8], pixels: &[u8]) {
        let parts = &mut [Operation::Write(head), Operation::Write(pixels)];
        if self.address.is_some_and(|address| self.bus.transaction(address, parts).is_err()) {
            (self.address, self.check_due) = (None, true);
        }
    }

    fn probe(&mut self) {
        self.bus.recover();
        (self.undrawn_bytes, self.seen_on) = (OLED_BYTES as u16, false);
        for address in ADDRESS..ADDRESS + 2 {
            if self.address.is_none() {
                self.address = Some(address);
                self.send(&START_UP, &[]);
            }
        }
    }

    /// Switches the panel on or off, as it should be now.
    #[inline(never)]
    fn switch(&mut self) {
        let power = if self.undrawn_bytes == 0 { DISPLAY_ON } else { DISPLAY_OFF };
        let contrast = self.setup.map_or(0, |setup| setup.brightness << 4 | 0x0F);
        self.seen_on &= power == DISPLAY_ON;
        self.send(&[COMMANDS, CONTRAST, contrast, power], &[]);
    }

    /// A loose wire can cut a panel's power so briefly that no write fails. It wakes up off.
    /// Clones' status bytes differ, so one "off" is not believed.
    fn check(&mut self) {
        if (0..2u8).any(|_| self.says_on()) {
            self.seen_on = true;
        } else if self.seen_on {
            self.address = None;
        }
    }

    fn says_on(&mut self) -> bool {
        // After pixels, an SH1106 would answer with its memory.
        self.send(&[COMMANDS], &[]);
        let mut status = [0];
        self.address.is_some_and(|address| self.bus.read(address, &mut status).is_ok())
            && status[0] & IS_OFF == 0
    }
}

impl<B: Bus> PanelDriver for Oled<B> {
    fn kinds(&self) -> Displays {
        Displays { oled: true, oled_found: self.address.is_some(), ..Displays::default() }
    }

    fn set_up(&mut self, setup: PanelSetup) {
        self.setup = (setup.panel == Panel::Oled).then_some(setup);
        if self.setup.is_none() {
            self.undrawn_bytes = OLED_BYTES as u16;
        }
        self.switch();
    }

    fn write_oled(&mut self, page: u8, column: u8, pixels: &[u8]) {
        let Some(setup) = self.setup else { return };
        let column = column + setup.column_offset;
        let (page, low, high) =
            (PAGE | page, COLUMN_LOW | (column % 16), COLUMN_HIGH | (column / 16));
        let head = [ONE_COMMAND, page, ONE_COMMAND, low, ONE_COMMAND, high, PIXELS];
        let same_page = self.page.replace(page) == Some(page);
        self.send(if same_page { &head[2..] } else { &head }, pixels);
        if self.undrawn_bytes > 0 {
            self.undrawn_bytes = self.undrawn_bytes.saturating_sub(pixels.len() as u16);
            if self.undrawn_bytes == 0 {
                self.switch();
                self.check_due = true;
            }
        }
    }

    fn maintain(&mut self, now: Millis) -> bool {
        if !(has_passed(CHECK_MS, &mut self.checked_at, now) || self.check_due) {
            return false;
        }
        self.check();
        let was_missing = self.address.is_none();
        if was_missing {
            self.probe();
        }
        (self.check_due, self.page) = (false, None);
        was_missing && self.address.is_some()
    }
}
