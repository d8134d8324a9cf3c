//! The part round the display, as it lies on the user's desk. player.css draws it.

use snakewire_engine::Display;

/// How one display's part looks.
#[derive(Clone, Copy, PartialEq)]
pub struct Module {
    /// Its classes in player.css.
    pub class: &'static str,
    /// What is printed on it.
    pub labels: &'static [&'static str],
    /// Its width and height, in the display's pixels.
    pub size: (f64, f64),
    pub lights: Lights,
}

/// What a display's pixels are.
#[derive(Clone, Copy, PartialEq)]
pub enum Lights {
    /// Squares on glass, which cannot be seen while they are dark.
    Glass,
    /// Round LEDs.
    Lenses,
    /// Tiny oblong LEDs, soldered to the board.
    Chips,
}

impl Module {
    pub const fn of(display: Display) -> Self {
        const fn max7219(class: &'static str, modules: u8) -> Module {
            let size = (8.0 * modules as f64 + 1.0, 10.4);
            Module {
                class,
                labels: &["VCC", "GND", "DIN", "CS", "CLK"],
                size,
                lights: Lights::Lenses,
            }
        }
        match display {
            Display::Matrix8 => max7219("max", 1),
            Display::Matrix16 => max7219("max two", 2),
            Display::Matrix32 => max7219("max four", 4),
            Display::Matrix12 => Self {
                class: "r4",
                labels: &["UNO R4", "WiFi"],
                size: (17.5, 13.5),
                lights: Lights::Chips,
            },
            Display::Oled => Self {
                class: "oled",
                labels: &["GND", "VCC", "SCL", "SDA"],
                size: (138.0, 88.0),
                lights: Lights::Glass,
            },
        }
    }
}
