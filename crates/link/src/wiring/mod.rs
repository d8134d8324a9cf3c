//! Which part is wired to which pin.

mod error;
mod label;
mod pinout;
mod remark;
mod role;
mod text;
mod tutorials;
mod wires;

pub use error::WiringError;
pub use pinout::{Pin, PinFacts, Pinout};
pub use remark::{Caution, Unfit};
pub use role::{Need, Role};
pub use wires::{PinMode, WiredPin};

use crate::settings::Buttons;
use crate::wire::hello::{Displays, Inputs};

/// A pin's number for a role that is not fitted.
const NOT_FITTED: u8 = 0xFF;
/// A slot for each role, and then two for more pins that count as the switch.
const SLOTS: usize = Role::ALL.len() + 2;
const FIRST_SPARE: usize = Role::ALL.len();
/// In the last byte of the stored form.
const SHORT_OLED: u8 = 1;

/// A board's parts and their pins. It may be half finished: see [`Wiring::check`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wiring {
    pinout: Pinout,
    pins: [u8; SLOTS],
    /// A bit for each contact that goes to the supply, from the switch on.
    to_supply: u8,
    /// The OLED has 32 rows, not 64.
    pub short_oled: bool,
}

impl Wiring {
    /// The length of the stored form.
    pub const BYTES: usize = SLOTS + 3;

    /// A board with nothing wired to it, which drives no pin.
    pub const fn none(pinout: Pinout) -> Self {
        Self { pinout, pins: [NOT_FITTED; SLOTS], to_supply: 0, short_oled: false }
    }

    /// The kind of board that it is for.
    pub const fn pinout(&self) -> Pinout {
        self.pinout
    }

    /// The pin that has this role.
    pub const fn get(&self, role: Role) -> Option<Pin> {
        fitted(self.pins[role as usize])
    }

    /// Gives a role a pin, or none. Another role that has the same pin keeps it, which
    /// [`Wiring::check`] then reports.
    pub fn set(&mut self, role: Role, pin: Option<Pin>) {
        let number = pin.map_or(NOT_FITTED, |pin| pin.0);
        if role == Role::Switch || (pin.is_some() && self.pins[FIRST_SPARE..].contains(&number)) {
            self.pins[FIRST_SPARE..].fill(NOT_FITTED);
        }
        self.pins[role as usize] = number;
        if pin.is_none() {
            self.set_goes_to_supply(role, false);
        }
    }

    /// More pins that count as the switch. The UNO R4's tutorial has had it on three.
    pub fn spare_switches(&self) -> impl Iterator<Item = Pin> {
        self.pins[FIRST_SPARE..].iter().filter_map(|&number| fitted(number))
    }

    /// Whether a button or the switch joins its pin to the supply, and not to ground.
    pub const fn goes_to_supply(&self, role: Role) -> bool {
        self.to_supply & supply_bit(role) != 0
    }

    /// Says where a button or the switch goes. It means nothing for other roles.
    pub const fn set_goes_to_supply(&mut self, role: Role, to_supply: bool) {
        self.to_supply &= !supply_bit(role);
        self.to_supply |= if to_supply { supply_bit(role) } else { 0 };
    }

    /// The role that a pin has.
    pub fn role_of(&self, pin: Pin) -> Option<Role> {
        self.wire_on(pin).map(|wire| role_in(wire.0.into()))
    }

    /// Whether this pin is named as an output.
    pub fn drives(&self, pin: Pin) -> bool {
        self.wire_on(pin).is_some_and(|wire| wire.0 < Role::X as u8)
    }

    /// Whether all these roles have pins.
    pub fn has(&self, roles: &[Role]) -> bool {
        roles.iter().all(|&role| self.is_fitted(role))
    }

    const fn is_fitted(&self, role: Role) -> bool {
        self.get(role).is_some()
    }

    /// What its buttons do.
    pub fn buttons(&self) -> Buttons {
        if self.is_fitted(Role::Up) && self.is_fitted(Role::Down) {
            Buttons::Four
        } else {
            Buttons::Two
        }
    }

