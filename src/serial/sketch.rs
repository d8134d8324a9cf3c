//! The Arduino sketch stores nothing, so the browser keeps its calibration.
//!
//! An entry is a settings block in hexadecimal, which has a version and a checksum of its own.

use snakewire_link::{Firmware, Hello, Settings};
use web_sys::SerialPort;

use super::ports::usb_text;
use crate::storage;
use crate::web::hex;

/// A port has no serial number, so boards are told apart by USB ID and by the sketch's display.
fn key(port: &SerialPort, hello: &Hello) -> String {
    let display = match hello.displays {
        displays if displays.built_in => ".built-in",
        displays if displays.max7219 => ".matrix",
        _ => ".oled",
    };
    ["snakewire.1.sketch.", &usb_text(port), display].concat()
}

fn parse(text: &str) -> Option<Settings> {
    let digit = |byte| char::from(byte).to_digit(16);
    let byte = |pair: &[u8]| Some((digit(pair[0])? << 4 | digit(*pair.get(1)?)?) as u8);
    Settings::from_bytes(&text.as_bytes().chunks(2).map(byte).collect::<Option<Vec<u8>>>()?)
}

/// The settings kept for this board, if it runs the sketch.
pub fn load(port: &SerialPort, hello: &Hello) -> Option<Settings> {
    (hello.firmware == Firmware::Sketch).then(|| parse(&storage::read(&key(port, hello))?))?
}

/// Keeps them, unless the entry holds something that we cannot read. Says whether it did.
pub fn save(port: &SerialPort, hello: &Hello, settings: &Settings) -> bool {
    let key = key(port, hello);
    if storage::read(&key).is_none_or(|text| parse(&text).is_some()) {
        storage::write(&key, &hex(&settings.to_bytes()));
    }
    load(port, hello).as_ref() == Some(settings)
}
