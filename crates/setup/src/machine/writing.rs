//! A write, from the question to the board's first answer afterwards.

use std::rc::Rc;

use snakewire_flash::{Board, Error, Failure, Image, Progress};
use snakewire_link::{Firmware, OtherProgram};

use super::{Effect, Greeting, Job, News, Occupant, Presence, Purpose, Setup, Step, WhichPort};
use crate::game;

impl Setup {
    /// A job for the board that is connected.
    pub(crate) fn job(&self, purpose: Purpose) -> Option<Job> {
        let board = self.board.as_ref().filter(|_| self.presence != Presence::Silent)?;
        let Greeting { port, hello, .. } = board.greeting;
        Some(Job {
            occupant: Occupant::Snakewire(board.greeting.clone().into()),
            replaces_program: purpose == Purpose::Update || board.has_update,
            needs_check: board.needs_check,
            ..Job::new(purpose, port, hello.firmware, board.settings.clone(), board.panel())
        })
    }

    /// Whether the site is known to have another build than the one that this board runs.
    pub(super) fn has_update(&self, greeting: &Greeting) -> bool {
        let image = greeting.writable().and_then(|board| self.image(board));
        image.is_some_and(|image| !image.is_build_of(&greeting.hello))
    }

    /// Asks whether to put the whole firmware on whichever board is there.
    pub(super) fn offer_install(&mut self, board: Board, uses_draft: bool) {
        let kind = Firmware::from(board);
        // An installer that met another kind of board has given the port back unchanged.
        if let Step::Failed(job, _) = &self.step
            && !job.is_unplugged
        {
            self.presence = Presence::NoAnswer(job.port, None);
        }
        let job = match self.presence.clone() {
            Presence::NoAnswer(port, heard) => {
                let mut job = self.first_job(Purpose::Install, port, board);
                job.wrong_pick = self.build.filter(|it| it.board() != board).map(|it| it.edition);
                let draft = self.drafts.iter().rfind(|draft| draft.may_be_for(kind, port.kind));
                if let Some(draft) = draft.filter(|_| uses_draft) {
                    job = job.resuming(draft, &self.game);
                }
                match heard {
                    Some(OtherProgram::MicroPython) => job.occupant = Occupant::MicroPython,
                    Some(OtherProgram::Esp32Blank) => {}
                    // MicroPython says nothing while it runs a script, until it is asked to stop.
                    _ if board == Board::Esp32 => {
                        self.effects.push(Effect::LookForMicroPython(port));
                        return self.step = Step::Probing { job, is_cancelled: false };
                    }
                    _ => {}
                }
                Some(job)
            }
            Presence::OtherVersion(greeting) => {
                let job = self.first_job(Purpose::Update, greeting.port, board);
                let needs_check = greeting.stored.is_none();
                let base = greeting.stored.clone().unwrap_or(job.base.clone());
                let occupant = Occupant::Snakewire(greeting.into());
                Some(Job { occupant, base, needs_check, ..job })
            }
            _ => self.job(Purpose::Update),
        };
        self.step = job.map_or(Step::Idle, Step::Asking);
    }

    pub(super) fn handle_micropython(&mut self, is_there: bool) {
        let Step::Probing { mut job, is_cancelled } = std::mem::take(&mut self.step) else {
            return;
        };
        if is_there {
            job.occupant = Occupant::MicroPython;
        }
        if job.is_unplugged {
            self.presence = Presence::Unplugged;
        } else if !is_cancelled {
            self.step = Step::Asking(job);
            self.effects.push(Effect::Open);
        }
    }

    /// A button whose own screen names what it replaces. It asks again if more would go: rules
    /// that somebody made, or another build of the firmware.
    pub(super) fn request(&mut self, purpose: Purpose) {
        let Some(job) = self.job(purpose) else { return };
        let loses_work =
            purpose == Purpose::Game && !game::is_stock(&job.base.rules, job.base.seed);
        if loses_work || job.replaces_program {
            self.step = Step::Asking(job);
        } else {
            self.agree(job);
        }
    }

    pub(super) fn agree(&mut self, mut job: Job) {
        let Ok(plan) = job.plan(&self.game) else { return self.step = Step::Asking(job) };
        if plan.switches_page {
            self.set_game(game::playing(plan.settings.rules, plan.settings.seed, &self.game));
        }
        job.agreed = Some(plan.settings);
        self.carry_out(job);
    }

    pub(super) fn retry(&mut self, job: Job) {
        if job.is_unplugged {
            // Whatever is chosen now may be another board, so it starts from the beginning.
            self.effects.push(Effect::Connect(WhichPort::Chosen));
            self.step = Step::Idle;
        } else {
            self.carry_out(job);
        }
    }

