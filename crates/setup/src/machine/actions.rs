//! What the panel's buttons do.

use snakewire_engine::Rules;
use snakewire_play::Options;

use super::{Action, Effect, Job, News, Presence, Purpose, Setup, Step};
use crate::{Build, game};

impl Setup {
    pub(super) fn act(&mut self, action: Action) {
        let news = self.news.take();
        match action {
            Action::Cancel => self.cancel(),
            Action::ShowHelp(shows) => self.shows_help = shows,
            Action::Copy(note) => self.effects.push(Effect::Copy(note)),
            Action::Close => self.effects.push(Effect::Close),
            Action::Play(game) => self.set_game((*game).clone()),
            Action::Undo => {
                if let Some(News::GameChanged(before)) = news {
                    self.set_game(*before);
                    self.news = None;
                }
            }
            _ if self.step.holds_port() => {}
            Action::ShowBuilds => self.step = Step::Builds,
            Action::Pick(build) => self.pick(build),
            Action::OtherBoard => {
                self.stop_editing();
                self.step = Step::OtherBoard;
            }
            Action::Edit(edit) => self.edit(edit),
            Action::ShowWiring => self.propose_wiring(),
            Action::AdoptWiring => self.adopt_wiring(),
            Action::Download(board) => self.download(board),
            Action::Connect(which) => {
                if matches!(self.step, Step::OtherBoard) {
                    self.step = Step::Idle;
                }
                self.effects.push(Effect::Connect(which));
            }
            Action::Practise => self.practise(),
            Action::Disconnect => self.disconnect(),
            Action::Install(board) => self.offer_install(board, true),
            Action::NotThatBoard => {
                if let Some(board) = self.step.job().and_then(Job::writable) {
                    self.offer_install(board, false);
                }
            }
            Action::Agree | Action::Retry | Action::PutChanged(_) => self.go_ahead(action),
            Action::Check => self.start_check(false),
            Action::Adjust(adjustment) => self.adjust(adjustment),
            Action::Save => self.save(),
            Action::Revert => self.revert(),
            Action::Resume(index) => self.resume(index),
            Action::Forget(index) if index < self.drafts.len() => _ = self.drafts.remove(index),
            Action::Forget(_) => {}
            Action::PutGame => self.request(Purpose::Game),
            Action::RestoreGame => {
                self.step = self.job(Purpose::DefaultGame).map_or(Step::Idle, Step::Asking);
            }
            Action::NextBoard => self.offer_next_board(),
            Action::SkipBoard => self.next_board(),
        }
    }

    fn go_ahead(&mut self, action: Action) {
        match (std::mem::take(&mut self.step), action) {
            (Step::Asking(job), Action::Agree) => self.agree(job),
            (Step::Asking(job), Action::PutChanged(game)) => {
                self.set_game((*game).clone());
                self.agree(job);
            }
            (Step::Failed(job, _), Action::Retry) => self.retry(job),
            (step, _) => self.step = step,
        }
    }

    fn cancel(&mut self) {
        match &mut self.step {
            Step::Probing { is_cancelled, .. } => *is_cancelled = true,
            Step::Writing { is_cancelled, .. } => {
                *is_cancelled = true;
                self.effects.push(Effect::StopWriting);
            }
            Step::Checking(_) => self.end_check(),
            Step::Restarting(_) => self.disconnect(),
            Step::Idle if self.editor.is_some() => self.stop_editing(),
            Step::Idle => self.is_class = false,
            _ => self.step = Step::Idle,
        }
    }

    pub(super) fn disconnect(&mut self) {
        self.let_go();
        (self.step, self.presence) = (Step::Idle, Presence::None);
        self.effects.push(Effect::Disconnect);
    }

    fn pick(&mut self, build: &'static Build) {
        if self.board.is_none() {
            self.disconnect();
        }
        self.stop_editing();
        (self.build, self.step) = (Some(build), Step::Idle);
        self.redirect_drafts(build);
        let game = match self.follows_the_pick() && self.game.rules.edition() != build.edition {
            true => game::playing(Rules::of(build.edition), None, &self.game),
            false => self.game.clone(),
        };
        let game = Options { wiring: None, ..game };
        if game != self.game {
            self.set_game(game);
        }
        if self.is_practising() {
            self.practise();
        }
    }

    /// Whether picking a build also picks its game, as the list of builds then says.
    pub(crate) fn follows_the_pick(&self) -> bool {
        game::is_untouched(&self.game)
    }

    fn save(&mut self) {
        self.end_check();
        match &self.board {
            Some(board) if board.greeting.stored.as_ref() == Some(&board.settings) => {
                self.news = Some(News::Done(Purpose::Calibration));
            }
            _ => self.request(Purpose::Calibration),
        }
    }

    fn revert(&mut self) {
        self.end_check();
        if let Some(board) = &self.board {
            self.use_settings(board.greeting.settings());
        }
    }

    /// First asks about whatever the connected board would leave without.
    fn offer_next_board(&mut self) {
        let purpose = self.board.as_ref().and_then(|board| {
            let lacks_game = board.plays_alone() && !game::is_stored(&self.game, &board.settings);
            let unsaved = board.is_unsaved().then_some(Purpose::Calibration);
            lacks_game.then_some(Purpose::Game).or(unsaved)
        });
        match purpose.and_then(|purpose| self.job(purpose)) {
            Some(job) => self.step = Step::Asking(Job { goes_to_next_board: true, ..job }),
            None => self.next_board(),
        }
    }

    pub(super) fn next_board(&mut self) {
        self.stop_editing();
        self.disconnect();
        self.is_class = true;
    }
}
