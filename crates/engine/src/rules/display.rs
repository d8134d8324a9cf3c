//! The displays, as data.

/// The display that the game is drawn for. The numbers are stored, so they never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Display {
    /// One MAX7219 module.
    Matrix8 = 0,
    /// Two chained modules.
    Matrix16 = 1,
    /// Four chained modules.
    Matrix32 = 2,
    /// The LEDs of an UNO R4 WiFi.
    Matrix12 = 3,
    /// A 128x64 OLED.
    Oled = 4,
}

/// The sort of part that a display is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PanelKind {
    /// A chain of 8x8 LED modules.
    Max7219,
    /// The LEDs on an UNO R4 WiFi.
    R4Leds,
    /// An SSD1306 or an SH1106.
    Oled,
}

impl Display {
    /// Every display, in the order of their numbers.
    pub const ALL: [Self; 5] =
        [Self::Matrix8, Self::Matrix16, Self::Matrix32, Self::Matrix12, Self::Oled];

    /// Its width, its height and its kind.
    const fn facts(self) -> (u8, u8, PanelKind) {
        match self {
            Self::Matrix8 => (8, 8, PanelKind::Max7219),
            Self::Matrix16 => (16, 8, PanelKind::Max7219),
            Self::Matrix32 => (32, 8, PanelKind::Max7219),
            Self::Matrix12 => (12, 8, PanelKind::R4Leds),
            Self::Oled => (128, 64, PanelKind::Oled),
        }
    }

    /// Width in pixels.
    pub const fn width(self) -> u8 {
        self.facts().0
    }

    /// Height in pixels.
    pub const fn height(self) -> u8 {
        self.facts().1
    }

    /// The sort of part that it is.
    pub const fn panel(self) -> PanelKind {
        self.facts().2
    }

    /// Whether its pixels are fine enough for lettering beside the game, and for cells of several
    /// pixels. On the others, a cell is one LED.
    pub const fn is_fine(self) -> bool {
        matches!(self.panel(), PanelKind::Oled)
    }
}