    /// Writes, if the yes still covers all that would happen. If not, it asks again.
    fn carry_out(&mut self, mut job: Job) {
        let planned = job.plan(&self.game).ok().map(|plan| plan.settings);
        let Some(settings) = planned.filter(|it| job.agreed.as_ref() == Some(it)) else {
            return self.ask_again(job);
        };
        let Some(board) = job.writable() else {
            self.effects.push(Effect::Store(settings));
            return self.step = Step::Storing(job);
        };
        let Some(image) = self.image(board) else {
            self.fetch(board);
            return self.step = Step::Fetching(job);
        };
        let image = image.clone().with_settings(&settings);
        if !job.replaces_program && job.greeting().is_some_and(|it| self.has_update(it)) {
            job.replaces_program = true;
            return self.ask_again(job);
        }
        // From here until it ends, the job alone has the board and its settings.
        self.drafts.retain(|draft| Some(draft) != job.draft.as_ref());
        (self.board, self.presence) = (None, Presence::None);
        let running = job.greeting().filter(|_| !job.replaces_program).map(|it| it.hello);
        self.effects.push(Effect::Write { port: job.port, image, running });
        self.step = Step::Writing { job, progress: Progress::Connecting, is_cancelled: false };
    }

    fn ask_again(&mut self, job: Job) {
        self.step = Step::Asking(job);
        self.effects.push(Effect::Open);
    }

    pub(super) fn image(&self, board: Board) -> Option<&Image> {
        self.images.iter().map(Rc::as_ref).find(|image| image.board() == board)
    }

    pub(super) fn fetch(&mut self, board: Board) {
        if self.image(board).is_none() {
            self.effects.push(Effect::Fetch(board));
        }
    }

    pub(super) fn handle_fetched(&mut self, board: Board, image: Option<Rc<Image>>) {
        self.images.extend(image.filter(|_| self.image(board).is_none()));
        let has_update = self.board.as_ref().is_some_and(|it| self.has_update(&it.greeting));
        self.board.iter_mut().for_each(|it| it.has_update = has_update);
        match std::mem::take(&mut self.step) {
            Step::Fetching(job) if job.writable() == Some(board) => match self.image(board) {
                Some(_) => self.carry_out(job),
                None => self.fail(job, None),
            },
            Step::Downloading(awaited) if awaited == board => match self.image(board) {
                Some(_) => self.download(board),
                None => self.news = Some(News::NoFirmware),
            },
            step => self.step = step,
        }
    }

    pub(super) fn handle_written(&mut self, outcome: Result<(), Failure>) {
        let Step::Writing { mut job, .. } = std::mem::take(&mut self.step) else { return };
        // Even a write that verified is not trusted with the only copy until the board answers.
        job.is_half_done |= outcome.err().is_none_or(|failure| failure.board_changed);
        self.hold(&mut job, outcome.is_ok());
        match outcome {
            Ok(()) if job.is_unplugged => self.presence = Presence::Unplugged,
            Ok(()) => {
                self.effects.push(Effect::Connect(WhichPort::Known(job.port.id)));
                self.step = Step::Restarting(job);
            }
            Err(failure) => {
                job.is_unplugged |= failure.error == Error::Unplugged;
                if failure.error == Error::StaysSilent {
                    self.stayed_silent = Some(job.port.kind);
                }
                let board_changed = job.is_half_done;
                self.fail(job, Some(Failure { board_changed, ..failure }));
            }
        }
    }

    fn fail(&mut self, job: Job, failure: Option<Failure>) {
        self.step = Step::Failed(job, failure);
        self.effects.push(Effect::Open);
    }

    pub(super) fn handle_stored(&mut self, is_stored: bool) {
        let Step::Storing(job) = std::mem::take(&mut self.step) else { return };
        let (Some(board), Some(settings)) = (&mut self.board, job.agreed.clone()) else { return };
        if !is_stored {
            return self.news = Some(News::NotStored);
        }
        (board.greeting.stored, board.needs_check) = (Some(settings.clone()), job.needs_check);
        self.drafts.retain(|draft| Some(draft) != job.draft.as_ref());
        self.use_settings(settings);
        self.finish(&job);
    }

    /// The board has the job's settings.
    pub(super) fn finish(&mut self, job: &Job) {
        self.news = Some(News::Done(job.purpose));
        self.build.take_if(|build| job.purpose == Purpose::Install && !build.is_for(job.firmware));
        if job.goes_to_next_board {
            self.next_board();
        }
    }
}
