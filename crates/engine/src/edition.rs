//! The editions, as data: what each tutorial chose.

use crate::geometry::{Direction, Point};
use crate::rules::{Display, Steering};

/// A tutorial's version of the game. The numbers are stored on boards, so they never change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Edition {
    /// The `esp32-buttons` board with four-way steering, sound and a best score.
    #[default]
    Classic = 0,
    /// ESP32, OLED and stick. The snake glides by pixels and may cross itself.
    Esp32Joystick = 1,
    /// ESP32, OLED and two buttons that turn left and right.
    Esp32Buttons = 2,
    /// Uno, 8x8 matrix, stick and buzzer. The edges wrap.
    UnoWrap = 3,
    /// Uno, 8x8 matrix and stick. The edges kill.
    UnoWalls = 4,
    /// UNO R4 WiFi, its own 12x8 LEDs and a stick.
    R4Matrix = 5,
}

/// A family of opening and closing screens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Show {
    /// Plain lettering on a black OLED.
    Lettering,
    /// A message box over the game on an OLED.
    MessageBox,
    /// A snake with a face on an OLED, notes that rise, and signs that leave the crash in view.
    Arcade,
    /// Three falling notes, then the score in small digits.
    Digits,
    /// Three flashes and the score, then a new game unasked.
    Flashes,
    /// Scrolling text, a blinking score and a yes-or-no menu.
    Marquee,
}

/// What an edition is before any rule is changed.
pub(crate) struct Preset {
    pub display: Display,
    pub show: Show,
    pub wrap: bool,
    pub steering: Steering,
    pub speed_ms: u16,
    pub top_speed_ms: u8,
    pub speed_up_ms: u8,
    pub blink: bool,
    pub sound: bool,
    pub show_best: bool,
    /// Whether a message box gives way to the title by itself.
    pub returns_to_title: bool,
    /// The head's first cell, in 96ths of the grid's width and height, so that it suits any grid.
    pub start: Point,
    pub length: u8,
    /// `None` stands still until the first input.
    pub heading: Option<Direction>,
}

impl Edition {
    /// Every edition, in the order of their numbers.
    pub const ALL: [Self; 6] = [
        Self::Classic,
        Self::Esp32Joystick,
        Self::Esp32Buttons,
        Self::UnoWrap,
        Self::UnoWalls,
        Self::R4Matrix,
    ];

    /// The name used in links and in the `edition` attribute.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Esp32Joystick => "esp32-joystick",
            Self::Esp32Buttons => "esp32-buttons",
            Self::UnoWrap => "uno-wrap",
            Self::UnoWalls => "uno-walls",
            Self::R4Matrix => "r4-matrix",
        }
    }

    /// The name that people see.
    pub const fn title(self) -> &'static str {
        match self {
            Self::Classic => "Classic",
            Self::Esp32Joystick => "Glider",
            Self::Esp32Buttons => "Two buttons",
            Self::UnoWrap => "Mini, no walls",
            Self::UnoWalls => "Mini with walls",
            Self::R4Matrix => "Wide mini",
        }
    }

    /// The parts that its tutorial builds it from.
    pub const fn hardware(self) -> &'static str {
        match self {
            Self::Esp32Joystick => "ESP32, OLED and stick",
            Self::Classic | Self::Esp32Buttons => "ESP32, OLED and buttons",
            Self::UnoWrap => "Uno, 8x8 LEDs and buzzer",
            Self::UnoWalls => "Uno and 8x8 LEDs",
            Self::R4Matrix => "UNO R4 WiFi's own LEDs",
        }
    }

    /// Whether the snake glides by pixels instead of stepping from cell to cell.
    pub const fn moves_by_pixels(self) -> bool {
        matches!(self, Self::Esp32Joystick)
    }

    /// Built by code, not read from a table, because an Uno would copy a table into its RAM.
    #[inline(never)]
    pub(crate) const fn preset(self) -> Preset {
        let mut preset = Preset {
            display: Display::Oled,
            show: Show::MessageBox,
            wrap: false,
            steering: Steering::FourWay,
            speed_ms: 250,
            top_speed_ms: 80,
            speed_up_ms: 10,
            blink: false,
            sound: false,
            show_best: false,
            returns_to_title: false,
            start: Point::new(48, 48),
            length: 2,
            heading: Some(Direction::Up),
        };
        match self {
            Self::Classic => {
                (preset.show, preset.sound, preset.show_best) = (Show::Arcade, true, true)
            }
            Self::Esp32Buttons => {
                (preset.steering, preset.returns_to_title) = (Steering::Relative, true);
            }
            Self::Esp32Joystick => {
                (preset.show, preset.blink) = (Show::Lettering, true);
                (preset.speed_ms, preset.top_speed_ms, preset.speed_up_ms) = (50, 20, 0);
                (preset.length, preset.heading) = (1, None);
            }
            Self::UnoWrap => {
                (preset.display, preset.show) = (Display::Matrix8, Show::Digits);
                (preset.wrap, preset.blink, preset.sound) = (true, true, true);
                (preset.speed_ms, preset.top_speed_ms, preset.speed_up_ms) = (350, 120, 15);
                (preset.start.x, preset.length, preset.heading) = (36, 3, Some(Direction::Right));
            }
            Self::UnoWalls => {
                (preset.display, preset.show) = (Display::Matrix8, Show::Flashes);
                (preset.speed_ms, preset.top_speed_ms) = (300, 100);
                (preset.length, preset.heading) = (3, Some(Direction::Right));
            }
            Self::R4Matrix => {
                (preset.display, preset.show) = (Display::Matrix12, Show::Marquee);
                preset.wrap = true;
                (preset.speed_ms, preset.top_speed_ms, preset.speed_up_ms) = (170, 70, 5);
                (preset.start, preset.length, preset.heading) = (Point::new(0, 0), 1, None);
            }
        }
        preset
    }
}
