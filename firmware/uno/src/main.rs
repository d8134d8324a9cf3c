//! Snakewire on an Uno or a Nano.
//!
//! | Part | Pins |
//! |---|---|
//! | MAX7219 modules, one to four | DIN D12, CLK D11, CS D10 |
//! | or an OLED | SDA A4, SCL A5 |
//! | Stick | X A0, Y A1, switch D2 |
//! | Passive buzzer | D8 |
//!
//! Comments cite the ATmega328P's data sheet.
#![no_std]
#![no_main]
#![feature(abi_avr_interrupt, asm_experimental_arch)]

mod buzzer;
mod clock;
mod matrix_pins;
mod restart;
mod ring;
mod stick;
mod twi;
mod uart;

use avr_device::atmega328p::Peripherals;
use avr_device::interrupt;
use snakewire_firmware::{
    BLANK_SETTINGS, Board, Contacts, Hardware, Max7219, Millis, Oled, SETTINGS_BYTES, capacity, run,
};

/// In flash, where settings.ld puts it. Only `lpm` can read it.
#[used]
#[unsafe(link_section = ".settings")]
static SETTINGS: [u8; SETTINGS_BYTES] = BLANK_SETTINGS;

/// The flash below the largest boot loader, in bytes.
const PROGRAM_FLASH: usize = 0x7800;

/// The chip's registers.
#[inline(always)]
fn chip() -> Peripherals {
    // SAFETY: each unit has one module, and ports are shared only by setting single bits. The
    // type holds no data; `steal` would do, but writes a flag each time, also in interrupts.
    unsafe { core::mem::zeroed() }
}

struct Uno {
    noise: u32,
    /// The time that the loop last read.
    now: Millis,
}

impl Hardware for Uno {
    const BOARD: Board = Board::Uno;
    const BUILD_ID: &'static str = env!("SNAKEWIRE_BUILD_ID");
    const RECEIVE_BUFFER: u8 = uart::Received::CAPACITY;
    const STICK_MAX: u16 = 1023;

    fn millis(&mut self) -> Millis {
        restart::postpone();
        self.now = clock::millis();
        self.now
    }

    fn idle(&mut self) {
        // No sleep: entering it would start a conversion on its own (data sheet, 10.3).
        while uart::RECEIVED.is_empty() && clock::millis() == self.now {}
    }

    fn read_byte(&mut self) -> Option<u8> {
        uart::RECEIVED.pop()
    }

    fn try_write_byte(&mut self, byte: u8) -> bool {
        uart::try_write(byte)
    }

    fn stick(&mut self) -> [u16; 2] {
        stick::readings()
    }

    fn contacts(&mut self) -> Contacts {
        Contacts { switch: stick::is_pressed(), ..Contacts::default() }
    }

    fn set_buzzer(&mut self, hz: u16) {
        buzzer::set(hz);
    }

    fn noise(&mut self) -> u32 {
        self.noise
    }

    fn settings_byte(&self, index: usize) -> u8 {
        flash_byte((&raw const SETTINGS).addr() + index)
    }

    fn image() -> impl Iterator<Item = u8> {
        (0..PROGRAM_FLASH).map(flash_byte)
    }
}

fn flash_byte(address: usize) -> u8 {
    let byte;
    // SAFETY: this only reads flash.
    unsafe { core::arch::asm!("lpm {}, Z", out(reg) byte, in("Z") address as u16) };
    byte
}

#[avr_device::entry]
fn main() -> ! {
    let matrix = Max7219::new(matrix_pins::MatrixPins::new());
    let oled = Oled::new(twi::Twi::new());
    let board = Uno { noise: stick::start(), now: 0 };
    uart::start();
    clock::start();
    // SAFETY: everything that the interrupts use is set up.
    unsafe { interrupt::enable() };
    run(capacity::UNO, board, (matrix, oled))
}
