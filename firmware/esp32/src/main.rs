//! Snakewire for the classic ESP32.
//!
//! | Part | Pins |
//! |---|---|
//! | OLED | SDA 21, SCL 22 |
//! | Stick | X 35, Y 34, switch 32 |
//! | Buttons, each to ground | A 14, B 25, C 27, D 33 |
//! | Buzzer | 26 |
//!
//! The boot ROM loads this program in place of a boot loader, so the chip is nearly as reset left
//! it: one core, running at the crystal's speed. There are no interrupts.
//!
//! Each register sequence names its source. Those that begin `esp-idf` are under `components/` in
//! ESP-IDF 6.2, and those that begin `esp-hal` are under `esp-hal/src/`.
#![no_std]
#![no_main]

mod buzzer;
mod clock;
mod i2c;
mod pins;
mod stick;
mod system;
mod uart;

use snakewire_firmware::{BLANK_SETTINGS, SETTINGS_BYTES};
use snakewire_firmware::{Board, Contacts, Hardware, Millis, Oled, SoftI2c, capacity, run};

use clock::{Clock, Crystal};

#[unsafe(link_section = ".settings")]
#[used]
static SETTINGS: [u8; SETTINGS_BYTES] = BLANK_SETTINGS;

struct Esp32 {
    crystal: Crystal,
    clock: Clock,
}

impl Hardware for Esp32 {
    const BOARD: Board = Board::Esp32;
    const BUILD_ID: &'static str = env!("SNAKEWIRE_BUILD_ID");
    const RECEIVE_BUFFER: u8 = uart::FIFO_ROOM;
    const STICK_MAX: u16 = stick::MAX;

    fn millis(&mut self) -> Millis {
        self.clock.now(self.crystal)
    }

    fn read_byte(&mut self) -> Option<u8> {
        uart::read()
    }

    fn try_write_byte(&mut self, byte: u8) -> bool {
        uart::try_write(byte)
    }

    fn stick(&mut self) -> [u16; 2] {
        stick::read()
    }

    fn contacts(&mut self) -> Contacts {
        pins::contacts()
    }

    fn set_buzzer(&mut self, hz: u16) {
        buzzer::set(self.crystal, hz);
    }

    fn noise(&mut self) -> u32 {
        stick::noise()
    }

    fn settings_byte(&self, index: usize) -> u8 {
        // SAFETY: a reference is always fit to read.
        SETTINGS.get(index).map_or(0, |byte| unsafe { core::ptr::read_volatile(byte) })
    }
}

/// Called by `reset` in start.s.
#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    system::start_watchdog();
    let crystal = Crystal::from_estimate(uart::rom_estimate_hz());
    uart::start(crystal);
    pins::start();
    stick::start();
    buzzer::start(crystal);
    let oled = Oled::new(SoftI2c::new(i2c::Pins::start(crystal)));
    run(capacity::ESP32, Esp32 { crystal, clock: Clock::start() }, oled)
}
