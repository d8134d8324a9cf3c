//! The Arduino sketch stores nothing, so the browser keeps its calibration.

use serde::{Deserialize, Serialize};
use snakewire_link::{Firmware, Hello, Settings};
use web_sys::SerialPort;

use super::ports::usb_text;
use crate::storage;

/// What a board with our own firmware would keep. The block has a version and a checksum of its own.
#[derive(Serialize, Deserialize)]
struct Kept {
    #[serde(with = "hex")]
    block: Vec<u8>,
}

/// A port has no serial number, so boards are told apart by USB ID and by the sketch's display.
fn key(format: u8, port: &SerialPort, hello: &Hello) -> String {
    let display = match hello.displays {
        displays if displays.built_in => "built-in",
        displays if displays.max7219 => "matrix",
        _ => "oled",
    };
    format!("snakewire.{format}.sketch.{}.{display}", usb_text(port))
}

/// The settings kept for this board, if it runs the sketch.
pub fn load(port: &SerialPort, hello: &Hello) -> Option<Settings> {
    if hello.firmware != Firmware::Sketch {
        return None;
    }
    let block = match storage::load(&key(2, port, hello)) {
        Some(Kept { block }) => block,
        None => hex::decode(storage::load_text(&key(1, port, hello))?).ok()?,
    };
    Settings::from_bytes(&block, hello.firmware)
}

/// Keeps them, and says whether it could.
pub fn save(port: &SerialPort, hello: &Hello, settings: &Settings) -> bool {
    storage::save(&key(2, port, hello), &Kept { block: settings.to_bytes().to_vec() })
}
