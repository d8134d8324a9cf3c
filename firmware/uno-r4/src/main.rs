//! Snakewire on the Arduino UNO R4 WiFi.
//!
//! | Part | Pins |
//! |---|---|
//! | Display | The board's own 12x8 LEDs |
//! | Stick | X on A0, Y on A1, 5 V |
//! | Switch | D13, D12 or D2, to ground |
//!
//! One interrupt, the tick, serves the UART, lights the next LED and keeps time. The device loop
//! runs in between. Comments cite Renesas's driver package as FSP, ArduinoCore-renesas as
//! Arduino, and its `svd/R7FA4M1AB.svd` as the SVD.
#![no_std]
#![no_main]

mod board;
mod matrix;
mod pin;
mod serial;
mod stick;
mod switch;
mod tick;

use cortex_m::peripheral::SCB;
use cortex_m_rt::{ExceptionFrame, entry, exception};
use snakewire_firmware::{ScannedMatrix, capacity, run};

#[entry]
fn main() -> ! {
    pin::unlock();
    serial::start();
    let leds = matrix::Matrix::new();
    let board = board::UnoR4::new();
    tick::start();
    run(capacity::UNO_R4, board, ScannedMatrix::new(leds))
}

// Standing still would leave one LED on for 96 times its share. A reset lets go of every pin.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    SCB::sys_reset()
}

#[exception]
unsafe fn HardFault(_: &ExceptionFrame) -> ! {
    SCB::sys_reset()
}

#[exception]
unsafe fn DefaultHandler(_: i16) -> ! {
    SCB::sys_reset()
}
