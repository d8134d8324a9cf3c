//! How a board says what it is. This keeps one format in every version of the protocol.

use crate::board::Firmware;
use crate::wiring::Pinout;

/// The displays that a board has pins for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Displays {
    /// A chain of MAX7219 modules. No board can tell whether one is really there.
    pub max7219: bool,
    /// The UNO R4's own 12x8 LEDs.
    pub built_in: bool,
    /// An OLED.
    pub oled: bool,
    /// That OLED is 128x32, and not 128x64.
    pub short_oled: bool,
    /// The OLED is answering.
    pub oled_found: bool,
}

/// The inputs that a board has pins for, and its buzzer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Inputs {
    /// An analogue stick.
    pub stick: bool,
    /// The switch under the stick.
    pub switch: bool,
    /// Buttons A to D.
    pub buttons: bool,
    /// A buzzer.
    pub buzzer: bool,
}

/// A board's description of itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hello {
    /// The protocol's version: [`VERSION`](crate::VERSION), unless the firmware is older or newer.
    pub version: u8,
    /// Which program it runs.
    pub firmware: Firmware,
    /// Which build of the firmware it runs.
    pub build: [u8; 8],
    /// What it can show pictures on.
    pub displays: Displays,
    /// What it can be steered with.
    pub inputs: Inputs,
    /// The highest stick reading: at most 4095.
    pub stick_max: u16,
    /// How many bytes it can hold while it is busy: at least 32.
    pub buffer: u16,
    /// Its pins, if it can be given a wiring and can read its free pins. 0.1.0 could do neither.
    pub pinout: Option<Pinout>,
}

impl Hello {
    pub(crate) const BYTES: usize = 17;

    /// Changes what a packet's body says of whether an OLED is answering.
    pub(crate) const fn toggle_oled_found(body: &mut [u8; Self::BYTES]) {
        body[10] ^= pack(false, false, false, true);
    }

    /// The packet's body.
    pub const fn to_bytes(&self) -> [u8; Self::BYTES] {
        let Self { version, firmware, displays, inputs, .. } = *self;
        let displays =
            pack(displays.max7219, displays.built_in, displays.oled, displays.oled_found)
                | (displays.short_oled as u8) << 4;
        let inputs = pack(inputs.stick, inputs.switch, inputs.buttons, inputs.buzzer);
        let [a, b, c, d, e, f, g, h] = self.build;
        let ([i, j], [k, l]) = (self.stick_max.to_le_bytes(), self.buffer.to_le_bytes());
        let pinout = if let Some(pinout) = self.pinout { pinout as u8 } else { 0 };
        [version, firmware.number(), a, b, c, d, e, f, g, h, displays, inputs, i, j, k, l, pinout]
    }

    /// Reads a packet's body, ignoring whatever a later version has added to it.
    pub fn from_bytes(body: &[u8]) -> Option<Self> {
        let [version, firmware, build @ .., displays, inputs, i, j, k, l] =
            *body.first_chunk::<16>()?;
        let [max7219, built_in, oled, oled_found] = unpack(displays);
        let [stick, switch, buttons, buzzer] = unpack(inputs);
        Some(Self {
            version,
            firmware: Firmware::from_number(firmware),
            build,
            displays: Displays {
                max7219,
                built_in,
                oled,
                short_oled: displays & 16 != 0,
                oled_found,
            },
            inputs: Inputs { stick, switch, buttons, buzzer },
            stick_max: u16::from_le_bytes([i, j]),
            buffer: u16::from_le_bytes([k, l]),
            pinout: body.get(16).copied().and_then(Pinout::from_number),
        })
    }
}

const fn pack(a: bool, b: bool, c: bool, d: bool) -> u8 {
    a as u8 | (b as u8) << 1 | (c as u8) << 2 | (d as u8) << 3
}

const fn unpack(bits: u8) -> [bool; 4] {
    [bits & 1 != 0, bits & 2 != 0, bits & 4 != 0, bits & 8 != 0]
}
