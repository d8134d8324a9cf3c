//! The I2C unit at 400 kHz, with SDA on A4 and SCL on A5 (data sheet, section 22).

use embedded_hal::i2c::{ErrorKind, ErrorType, I2c, Operation};
use snakewire_firmware::{Bus, Lines, free_bus};

use crate::chip;

// Bits of TWCR.
const GO: u8 = 0x84;
const ACKNOWLEDGE: u8 = 0x40;
const START: u8 = 0x20;
const STOP: u8 = 0x10;

// What TWSR says when a step has gone well (tables 22-2 and 22-3).
const STARTED: u8 = 0x08;
const RESTARTED: u8 = 0x10;
const WRITING: u8 = 0x18;
const WRITTEN: u8 = 0x28;
const READING: u8 = 0x40;
const READ: u8 = 0x50;
const READ_LAST: u8 = 0x58;

/// About 0.1 ms of looking, where a byte takes 0.023 ms.
const PATIENCE: u8 = 255;

pub struct Twi(());

impl Twi {
    pub fn new() -> Self {
        chip().TWI.twbr().write(|w| w.set(12));
        Pins.set_scl(true);
        Pins.set_sda(true);
        Self(())
    }
}

#[inline(always)]
fn command(bits: u8) {
    // SAFETY: the bits are made of the constants above.
    chip().TWI.twcr().write(|w| unsafe { w.bits(bits) });
}

#[inline(never)]
fn step(bits: u8, expected: u8) -> Result<(), ErrorKind> {
    let twi = chip().TWI;
    command(GO | bits);
    let done = (0..PATIENCE).any(|_| twi.twcr().read().twint().bit_is_set());
    if done && twi.twsr().read().bits() == expected { Ok(()) } else { Err(ErrorKind::Other) }
}

fn send(byte: u8, expected: u8) -> Result<(), ErrorKind> {
    chip().TWI.twdr().write(|w| w.set(byte));
    step(0, expected)
}

fn exchange(address: u8, operations: &mut [Operation]) -> Result<(), ErrorKind> {
    let mut was_reading = None;
    for operation in operations {
        let reading = matches!(operation, Operation::Read(_));
        // A read ends with a refusal, so another must start afresh.
        if reading || was_reading != Some(false) {
            step(START, if was_reading.is_some() { RESTARTED } else { STARTED })?;
            send(address << 1 | u8::from(reading), if reading { READING } else { WRITING })?;
            was_reading = Some(reading);
        }
        match operation {
            Operation::Write(bytes) => bytes.iter().try_for_each(|&byte| send(byte, WRITTEN))?,
            Operation::Read(bytes) => {
                let mut left = bytes.len();
                for byte in bytes.iter_mut() {
                    left -= 1;
                    if left > 0 { step(ACKNOWLEDGE, READ) } else { step(0, READ_LAST) }?;
                    *byte = chip().TWI.twdr().read().bits();
                }
            }
        }
    }
    Ok(())
}

impl ErrorType for Twi {
    type Error = ErrorKind;
}

impl I2c for Twi {
    #[inline(never)]
    fn transaction(&mut self, address: u8, operations: &mut [Operation]) -> Result<(), ErrorKind> {
        let result = exchange(address, operations);
        command(GO | STOP);
        let stopped = (0..PATIENCE).any(|_| chip().TWI.twcr().read().twsto().bit_is_clear());
        if stopped { result } else { Err(ErrorKind::Other) }
    }
}

impl Bus for Twi {
    fn recover(&mut self) {
        // Switching the unit off ends whatever it was doing and hands the pins back.
        command(0);
        free_bus(&mut Pins);
    }
}

/// The same two pins by hand. Each goes through plain input, so that it is never driven high.
struct Pins;

macro_rules! open_drain {
    ($pin:ident, $high:expr) => {{
        let port = chip().PORTC;
        if $high {
            port.ddrc().modify(|_, w| w.$pin().clear_bit());
            port.portc().modify(|_, w| w.$pin().set_bit());
        } else {
            port.portc().modify(|_, w| w.$pin().clear_bit());
            port.ddrc().modify(|_, w| w.$pin().set_bit());
        }
    }};
}

impl Lines for Pins {
    fn set_scl(&mut self, high: bool) {
        open_drain!(pc5, high);
    }

    fn set_sda(&mut self, high: bool) {
        open_drain!(pc4, high);
    }

    fn sda(&mut self) -> bool {
        chip().PORTC.pinc().read().pc4().bit_is_set()
    }

    #[inline(never)]
    fn pause(&mut self) {
        avr_device::asm::delay_cycles(21);
    }
}
