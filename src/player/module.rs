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

/// With pixels of this many CSS pixels, a display is large enough, and its board stays.
const LARGE_PIXEL: f64 = 8.0;
/// Less room than this is a phone's, where every pixel of the display counts.
const PHONE: (f64, f64) = (600.0, 400.0);
/// The CSS pixels of board that stay above and below a cropped display, except on a phone.
const RIM: f64 = 14.0;

/// What matters most when a display is fitted to its room.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Sizing {
    /// The whole module shows.
    #[default]
    WholeModule,
    /// The circuit board gives way where that makes the pixels larger.
    MayCrop,
    /// The display alone is exactly as wide as the room, even if its pixels then blend a little.
    Fill,
}

/// How a display fills its room.
pub struct Fit {
    /// Device pixels to one of the display's.
    pub scale: u32,
    /// CSS pixels to one of the display's.
    pub dot: f64,
    /// Whether the circuit board has given way.
    pub is_cropped: bool,
}

impl Fit {
    /// `room` is in CSS pixels, and `ratio` is the device's pixels to one of those.
    pub fn of(display: Display, room: (f64, f64), ratio: f64, sizing: Sizing) -> Self {
        if sizing == Sizing::Fill {
            let dot = room.0 / f64::from(display.width());
            return Self { scale: ((dot * ratio).ceil() as u32).max(1), dot, is_cropped: true };
        }
        let scale_of = |(width, height): (f64, f64), rim: f64| {
            (((room.0 / width).min((room.1 - 2.0 * rim) / height) * ratio) as u32).max(1)
        };
        let is_phone = room.0 < PHONE.0 || room.1 < PHONE.1;
        let whole = scale_of(Module::of(display).size, 0.0);
        let glass = (display.width().into(), display.height().into());
        let cropped = scale_of(glass, if is_phone { 0.0 } else { RIM });
        let wants_more = is_phone || f64::from(whole) / ratio < LARGE_PIXEL;
        let is_cropped = sizing == Sizing::MayCrop && wants_more && cropped > whole;
        let scale = if is_cropped { cropped } else { whole };
        Self { scale, dot: f64::from(scale) / ratio, is_cropped }
    }
}
