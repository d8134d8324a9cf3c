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

/// Sends a byte, and says whether it was acknowledged. This loop sets an OLED's speed.
#[inline(never)]
pub(super) fn write(io: &mut Peripherals<impl Hardware>, mut byte: u8) -> bool {
    let (sda, scl, hardware) = (io.line(Role::Sda), io.line(Role::Scl), &mut io.hardware);
    // The ninth bit is a one, which lets go of SDA for the panel's answer.
    for _ in 0..9u8 {
        hardware.set_released(scl, false);
        hardware.set_released(sda, byte & 0x80 != 0);
        hardware.pause();
        hardware.set_released(scl, true);
        hardware.pause();
        byte = byte << 1 | 1;
    }
    !hardware.is_high(sda)
}

/// Reads a byte after a [`write`], and does not acknowledge it, which makes it the last.
pub(super) fn read(io: &mut Peripherals<impl Hardware>) -> u8 {
    let byte = (0..8u8).fold(0, |byte, _| byte << 1 | u8::from(pulse(io)));
    pulse(io);
    byte
}

/// Clocks a panel out of the byte that it is stuck in, then makes a STOP (UM10204, 3.1.16).
pub(super) fn free_bus(io: &mut Peripherals<impl Hardware>) {
    set(io, Role::Sda, true);
    let mut is_free = is_sda_high(io);
    for _ in 0..9u8 {
        is_free = is_free || pulse(io);
    }
    // With the clock high, this dip is a START and a STOP, which ends any transfer.
    set(io, Role::Sda, false);
    set(io, Role::Sda, true);
}

/// Gives one pulse of the clock, and whether SDA is then high.
#[inline(never)]
fn pulse(io: &mut Peripherals<impl Hardware>) -> bool {
    set(io, Role::Scl, false);
    set(io, Role::Scl, true);
    is_sda_high(io)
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
