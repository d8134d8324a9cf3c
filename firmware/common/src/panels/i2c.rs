//! I2C by hand on the wiring's SDA and SCL (NXP UM10204, section 3.1).
//!
//! Neither OLED controller stretches the clock, so SCL is never read and nothing here can wait.

use snakewire_link::Role;

use crate::hardware::Hardware;
use crate::peripherals::Peripherals;

/// Begins a transfer. Fails if something holds SDA low, which would pass for acknowledgements.
pub(super) fn start(io: &mut Peripherals<impl Hardware>) -> bool {
    let is_free = is_sda_high(io);
    set(io, Role::Sda, false);
    is_free
}

/// Ends a transfer.
#[inline(never)]
pub(super) fn stop(io: &mut Peripherals<impl Hardware>) {
    set(io, Role::Scl, false);
    set(io, Role::Sda, false);
    set(io, Role::Scl, true);
    set(io, Role::Sda, true);
}

/// Sends a byte, and says whether it was acknowledged.
pub(super) fn write(io: &mut Peripherals<impl Hardware>, byte: u8) -> bool {
    exchange(io, byte) & 1 == 0
}

/// Reads the last byte of a transfer.
pub(super) fn read(io: &mut Peripherals<impl Hardware>) -> u8 {
    (exchange(io, u8::MAX) >> 1) as u8
}

/// Clocks out a byte and then lets go of SDA for one more pulse. Gives the nine bits that SDA held.
#[inline(never)]
fn exchange(io: &mut Peripherals<impl Hardware>, mut byte: u8) -> u16 {
    let (sda, scl, mut seen) = (io.line(Role::Sda), io.line(Role::Scl), 0);
    let hardware = &mut io.hardware;
    for _ in 0..9u8 {
        hardware.set_released(scl, false);
        hardware.set_released(sda, byte & 0x80 != 0);
        hardware.pause();
        hardware.set_released(scl, true);
        hardware.pause();
        seen = seen << 1 | u16::from(hardware.is_high(sda));
        byte = byte << 1 | 1;
    }
    seen
}

/// Clocks a panel out of the byte that it is stuck in, then makes a STOP (UM10204, 3.1.16).
pub(super) fn free_bus(io: &mut Peripherals<impl Hardware>) {
    set(io, Role::Sda, true);
    for _ in 0..9u8 {
        if is_sda_high(io) {
            break;
        }
        set(io, Role::Scl, false);
        set(io, Role::Scl, true);
    }
    // With the clock high, this dip is a START and a STOP, which ends any transfer.
    set(io, Role::Sda, false);
    set(io, Role::Sda, true);
}

#[inline(never)]
fn is_sda_high(io: &mut Peripherals<impl Hardware>) -> bool {
    io.hardware.is_high(io.line(Role::Sda))
}

#[inline(never)]
fn set(io: &mut Peripherals<impl Hardware>, role: Role, released: bool) {
    let line = if role == Role::Sda { io.line(Role::Sda) } else { io.line(Role::Scl) };
    io.hardware.set_released(line, released);
    io.hardware.pause();
}
