//! A square wave from a pin's own timer, as Arduino's `analogWrite` makes one. No interrupt is
//! needed, so a note does not disturb the LEDs. A0 to A3 have no timer.
//!
//! Source: FSP, gpt_hardware_initialize in r_gpt.c.

use crate::pin::{Mode, Pin};
use crate::tick;
use ra4m1::{GPT320, MSTP, gpt320::RegisterBlock};

/// The timers count at a 64th of the clock, so the 16-bit ones reach down to 12 Hz.
const DIVIDED_BY_64: u32 = 3 << 24;
const COUNTS_A_SECOND: u32 = tick::CLOCK_HZ / 64;
const COUNTING: u32 = 1;
/// In GTIOR, for both outputs: enabled, high from the match, and low from the top of the count.
const PULSING: u32 = 0x0106_0106;

/// Starts every timer's clock.
pub fn start() {
    // SAFETY: interrupts are still masked.
    let stopped = unsafe { &(*MSTP::PTR).mstpcrd };
    // Source: FSP, R_BSP_MODULE_START in bsp_module_stop.h.
    stopped.modify(|_, w| w.mstpd5().clear_bit().mstpd6().clear_bit());
    stopped.read();
}

/// Sounds a note, or with 0 falls silent.
pub fn set(pin: Pin, hz: u16) {
    pin.set_mode(Mode::Low);
    let Some(timer) = timer_of(pin) else { return };
    // SAFETY: each value is one that FSP writes, and the counts fit 16 bits.
    unsafe {
        timer.gtcr.modify(|r, w| w.bits(r.bits() & !COUNTING));
        if hz == 0 {
            return;
        }
        let counts = (COUNTS_A_SECOND / u32::from(hz)).min(0xFFFF);
        timer.gtcr.write(|w| w.bits(DIVIDED_BY_64));
        timer.gtcnt.write(|w| w.bits(0));
        timer.gtber.write(|w| w.bits(0));
        timer.gtpr.write(|w| w.bits(counts - 1));
        timer.gtccra.write(|w| w.bits(counts / 2));
        timer.gtccrb.write(|w| w.bits(counts / 2));
        timer.gtior.write(|w| w.bits(PULSING));
        // Count up. The direction is taken only while the second bit is set.
        timer.gtuddtyc.write(|w| w.bits(0b11));
        timer.gtuddtyc.write(|w| w.bits(0b01));
        timer.gtcr.write(|w| w.bits(DIVIDED_BY_64 | COUNTING));
    }
    pin.set_mode(Mode::Timer);
}

/// Source: Arduino, variants/UNOWIFIR4/pinmux.inc.
fn timer_of(pin: Pin) -> Option<&'static RegisterBlock> {
    let channel = match pin {
        Pin(1, 6 | 7) => 0,
        Pin(1, 4 | 5) => 1,
        Pin(1, 2 | 3) => 2,
        Pin(1, 11 | 12) => 3,
        Pin(3, 1 | 2) => 4,
        Pin(1, 0 | 1) => 5,
        Pin(4, 10 | 11) => 6,
        Pin(3, 3 | 4) => 7,
        _ => return None,
    };
    // SAFETY: the eight timers have one layout and lie side by side. Nothing else uses them.
    Some(unsafe { &*GPT320::PTR.byte_add(0x100 * channel) })
}
