//! The panels that a board can show a game on, and how one is set up.

use snakewire_engine::Rules;

/// A display, as far as its size and memory go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    /// A chain of 8x8 modules. Byte `8 * module + digit` is a digit register, and module 0 is
    /// the one nearest the board.
    Max7219 {
        /// 1 to 4.
        modules: u8,
    },
    /// The UNO R4's 12x8 LEDs. Byte `x` is a column, with bit 0 at the top.
    BuiltIn,
    /// 128x64. Byte `128 * page + x` is eight pixels of a column, with bit 0 at the top.
    Oled,
    /// 128x32, laid out in the same way. It shows the games that are drawn for a matrix.
    ShortOled,
}

impl Panel {
    /// The longest chain.
    pub const MAX_MODULES: u8 = 4;

    /// Whether it is large enough for a game.
    pub fn can_show(self, rules: &Rules) -> bool {
        rules.display().width() <= self.width() && rules.display().height() <= self.height()
    }

    /// Width and height in pixels.
    const fn size(self) -> (u8, u8) {
        match self {
            Self::Max7219 { modules } => (modules.saturating_mul(8), 8),
            Self::BuiltIn => (12, 8),
            Self::Oled => (128, 64),
            Self::ShortOled => (128, 32),
        }
    }

    /// Width in pixels.
    pub const fn width(self) -> u8 {
        self.size().0
    }

    /// Height in pixels.
    pub const fn height(self) -> u8 {
        self.size().1
    }

    /// Whether it is an OLED of either size, which is drawn in runs of columns.
    pub const fn is_oled(self) -> bool {
        matches!(self, Self::Oled | Self::ShortOled)
    }

    /// How many bytes its picture takes.
    pub const fn bytes(self) -> usize {
        self.width() as usize * (self.height() / 8) as usize
    }
}

/// All that a driver needs to know. Orientation is not here, because [`PanelFit`](crate::PanelFit) has
/// turned the picture before a driver sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PanelSetup {
    /// The panel to use. Any other goes dark.
    pub panel: Panel,
    /// 0 (dim, but lit) to 15.
    pub brightness: u8,
    /// Where an OLED's first visible column lies in its memory: 0 on an SSD1306, 2 on an SH1106.
    pub column_offset: u8,
}

impl PanelSetup {
    /// The brightest setting.
    pub const MAX_BRIGHTNESS: u8 = 15;
    /// An SH1106 has four spare columns.
    pub const MAX_COLUMN_OFFSET: u8 = 4;

    pub(crate) fn to_bytes(self) -> [u8; 4] {
        let (panel, modules) = match self.panel {
            Panel::Max7219 { modules } => (0, modules),
            Panel::BuiltIn => (1, 1),
            Panel::Oled => (2, 1),
            Panel::ShortOled => (3, 1),
        };
        [panel, modules, self.brightness, self.column_offset]
    }

    /// Reads the body of a set-up packet.
    pub fn from_bytes(body: &[u8]) -> Option<Self> {
        let &[panel, modules, brightness, column_offset] = body else { return None };
        let panel = match (panel, modules) {
            (0, 1..=Panel::MAX_MODULES) => Panel::Max7219 { modules },
            (1, _) => Panel::BuiltIn,
            (2, _) => Panel::Oled,
            (3, _) => Panel::ShortOled,
            _ => return None,
        };
        (brightness <= Self::MAX_BRIGHTNESS && column_offset <= Self::MAX_COLUMN_OFFSET)
            .then_some(Self { panel, brightness, column_offset })
    }
}
