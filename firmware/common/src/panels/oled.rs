//! A 128x64 or 128x32 OLED with an SSD1306 or an SH1106, using only what both understand.
//!
//! There is no copy of the picture here, which would take half of an Uno's RAM. After a fault,
//! [`Oled::maintain`] asks for it to be drawn again.

use snakewire_engine::OLED_BYTES;
use snakewire_link::PanelSetup;

use super::{has_passed, i2c};
use crate::hardware::Hardware;
use crate::peripherals::Peripherals;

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
const LAST_ROW: u8 = 0xA8;
const DISPLAY_OFF: u8 = 0xAE;
const DISPLAY_ON: u8 = 0xAF;
const PAGE: u8 = 0xB0;
const ROW_WIRING: u8 = 0xDA;
const NOTHING: u8 = 0xE3;
/// In the status byte.
const IS_OFF: u8 = 0x40;

#[rustfmt::skip]
const START_UP: [u8; 21] = [
    NOTHING, NOTHING, // for any command that a reset cut short to swallow
    DISPLAY_OFF,
    0xD5, 0x80,       // the usual clock
    0xD3, 0x00, 0x40, // rows not shifted
    0x8D, 0x14,       // charge pump on
    0x20, 0x02,       // page addressing, which is all that an SH1106 has
    0xA1, 0xC8,       // pins at the top
    0xD9, 0xF1,       // pre-charge time
    0xDB, 0x40,       // level of an unselected row
    0x2E,             // no scrolling
    0xA4, 0xA6,       // show the memory, not inverted
];

/// An OLED at either address, which may come and go.
pub(crate) struct Oled {
    /// Where the panel answers, while it does.
    address: Option<u8>,
    /// The set-up, while the game is on this panel.
    setup: Option<PanelSetup>,
    /// The panel stays off until its memory, which starts as junk, has been covered.
    drawn_bytes: u16,
    is_on: bool,
    /// Its status has said that it is on. Not every controller gives a status.
    seen_on: bool,
    /// The page last written, which need not be named again.
    page: Option<u8>,
    check_due: bool,
    checked_at: u16,
}

impl Oled {
    pub(super) const fn new() -> Self {
        Self {
            address: None,
            setup: None,
            drawn_bytes: 0,
            is_on: false,
            seen_on: false,
            page: None,
            check_due: true,
            checked_at: 0,
        }
    }

    pub(crate) const fn is_found(&self) -> bool {
        self.address.is_some()
    }

    /// The panel counts as missing, until a probe finds it again.
    pub(super) const fn lose(&mut self) {
        (self.address, self.check_due) = (None, true);
    }

    pub(super) fn set_up(
        &mut self,
        io: &mut Peripherals<impl Hardware>,
        setup: Option<PanelSetup>,
    ) {
        self.setup = setup;
        if setup.is_none() {
            (self.drawn_bytes, self.is_on) = (0, false);
        }
        self.configure(io);
    }

    /// Starts on neighbouring columns of one page. Give each to [`Oled::write_column`], and then
    /// call [`Oled::end_run`].
    #[inline(never)]
    pub(crate) fn begin_run(&mut self, io: &mut Peripherals<impl Hardware>, page: u8, column: u8) {
        let Some(setup) = self.setup else { return };
        let column = column + setup.column_offset;
        self.begin(io);
        if self.page.replace(page) != Some(page) {
            self.write_command(io, PAGE | page);
        }
        self.write_command(io, COLUMN_LOW | (column % 16));
        self.write_command(io, COLUMN_HIGH | (column / 16));
        self.write(io, PIXELS);
    }

    pub(crate) fn write_column(&mut self, io: &mut Peripherals<impl Hardware>, pixels: u8) {
        if self.setup.is_some() {
            self.write(io, pixels);
            self.drawn_bytes = self.drawn_bytes.wrapping_add(1);
        }
    }

