//! Models of the parts that are wired to a board. The firmware's own tests use them too.

mod built_in_leds;
mod max7219;
mod oled;
mod stick;

pub use built_in_leds::BuiltInLeds;
pub use max7219::Max7219Chain;
pub use oled::OledModule;
pub use stick::{AnalogStick, Tilt};
