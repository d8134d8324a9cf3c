//! Which panel to use, and how it is mounted.

use crate::panel::{Panel, PanelSetup};
use crate::wire::hello::Displays;

/// Which panel to use on a board that can drive both kinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prefer {
    /// An OLED if one answers, or else the matrix.
    Auto = 0,
    /// The matrix.
    Matrix = 1,
    /// The OLED, even while it is missing.
    Oled = 2,
}

/// One of the eight ways to mount a matrix. The picture is flipped first, and then swapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Orientation {
    /// Rows become columns.
    pub swap: bool,
    /// Left becomes right.
    pub flip_x: bool,
    /// Top becomes bottom.
    pub flip_y: bool,
}

impl Orientation {
    /// As LedControl's `setLed(row = y, col = x)`.
    pub const UPRIGHT: Self = Self::from_index(0);
    /// Upside down.
    pub const HALF_TURN: Self = Self::from_index(6);

    /// The orientation with this number, from 0 to 7.
    pub const fn from_index(index: u8) -> Self {
        Self { swap: index & 1 != 0, flip_x: index & 2 != 0, flip_y: index & 4 != 0 }
    }

    /// Its number, from 0 to 7.
    pub const fn index(self) -> u8 {
        self.swap as u8 | (self.flip_x as u8) << 1 | (self.flip_y as u8) << 2
    }
}

/// The panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DisplaySettings {
    /// Which panel to use.
    pub prefer: Prefer,
    /// How each matrix module is mounted.
    pub orientation: Orientation,
    /// How many modules are chained: 1 to 4.
    pub modules: u8,
    /// The module nearest the board is on the right, not the left.
    pub chain_reversed: bool,
    /// See [`PanelSetup::column_offset`].
    pub oled_offset: u8,
    /// The OLED is upside down.
    pub oled_rotated: bool,
    /// A matrix's brightness: 0 to 15.
    pub matrix_brightness: u8,
    /// An OLED's brightness: 0 to 15.
    pub oled_brightness: u8,
}

impl DisplaySettings {
    /// With no calibration. The brightnesses are those of the tutorials.
    pub const DEFAULT: Self = Self {
        prefer: Prefer::Auto,
        orientation: Orientation::UPRIGHT,
        modules: 1,
        chain_reversed: false,
        oled_offset: 0,
        oled_rotated: false,
        matrix_brightness: 4,
        oled_brightness: 12,
    };

    /// The panel to use on a board with these displays, and how to set it up.
    pub fn setup(&self, displays: Displays) -> PanelSetup {
        let wants_oled = match self.prefer {
            Prefer::Auto => displays.oled_found,
            Prefer::Matrix => false,
            Prefer::Oled => true,
        };
        let has_matrix = displays.max7219 || displays.built_in;
        let (panel, brightness) = if displays.oled && (wants_oled || !has_matrix) {
            (if displays.short_oled { Panel::ShortOled } else { Panel::Oled }, self.oled_brightness)
        } else if displays.built_in {
            (Panel::BuiltIn, self.matrix_brightness)
        } else {
            let modules = self.modules.clamp(1, Panel::MAX_MODULES);
            (Panel::Max7219 { modules }, self.matrix_brightness)
        };
        PanelSetup {
            panel,
            brightness: brightness.min(PanelSetup::MAX_BRIGHTNESS),
            column_offset: self.oled_offset.min(PanelSetup::MAX_COLUMN_OFFSET),
        }
    }

    pub(super) fn to_bytes(self) -> [u8; 8] {
        [
            self.prefer as u8,
            self.orientation.index(),
            self.modules,
            self.chain_reversed.into(),
            self.oled_offset,
            self.oled_rotated.into(),
            self.matrix_brightness,
            self.oled_brightness,
        ]
    }

    /// Numbers out of range are kept, since `setup` limits them.
    pub(super) fn from_bytes(bytes: [u8; 8]) -> Option<Self> {
        Some(Self {
            prefer: match bytes[0] {
                0 => Prefer::Auto,
                1 => Prefer::Matrix,
                2 => Prefer::Oled,
                _ => return None,
            },
            orientation: Orientation::from_index(bytes[1]),
            modules: bytes[2],
            chain_reversed: bytes[3] != 0,
            oled_offset: bytes[4],
            oled_rotated: bytes[5] != 0,
            matrix_brightness: bytes[6],
            oled_brightness: bytes[7],
        })
    }
}
