//! Text for the clipboard.

use gloo_utils::window;
use hex::encode as hex;
use snakewire::running::Runner;
use snakewire::serial::Status;
use snakewire::serial::ports::usb_text;
use snakewire::web;
use snakewire_link::{Mirror, OtherProgram};

use super::view::failure_text;
use super::{State, Step, user_agent};

/// What a bug report needs.
pub fn report(runner: &Runner, state: &State) -> String {
    let mut text = String::from(concat!("Snakewire ", env!("CARGO_PKG_VERSION"), "\n"));
    let mut line = |name: &str, value: &str| {
        if !value.is_empty() {
            text.extend([name, ": ", value, "\n"]);
        }
    };
    let status = runner.serial().status();
    line("Browser", &user_agent());
    line("Game", &web::query(&runner.options().game_pairs()));
    line("Build", state.build.map_or("", |build| build.title));
    line("Connection", status.advice());
    if let Status::NoAnswer(Some(other_program)) = status {
        line(
            "Heard",
            match other_program {
                OtherProgram::MicroPython => "MicroPython",
                OtherProgram::Esp32Loader => "an ESP32's loader",
                OtherProgram::Esp32Blank => "a blank ESP32",
                OtherProgram::Esp32Program => "an ESP32's boot lines",
                OtherProgram::NewerEsp32 => "a newer ESP32's boot lines",
                OtherProgram::Echo => "an echo",
            },
        );
    }
    if let Some((port, ())) = runner.serial().port().map(|port| (port, ())) {
        line("USB ID", &usb_text(&port));
        line("Browser's error", &runner.serial().open_error().unwrap_or_default());
    }
    runner.serial().inspect(|mirror| describe(mirror, &mut line));
    if let (Some(job), Step::Failed(failure)) = (&state.job, &state.step) {
        line("Installing", &[job.board.file_name(), " on ", &usb_text(&job.port)].concat());
        line("Failure", &failure_text(*failure));
        line("Browser's error", &job.error);
    }
    text
}

fn describe(mirror: &Mirror, line: &mut dyn FnMut(&str, &str)) {
    let Some(hello) = mirror.hello() else { return };
    line("Firmware", &hex(hello.build));
    line("Hello", &hex(hello.to_bytes()));
    line("Settings", &mirror.settings().map(|it| hex(it.to_bytes())).unwrap_or_default());
    line("OLED", if mirror.is_oled_missing() { "not answering" } else { "" });
    line(
        "Stick",
        &mirror.reading().map(|it| stick_text(it.stick, hello.stick_max)).unwrap_or_default(),
    );
}

/// A stick's raw readings, with the range that they lie in.
pub fn stick_text([x, y]: [u16; 2], most: u16) -> String {
    ["VRx ", &x.to_string(), ", VRy ", &y.to_string(), ", of ", &most.to_string()].concat()
}

/// Asks whoever manages the computer to let this site use serial ports.
pub fn note_for_administrator() -> String {
    [
        "Please let this site ask for serial ports: ",
        &window().location().origin().unwrap_or_default(),
        "\nIt uses Web Serial to talk to a hobby board on USB, and only to a port that the user picks. \
         Add it to the browser policy SerialAskForUrls, and check that it is not in \
         SerialBlockedForUrls. DefaultSerialGuardSetting can stay as it is.\n",
    ]
    .concat()
}
