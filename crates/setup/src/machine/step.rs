//! What the panel is in the middle of. Each step holds all that it needs, and that goes with it.

use snakewire_flash::{Board, Failure, Progress};
use snakewire_link::Wiring;

use super::Job;
use crate::Check;

#[derive(Default)]
pub(crate) enum Step {
    /// Nothing: the screen follows the connection.
    #[default]
    Idle,
    /// Picking a build.
    Builds,
    /// Reading how to use a board that the page cannot install on.
    OtherBoard,
    /// Showing a wiring that the connected board is to use only once the user has agreed to it.
    Proposing(Wiring),
    /// Waiting for the firmware, to save it as a file.
    Downloading(Board),
    /// Looking for MicroPython, whose owner must be warned about their files.
    Probing {
        job: Job,
        is_cancelled: bool,
    },
    /// Waiting for a yes.
    Asking(Job),
    /// Waiting for the firmware's download.
    Fetching(Job),
    Writing {
        job: Job,
        progress: Progress,
        is_cancelled: bool,
    },
    /// Keeping the settings of a board that has no boot loader.
    Storing(Job),
    /// Written and verified, and waiting for the board to answer.
    Restarting(Job),
    /// With no failure from the installer, it was the firmware that could not be downloaded.
    Failed(Job, Option<Failure>),
    Checking(Check),
}

impl Step {
    /// Whether an installer has the port, which nothing else may then open.
    pub const fn holds_port(&self) -> bool {
        matches!(self, Self::Probing { .. } | Self::Writing { .. })
    }

    pub fn job(&self) -> Option<&Job> {
        match self {
            Self::Probing { job, .. } | Self::Writing { job, .. } | Self::Failed(job, _) => {
                Some(job)
            }
            Self::Asking(job) | Self::Fetching(job) | Self::Storing(job) => Some(job),
            Self::Restarting(job) => Some(job),
            Self::Idle | Self::Builds | Self::OtherBoard | Self::Checking(_) => None,
            Self::Proposing(_) | Self::Downloading(_) => None,
        }
    }

    /// Notes that a port has gone. A job that had not begun to write goes with it.
    pub fn lose_port(&mut self, id: u32) {
        match self {
            _ if self.job().is_none_or(|job| job.port.id != id) => {}
            Self::Probing { job, .. } | Self::Writing { job, .. } | Self::Failed(job, _) => {
                job.is_unplugged = true;
            }
            _ => *self = Self::Idle,
        }
    }

    /// Drops a question, or a yes that has not been acted on, because the board may have changed.
    pub fn withdraw_question(&mut self) {
        if matches!(
            self,
            Self::Asking(_) | Self::Fetching(_) | Self::Failed(_, None) | Self::Proposing(_)
        ) {
            *self = Self::Idle;
        }
    }
}
