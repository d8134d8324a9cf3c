//! Drives the two transistors that join DTR and RTS to an ESP32's EN and BOOT pins.
//!
//! RTS alone holds the chip in reset, DTR alone holds BOOT, and both together do nothing.
//! Source: esptool's `reset.py`, and `serial_reset.py` in esp-pylib.

use snakewire_engine::Millis;

use crate::UsbId;
use crate::signals::SignalStep::{self, Wait};
use crate::signals::{idle, set_dtr, set_in_turn, set_together};
use crate::usb::CP2102C;

const RESET_PULSE: Millis = 100;
/// A capacitor slows EN's rise, by about 14 ms on most boards. The chip looks at BOOT only then.
pub const ENABLE_RISE: Millis = 100;

/// A CP2102C's flow control cannot be switched off, so it asserts RTS whenever it likes. That
/// resets the chip unless DTR is asserted too.
fn must_keep_dtr(usb_id: Option<UsbId>) -> bool {
    usb_id == Some(CP2102C)
}

/// One way to reset the chip into its loader.
#[derive(Clone, Copy)]
pub struct Entry {
    /// Whether both lines change in one call. With a small capacitor on EN, the chip would start
    /// between two calls. Some drivers, though, manage only one line at a time.
    is_tight: bool,
    /// How long BOOT is held after the reset. A large capacitor on EN needs the longer time.
    boot_hold: Millis,
}

/// The ways to try, in turn.
pub const ENTRIES: [Entry; 4] = [
    Entry { is_tight: true, boot_hold: 50 },
    Entry { is_tight: false, boot_hold: 50 },
    Entry { is_tight: true, boot_hold: 550 },
    Entry { is_tight: false, boot_hold: 550 },
];

impl Entry {
    pub fn steps(self, usb_id: Option<UsbId>) -> Vec<SignalStep> {
        let set = if self.is_tight { set_together } else { set_in_turn };
        let mut steps = Vec::new();
        if self.is_tight {
            steps.extend([set(false, false), set(true, true)].concat());
        }
        steps.extend(set(false, true));
        steps.push(Wait(RESET_PULSE));
        steps.extend(set(true, false));
        steps.push(Wait(self.boot_hold));
        if !must_keep_dtr(usb_id) {
            steps.push(set_dtr(false));
        }
        steps
    }
}

/// Resets an ESP32 so that it leaves its loader and runs its program.
///
/// The port must be open. It ends with both lines asserted, which suits every board.
pub fn esp32_restart(usb_id: Option<UsbId>) -> Vec<SignalStep> {
    // With both lines at one level, whichever it is, EN and BOOT are free.
    let level = must_keep_dtr(usb_id);
    let hold_in_reset = [set_in_turn(false, true), vec![Wait(RESET_PULSE)]].concat();
    let start = [set_in_turn(level, level), vec![Wait(ENABLE_RISE)]].concat();
    [hold_in_reset, start, idle()].concat()
}
