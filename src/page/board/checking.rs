//! Runs a [`Check`] on the board, which meanwhile shows test pictures and does not steer.

use std::rc::Rc;

use gloo_timers::callback::Interval;
use snakewire::web;
use snakewire_engine::Tone;
use snakewire_link::{Buttons, Mirror, Panel, Prefer, Stick};
use snakewire_setup::{Check, first_settings};

use super::{Setup, State, Step};

/// A stick that keeps still sends no news, so time has to pass by itself.
const TICK_MS: u32 = 200;
const BEEP: Tone = Tone { hz: 880, ms: 400 };

pub struct Checking {
    pub check: Check,
    _tick: Interval,
}

/// Something that the user does during a check.
#[derive(Clone, Copy)]
pub enum Change {
    Answer(u8),
    /// Uses the matrix in place of the OLED, or the other way round.
    OtherDisplay,
    CheckStick,
    NoStick,
    Skip,
    Brightness(u8),
    Shift(u8),
    DeadZone(u8),
    Buttons(Buttons),
    Beep,
}

impl Setup {
    pub(super) fn start_check(self: &Rc<Self>, state: &mut State) {
        let Some(mut board) = self.attached() else { return };
        // The pick only fills in what the board has not been told.
        if let Some(build) = state.build.filter(|it| Some(it.board) == board.hello.firmware.board())
            && board.settings.inputs.stick == Stick::AfterPress
        {
            board.settings.inputs.stick = first_settings(build.board, Some(build)).inputs.stick;
        }
        self.runner.pause();
        self.runner.serial().set_testing(true);
        let (check, this) = (Check::new(board.hello, board.panel, board.settings), Rc::clone(self));
        self.show_trial(&check);
        let tick = Interval::new(TICK_MS, move || {
            this.handle_reading();
            this.render.emit(false);
        });
        state.step = Step::Check(Box::new(Checking { check, _tick: tick }));
    }

    /// Takes the stick's latest reading, and says whether the panel shows it.
    pub fn handle_reading(&self) -> bool {
        let Step::Check(checking) = &mut self.state.borrow_mut().step else { return false };
        let check = &mut checking.check;
        if let Some(reading) = self.runner.serial().inspect(Mirror::reading).flatten() {
            let before = check.stage();
            check.handle_stick(reading.stick, web::now());
            if check.stage() != before {
                self.show_trial(check);
            }
        }
        true
    }

    pub(super) fn change_check(self: &Rc<Self>, state: &mut State, change: Change) {
        let (Step::Check(checking), Some(board)) = (&mut state.step, self.attached()) else {
            return;
        };
        let (check, is_oled) = (&mut checking.check, board.panel == Panel::Oled);
        let (display, inputs) = (&mut check.settings.display, &mut check.settings.inputs);
        match change {
            Change::Answer(index) => check.handle_answer(index),
            Change::OtherDisplay => {
                display.prefer = if is_oled { Prefer::Matrix } else { Prefer::Auto };
                self.end_check(state);
                return self.start_check(state);
            }
            Change::CheckStick => check.check_stick(),
            Change::NoStick => {
                inputs.stick = Stick::Absent;
                check.finish();
            }
            Change::Skip => check.finish(),
            Change::Brightness(level) if is_oled => display.oled_brightness = level,
            Change::Brightness(level) => display.matrix_brightness = level,
            Change::Shift(columns) => display.oled_offset = columns,
            Change::DeadZone(percent) => inputs.dead_zone = percent,
            Change::Buttons(buttons) => inputs.buttons = buttons,
            Change::Beep => self.runner.serial().change(|mirror, now| mirror.play(BEEP, now)),
        }
        self.show_trial(check);
    }

    /// Gives the board back to the game, with all that has been learnt so far.
    pub(super) fn end_check(&self, state: &mut State) {
        if let Step::Check(checking) = &state.step {
            self.use_settings(&checking.check.settings);
            self.runner.serial().set_testing(false);
            state.step = Step::None;
        }
    }

    /// The panel is being closed.
    pub fn leave(&self) {
        let state = &mut *self.state.borrow_mut();
        self.end_check(state);
        (state.news, state.shows_help) = (None, false);
    }

    fn show_trial(&self, check: &Check) {
        let (frame, settings) = check.trial();
        self.use_settings(&settings);
        self.runner.serial().change(|mirror, _| mirror.set_frame(&frame));
    }
}
