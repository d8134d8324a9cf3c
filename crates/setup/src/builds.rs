//! The five tutorials' builds. The diagrams, the pin tables and the emulated boards all follow this.

use snakewire_engine::{Edition, Rules};
use snakewire_link::{Board, Firmware, Panel, Settings, Stick};

/// One wire: the label on the part, and the label on the board.
pub type Wire = (&'static str, &'static str);

/// Something that is wired to a board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Part {
    /// What it is called.
    pub name: &'static str,
    /// Its wires, in the order of its pins.
    pub wires: &'static [Wire],
}

/// One tutorial's board and parts.
#[derive(PartialEq, Eq)]
pub struct Build {
    /// The tutorial's game. Its name is also the diagram's, in `wiring/`.
    pub edition: Edition,
    /// Which firmware it takes.
    pub board: Board,
    /// The board and the parts, in a few words.
    pub title: &'static str,
    /// What is wired to the board.
    pub parts: &'static [Part],
}

const fn part(name: &'static str, wires: &'static [Wire]) -> Part {
    Part { name, wires }
}

const MATRIX: Part =
    part("Matrix", &[("VCC", "5V"), ("GND", "GND"), ("DIN", "D12"), ("CS", "D10"), ("CLK", "D11")]);
const OLED: Part = part("OLED", &[("GND", "GND"), ("VCC", "3V3"), ("SCL", "22"), ("SDA", "21")]);
const UNO_STICK: &[Wire] =
    &[("GND", "GND"), ("+5V", "5V"), ("VRx", "A0"), ("VRy", "A1"), ("SW", "D2")];
const ESP32_STICK: &[Wire] =
    &[("GND", "GND"), ("+5V", "3V3"), ("VRx", "35"), ("VRy", "34"), ("SW", "32")];
const R4_STICK: &[Wire] =
    &[("GND", "GND"), ("+5V", "5V"), ("VRx", "A0"), ("VRy", "A1"), ("SW", "D13")];

static BUILDS: [Build; 5] = [
    Build {
        edition: Edition::UnoWrap,
        board: Board::Uno,
        title: "Uno, matrix, stick and buzzer",
        parts: &[MATRIX, part("Stick", UNO_STICK), part("Buzzer", &[("+", "D8"), ("−", "GND")])],
    },
    Build {
        edition: Edition::UnoWalls,
        board: Board::Uno,
        title: "Uno, matrix and stick",
        parts: &[MATRIX, part("Stick", UNO_STICK.split_at(4).0)],
    },
    Build {
        edition: Edition::Esp32Joystick,
        board: Board::Esp32,
        title: "ESP32, OLED and stick",
        parts: &[OLED, part("Stick", ESP32_STICK)],
    },
    Build {
        edition: Edition::Esp32Buttons,
        board: Board::Esp32,
        title: "ESP32, OLED and two buttons",
        parts: &[
            OLED,
            part("Button A", &[("leg 1", "14"), ("leg 2", "GND")]),
            part("Button B", &[("leg 1", "25"), ("leg 2", "GND")]),
        ],
    },
    Build {
        edition: Edition::R4Matrix,
        board: Board::UnoR4,
        title: "UNO R4 WiFi and stick",
        parts: &[part("Stick", R4_STICK)],
    },
];

impl Build {
    /// All five.
    pub fn all() -> &'static [Self] {
        &BUILDS
    }

    /// The build that an edition was made for. `classic` is played on that of `esp32-buttons`.
    pub fn of(edition: Edition) -> &'static Self {
        BUILDS.iter().find(|build| build.edition == edition).unwrap_or(&BUILDS[3])
    }

    pub(crate) fn is_for(&self, firmware: Firmware) -> bool {
        firmware.board() == Some(self.board)
    }

    /// `settings` with this build's game and controls.
    pub(crate) fn applied_to(&self, mut settings: Settings) -> Settings {
        let has_stick = self.parts.iter().any(|part| part.name == "Stick");
        settings.inputs.stick = if has_stick { Stick::Fitted } else { Stick::Absent };
        Settings { rules: Rules::of(self.edition), seed: None, ..settings }
    }
}

/// Until a board has been checked, its chain of matrices may be of any length.
pub(crate) const fn largest_panel(board: Board) -> Panel {
    match board {
        Board::Uno => Panel::Max7219 { modules: Panel::MAX_MODULES },
        Board::Esp32 => Panel::Oled,
        Board::UnoR4 => Panel::BuiltIn,
    }
}
