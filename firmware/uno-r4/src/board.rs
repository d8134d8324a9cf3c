//! The board as the device loop sees it.

use crate::{serial, stick, stick::Stick, switch::Switch, tick};
use snakewire_firmware::{BLANK_SETTINGS, Board, Contacts, Hardware, Millis, SETTINGS_BYTES};

#[used]
#[unsafe(link_section = ".settings")]
static SETTINGS: [u8; SETTINGS_BYTES] = BLANK_SETTINGS;

// Both come from memory.x.
unsafe extern "C" {
    static image_start: u8;
    static image_end: u8;
}

/// An UNO R4 WiFi with a stick.
pub struct UnoR4 {
    stick: Stick,
    switch: Switch,
    last_millis: u32,
}

impl UnoR4 {
    /// Sets up the inputs.
    pub fn new() -> Self {
        Self { stick: Stick::new(), switch: Switch::new(), last_millis: 0 }
    }
}

impl Hardware for UnoR4 {
    const BOARD: Board = Board::UnoR4;
    const BUILD_ID: &'static str = env!("SNAKEWIRE_BUILD_ID");
    const RECEIVE_BUFFER: u8 = serial::QUEUE_BYTES;
    const STICK_MAX: u16 = stick::MAX;

    fn millis(&mut self) -> Millis {
        self.last_millis = tick::millis();
        self.last_millis
    }

    fn idle(&mut self) {
        while tick::millis() == self.last_millis && !serial::has_received() {
            tick::sleep();
        }
    }

    fn read_byte(&mut self) -> Option<u8> {
        serial::read()
    }

    fn try_write_byte(&mut self, byte: u8) -> bool {
        serial::try_write(byte)
    }

    fn stick(&mut self) -> [u16; 2] {
        self.stick.read()
    }

    fn contacts(&mut self) -> Contacts {
        Contacts { switch: self.switch.is_pressed(), ..Contacts::default() }
    }

    fn noise(&mut self) -> u32 {
        self.stick.noise()
    }

    fn settings_byte(&self, index: usize) -> u8 {
        // SAFETY: the pointer comes from a reference.
        unsafe { core::ptr::read_volatile(&SETTINGS[index]) }
    }

    fn image() -> impl Iterator<Item = u8> {
        let (start, end) = (&raw const image_start, &raw const image_end);
        // SAFETY: this is flash, which nothing writes while the firmware runs.
        unsafe { core::slice::from_raw_parts(start, end.addr() - start.addr()) }.iter().copied()
    }
}
