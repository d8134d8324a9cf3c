//! The screens of an install: the warning, the progress and what went wrong.

use crate::board::widgets::node;
use crate::element;
use snakewire_flash::{Error, Failure, Help, Progress};
use snakewire_setup::help::Topic;

use super::{Screen, Stage};
use crate::board::actions::Action;
use crate::board::installing::Purpose;

impl Screen<'_> {
    pub(super) fn confirm(&mut self) {
        let Some(job) = &self.state.job else { return };
        self.start(Stage::Install, "Replace the board's program?");
        if job.purpose == Purpose::Update {
            self.say("The Snakewire on the board will be replaced with this page's. Its game and calibration are kept.");
        } else if job.has_micropython {
            self.warn("This board runs MicroPython, which will be replaced. Copy your files off it first, with Thonny for example. To get it back, you must reinstall MicroPython.");
        } else {
            self.say("The program that is on the board now will be replaced. To get it back, upload it again from the Arduino IDE or wherever it came from.");
        }
        self.button("primary", "Replace the program", Action::Install);
        self.button("", "Not now", Action::Back);
    }

    pub(super) fn progress(&mut self, percent: Option<u8>) {
        let value = percent.map(|percent| percent.to_string()).unwrap_or_default();
        self.add(node(
            element!("progress", "aria-labelledby" = "step", "max" = "100", "value" = &value;),
        ));
    }

    pub(super) fn working(&mut self, progress: Progress) {
        let stage = match self.state.job.as_ref().map(|job| job.purpose) {
            Some(Purpose::Calibration) => Stage::Check,
            Some(Purpose::Game | Purpose::DefaultGame) => Stage::Play,
            _ => Stage::Install,
        };
        let (heading, percent) = match progress {
            Progress::Connecting => ("Getting the board ready", None),
            Progress::Waiting(_) => ("The board needs a hand", None),
            Progress::Writing(percent) => ("Writing to the board", Some(percent)),
            Progress::Verifying(percent) => ("Checking what was written", Some(percent)),
        };
        self.start(stage, heading);
        self.progress(percent);
        match progress {
            Progress::Waiting(Help::PressReset) => self.warn("Press and release the board's RESET button."),
            Progress::Waiting(Help::HoldBoot) => self.warn(
                "Hold the board's BOOT button until the bar starts to fill. If it does not, tap EN while you hold BOOT.",
            ),
            Progress::Waiting(Help::DoubleTapReset) => self.warn(
                "Press the board's RESET button twice quickly, so that the light marked L fades in and out.",
            ),
            _ => self.say("Leave it plugged in."),
        }
        self.button("", "Cancel", Action::Cancel);
    }

    pub(super) fn failed(&mut self, failure: Option<Failure>) {
        let error = failure.map(|failure| failure.error);
        let is_refused = matches!(
            error,
            Some(Error::WrongBoard(_) | Error::SecureBoot | Error::FlashEncryption)
        );
        self.start(
            Stage::Install,
            if is_refused { "This board cannot take it" } else { "That did not finish" },
        );
        self.warn(&failure_text(failure));
        self.say(match self.state.job.as_ref().is_some_and(|job| job.is_half_done) {
            true => "The board may do nothing until an install finishes. It is not damaged.",
            false => "Nothing on the board was changed.",
        });
        if !is_refused {
            self.button("primary", "Try again", Action::Install);
        }
        match error {
            Some(Error::WrongBoard(_)) => self.help(None, Topic::Sketch),
            Some(Error::CannotOpen) => self.help(None, Topic::WillNotOpen),
            Some(Error::NoBootLoader) => self.help(None, Topic::NoBootLoader),
            Some(Error::Cancelled | Error::SecureBoot | Error::FlashEncryption) | None => {}
            Some(_) => self.help(None, Topic::InstallFails),
        }
        if !is_refused {
            self.help(Some("Use the Arduino IDE instead"), Topic::Sketch);
            self.help(Some("Use the command line instead"), Topic::Downloads);
        }
        self.button("quiet", "Start again", Action::Pick(None));
    }
}

/// What happened and what to do next.
pub fn failure_text(failure: Option<Failure>) -> String {
    let not_downloaded = "The firmware could not be downloaded. Check your internet connection.";
    failure.map_or(not_downloaded.into(), |failure| failure.error.to_string())
}