    #[inline(never)]
    pub(crate) fn end_run(&mut self, io: &mut Peripherals<impl Hardware>) {
        if self.setup.is_some() {
            self.end(io);
            let all = if io.displays.short_oled { OLED_BYTES / 2 } else { OLED_BYTES };
            if !self.is_on && usize::from(self.drawn_bytes) >= all {
                (self.is_on, self.check_due) = (true, true);
                self.configure(io);
            }
        }
    }

    /// Returns true if the panel has just been found, and so must be drawn.
    pub(super) fn maintain(&mut self, io: &mut Peripherals<impl Hardware>) -> bool {
        let is_due = has_passed(CHECK_MS, &mut self.checked_at, io.now) || self.check_due;
        if !(is_due && io.displays.oled) {
            return false;
        }
        self.check(io);
        let was_missing = !self.is_found();
        if was_missing {
            self.probe(io);
        }
        (self.check_due, self.page) = (false, None);
        was_missing && self.is_found()
    }

    fn probe(&mut self, io: &mut Peripherals<impl Hardware>) {
        i2c::free_bus(io);
        (self.drawn_bytes, self.is_on, self.seen_on) = (0, false, false);
        for address in ADDRESS..ADDRESS + 2 {
            if !self.is_found() {
                self.address = Some(address);
                self.send_commands(io, &START_UP);
            }
        }
    }

    /// Sends the panel's size and brightness, and switches it on or off as it should be now.
    #[inline(never)]
    fn configure(&mut self, io: &mut Peripherals<impl Hardware>) {
        // A tall panel's rows are wired to its two sides by turns, and a short one's in order.
        let (last_row, rows) = if io.displays.short_oled { (31, 0x02) } else { (63, 0x12) };
        let contrast = self.setup.map_or(0, |setup| setup.brightness << 4 | 0x0F);
        let power = if self.is_on { DISPLAY_ON } else { DISPLAY_OFF };
        self.seen_on &= self.is_on;
        self.send_commands(io, &[LAST_ROW, last_row, ROW_WIRING, rows, CONTRAST, contrast, power]);
    }

    /// A loose wire can cut a panel's power so briefly that no write fails. It wakes up off.
    /// Clones' status bytes differ, so one "off" is not believed.
    fn check(&mut self, io: &mut Peripherals<impl Hardware>) {
        if self.says_on(io) || self.says_on(io) {
            self.seen_on = true;
        } else if self.seen_on {
            self.lose();
        }
    }

    #[inline(never)]
    fn says_on(&mut self, io: &mut Peripherals<impl Hardware>) -> bool {
        // After pixels, an SH1106 would answer with its memory.
        self.send_commands(io, &[]);
        let Some(address) = self.address else { return false };
        let is_on =
            i2c::start(io) && i2c::write(io, address << 1 | 1) && i2c::read(io) & IS_OFF == 0;
        i2c::stop(io);
        is_on
    }

    #[inline(never)]
    fn send_commands(&mut self, io: &mut Peripherals<impl Hardware>, commands: &[u8]) {
        self.begin(io);
        self.write(io, COMMANDS);
        commands.iter().for_each(|&byte| self.write(io, byte));
        self.end(io);
    }

    #[inline(never)]
    fn write_command(&mut self, io: &mut Peripherals<impl Hardware>, command: u8) {
        self.write(io, ONE_COMMAND);
        self.write(io, command);
    }

    // These three make a transfer. After a fault they do nothing, since the panel is then missing.
    #[inline(never)]
    fn begin(&mut self, io: &mut Peripherals<impl Hardware>) {
        match self.address {
            Some(address) if i2c::start(io) => self.write(io, address << 1),
            Some(_) => self.give_up(io),
            None => {}
        }
    }

    #[inline(never)]
    fn write(&mut self, io: &mut Peripherals<impl Hardware>, byte: u8) {
        if self.is_found() && !i2c::write(io, byte) {
            self.give_up(io);
        }
    }

    fn end(&self, io: &mut Peripherals<impl Hardware>) {
        if self.is_found() {
            i2c::stop(io);
        }
    }

    fn give_up(&mut self, io: &mut Peripherals<impl Hardware>) {
        self.lose();
        i2c::stop(io);
    }
}
