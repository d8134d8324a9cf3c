//! Settings that belong to a board but are not safely on it. They are held until they are, or
//! until the user lets them go.
//!
//! A port has no serial number, so only the user can say that a board is the same one.

use snakewire_link::{Firmware, Panel, Settings, Wiring};

use super::{Attached, Greeting, Job, PortKind, Purpose, Setup, Step};
use crate::Build;

#[derive(Clone, PartialEq)]
pub(crate) struct Draft {
    pub firmware: Firmware,
    pub port: PortKind,
    pub panel: Panel,
    pub settings: Settings,
    /// What was being done with them.
    pub purpose: Purpose,
    /// What the board had stored before.
    pub before: Option<Settings>,
    /// What a write was putting there, if one had begun.
    pub written: Option<Settings>,
    /// The build that was picked at the time.
    pub build: Option<&'static Build>,
}

impl Draft {
    pub fn unsaved(board: &Attached, build: Option<&'static Build>) -> Self {
        Self {
            firmware: board.greeting.hello.firmware,
            port: board.greeting.port.kind,
            panel: board.panel(),
            settings: board.settings.clone(),
            purpose: Purpose::Calibration,
            before: board.greeting.stored.clone(),
            written: None,
            build,
        }
    }

    pub fn may_be_for(&self, firmware: Firmware, port: PortKind) -> bool {
        self.firmware == firmware && self.port == port
    }

    /// A board with sound settings of some other kind is very likely another board.
    pub fn is_likely_for(&self, greeting: &Greeting) -> bool {
        greeting.stored.is_none() || greeting.stored == self.before
    }

    pub fn has_reached(&self, greeting: &Greeting) -> bool {
        let awaited = self.written.as_ref().unwrap_or(&self.settings);
        self.may_be_for(greeting.hello.firmware, greeting.port.kind)
            && greeting.stored.as_ref() == Some(awaited)
    }
}

impl Setup {
    pub(crate) fn draft_for(&self, greeting: &Greeting) -> Option<&Draft> {
        let alike = |draft: &&Draft| draft.may_be_for(greeting.hello.firmware, greeting.port.kind);
        let newest_first = || self.drafts.iter().rev().filter(alike);
        newest_first().find(|draft| draft.is_likely_for(greeting)).or(newest_first().next())
    }

    /// Holds a job's settings, unless the board still has them or they are only the defaults.
    pub(super) fn hold(&mut self, job: &mut Job) {
        let before = job.greeting().map(|greeting| greeting.stored.clone());
        let is_on_board =
            |greeting: &Greeting| greeting.settings() == job.base && !job.is_half_done;
        if job.draft.is_none() && job.greeting().is_none_or(is_on_board) {
            return;
        }
        let draft = Draft {
            firmware: job.firmware,
            port: job.port.kind,
            panel: job.panel,
            settings: job.base.clone(),
            purpose: job.purpose,
            before: before.flatten(),
            written: job.agreed.clone(),
            build: self.build,
        };
        self.drafts.push(draft.clone());
        job.draft = Some(draft);
    }

    /// Asks whether to finish, on the board that is connected, what a draft was for.
    pub(super) fn resume(&mut self) {
        let Some(board) = &self.board else { return };
        let Some(draft) = self.draft_for(&board.greeting).cloned() else { return };
        let Some(job) = self.job(draft.purpose) else { return };
        // A game that has been put on the board since is the later choice.
        let Settings { rules, seed, .. } =
            *board.greeting.stored.as_ref().unwrap_or(&draft.settings);
        let base = Settings { rules, seed, ..draft.settings.clone() };
        self.step = Step::Asking(Job { base, ..job.resuming(&draft, &self.game) });
    }

    /// Picking another build is a later choice of game than the one that is being held.
    pub(super) fn redirect_drafts(&mut self, build: &'static Build) {
        for draft in &mut self.drafts {
            let earlier = draft.build.map_or(draft.settings.rules.edition(), |it| it.edition);
            let is_another = Wiring::of_tutorial(earlier) != build.wiring();
            if draft.written.is_some() && build.is_for(draft.firmware) && is_another {
                draft.settings = build.applied_to(draft.settings.clone());
                (draft.purpose, draft.build) = (Purpose::Install, Some(build));
            }
        }
    }
}