    /// The displays that a board wired like this can drive. Its own LEDs give way to a MAX7219.
    pub fn displays(&self) -> Displays {
        let max7219 =
            self.is_fitted(Role::Din) && self.is_fitted(Role::Clk) && self.is_fitted(Role::Cs);
        let oled = self.is_fitted(Role::Sda) && self.is_fitted(Role::Scl);
        let (built_in, short_oled) =
            (self.pinout.has_built_in_matrix() && !max7219, oled && self.short_oled);
        Displays { max7219, built_in, oled, short_oled, oled_found: false }
    }

    /// The controls and the buzzer that it has.
    pub fn inputs(&self) -> Inputs {
        Inputs {
            stick: self.is_fitted(Role::X) && self.is_fitted(Role::Y),
            switch: self.is_fitted(Role::Switch),
            buttons: self.is_fitted(Role::Left) && self.is_fitted(Role::Right),
            buzzer: self.is_fitted(Role::Buzzer),
        }
    }

    /// Whether it is finished: [`Wiring::check_pins`] passes, and no part lacks a wire.
    pub fn check(&self) -> Result<(), WiringError<'static>> {
        self.check_pins()?;
        let (two, four) = (&Role::BUTTONS[..2], &Role::BUTTONS[..]);
        let has_any = |roles: &[Role]| roles.iter().copied().find(|&it| self.get(it).is_some());
        let buttons = if has_any(&four[2..]).is_some() { four } else { two };
        for part in [&Role::MATRIX[..], &Role::OLED, &Role::STICK, buttons] {
            let missing = part.iter().copied().find(|&role| self.get(role).is_none());
            if let (Some(_), Some(missing)) = (has_any(part), missing) {
                return Err(WiringError::Incomplete(missing));
            }
        }
        Ok(())
    }

    /// Whether it is safe to try: each pin can do its job, and has only one.
    pub fn check_pins(&self) -> Result<(), WiringError<'static>> {
        let Some(slot) = self.first_fault(self.pinout) else { return Ok(()) };
        let (pinout, pin, role) = (self.pinout, Pin(self.pins[slot]), role_in(slot));
        pinout.check(pin, role.need()).map_err(|unfit| WiringError::Unfit {
            pinout,
            pin,
            role,
            unfit,
        })?;
        Err(WiringError::Clash { pinout, pin, roles: [self.role_of(pin).unwrap_or(role), role] })
    }

    /// The first slot whose pin is unfit, or is in an earlier slot too.
    #[inline(always)]
    fn first_fault(&self, pinout: Pinout) -> Option<usize> {
        let is_faulty = |&(slot, pin, _): &WiredPin| {
            !pinout.can(pin, Need::of_slot(slot))
                || self.wire_on(pin).is_some_and(|it| it.0 != slot)
        };
        self.wires().find(is_faulty).map(|wire| wire.0.into())
    }

    /// The form in which it is stored and sent.
    pub fn to_bytes(&self) -> [u8; Self::BYTES] {
        let mut bytes = [0; Self::BYTES];
        let [pinout, pins @ .., to_supply, flags] = &mut bytes;
        (*pinout, *pins, *to_supply) = (self.pinout as u8, self.pins, self.to_supply);
        *flags = if self.short_oled { SHORT_OLED } else { 0 };
        bytes
    }

    /// Reads that form. Unless it is for this kind of board and safe to try on it, nothing is wired.
    /// Whatever a later version has added at the end is ignored.
    #[inline(never)]
    pub fn from_bytes(bytes: &[u8], pinout: Pinout) -> Self {
        if let Some(&[number, pins @ .., to_supply, flags]) = bytes.first_chunk::<{ Self::BYTES }>()
        {
            let wiring = Self { pinout, pins, to_supply, short_oled: flags & SHORT_OLED != 0 };
            if number == pinout as u8 && wiring.first_fault(pinout).is_none() {
                return wiring;
            }
        }
        Self::none(pinout)
    }
}

fn role_in(slot: usize) -> Role {
    Role::ALL.into_iter().find(|&role| role as usize == slot).unwrap_or(Role::Switch)
}

const fn fitted(number: u8) -> Option<Pin> {
    if number == NOT_FITTED { None } else { Some(Pin(number)) }
}

const fn supply_bit(role: Role) -> u8 {
    match (role as u8).checked_sub(Role::Switch as u8) {
        Some(contact) => 1 << contact,
        None => 0,
    }
}
