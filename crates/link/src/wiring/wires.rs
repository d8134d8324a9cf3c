//! A wiring as a board needs it: pin by pin, with how to set each up.

use super::{FIRST_SPARE, Pin, Role, SLOTS, Wiring, fitted};

/// How a pin is set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PinMode {
    /// An input with no pull, as every pin is that nobody has named.
    Floating,
    /// An input that is pulled up.
    PullUp,
    /// An input that is pulled down.
    PullDown,
    /// An output that starts low.
    Low,
    /// An output that starts high.
    High,
    /// Pulled up, and at times driven low, but never driven high.
    OpenDrain,
}

/// A pin that is named: its slot, which is a [`Role`]'s number, the pin, and how to set it up.
pub type WiredPin = (u8, Pin, PinMode);

impl Wiring {
    /// Every pin that is named.
    pub fn wires(&self) -> impl Iterator<Item = WiredPin> {
        (0..SLOTS as u8).filter_map(|slot| self.wire_in(slot))
    }

    /// The wire on a pin.
    #[inline(never)]
    pub fn wire_on(&self, pin: Pin) -> Option<WiredPin> {
        self.wires().find(|wire| wire.1 == pin)
    }

    /// The same for the contacts alone, numbered from 0: the switch, the four buttons, and then the
    /// switch's spare pins.
    pub fn contacts(&self) -> impl Iterator<Item = WiredPin> {
        let first = Role::Switch as u8;
        let wires = (first..SLOTS as u8).filter_map(|slot| self.wire_in(slot));
        wires.map(move |(slot, pin, mode)| (slot - first, pin, mode))
    }

    #[inline(never)]
    fn wire_in(&self, slot: u8) -> Option<WiredPin> {
        let pin = fitted(*self.pins.get(usize::from(slot))?)?;
        let role = if usize::from(slot) < FIRST_SPARE { slot } else { Role::Switch as u8 };
        let mode = match role.checked_sub(Role::Switch as u8) {
            Some(contact) if self.to_supply >> contact & 1 != 0 => PinMode::PullDown,
            // The pull-up holds an axis still while no stick is plugged in.
            _ if role >= Role::X as u8 => PinMode::PullUp,
            _ if role == Role::Cs as u8 || role == Role::High as u8 => PinMode::High,
            _ if role == Role::Sda as u8 || role == Role::Scl as u8 => PinMode::OpenDrain,
            _ => PinMode::Low,
        };
        Some((slot, pin, mode))
    }
}
