//! The question before a write, which names all that the write would replace.

use std::rc::Rc;

use snakewire_link::Settings;

use super::Weight::{Plain, Primary};
use super::writing::milestone;
use super::{Item, Mood, SetupScreen};
use crate::builds::driven_pins;
use crate::game::{self, Refusal};
use crate::machine::{Job, Occupant, Plan, Purpose};
use crate::{Action, Edit, EditorTopic, Greeting, Setup};

const OLD_PROGRAM: &str = "The program that is on the board now will be replaced. To get it back, \
    upload it again from the Arduino IDE or wherever it came from.";
const MICROPYTHON: &str = "This board runs MicroPython, which will be replaced. Copy your files \
    off it first, with Thonny for example. To get it back, you must reinstall MicroPython.";
const CUT_SHORT: &str = "A board like this one was left without its settings. If this is that \
    board, it gets its calibration back. If it is another, its program will be replaced.";

impl Setup {
    pub(super) fn question(&self, job: &Job) -> SetupScreen {
        let mut screen = match (job.plan(&self.game), job.greeting()) {
            (Err(refusal), _) => self.refused(job, refusal),
            (Ok(plan), Some(greeting)) => over_snakewire(job, &plan, greeting),
            (Ok(plan), None) => over_other_program(job, &plan),
        };
        self.tell_drafts_apart(&mut screen, job);
        if job.goes_to_next_board {
            screen.offer(Plain, "Leave this board as it is", Action::SkipBoard);
        }
        if job.draft.is_some() && job.greeting().is_none() {
            screen.offer(Plain, "It is another board", Action::NotThatBoard);
        }
        if job.greeting().is_none() && job.draft.is_none() && self.editor.is_none() {
            let start = Action::Edit(Edit::Start(EditorTopic::Board));
            screen.offer(Plain, "My wires are on other pins", start);
        }
        screen.with_back(Plain, "Not now", Action::Cancel)
    }

    /// Boards of one kind look alike to the page, so the user must say which of several this is.
    fn tell_drafts_apart(&self, screen: &mut SetupScreen, job: &Job) {
        let alike = job.greeting().map_or(Vec::new(), |greeting| self.drafts_like(greeting));
        let offered = alike.iter().position(|&at| Some(&self.drafts[at]) == job.draft.as_ref());
        let Some(offered) = offered.filter(|_| alike.len() > 1) else { return };
        let words = format!(
            "{} such boards were left unsaved. This is what was set up for number {}, counting from the first.",
            alike.len(),
            offered + 1
        );
        screen.items.insert(0, Mood::Warning.says(words).into());
        for (place, &at) in alike.iter().enumerate().filter(|other| other.0 != offered) {
            screen.offer(Plain, format!("It is number {}", place + 1), Action::Resume(at));
        }
    }

    fn refused(&self, job: &Job, refusal: Refusal) -> SetupScreen {
        let mut screen = SetupScreen::new(milestone(job), "The board cannot play this game alone");
        screen.warn(refusal.reason());
        let remedy = refusal.remedy(&self.game).filter(|(_, game)| job.refusal(game).is_none());
        let plan = remedy.as_ref().and_then(|(_, game)| job.plan(game).ok());
        match (remedy, plan, job.greeting()) {
            (Some((words, game)), Some(plan), Some(greeting)) => {
                name_losses(&mut screen, job, &plan.settings, greeting);
                let label = format!("{words}, and put it on the board");
                screen.offer(Primary, label, Action::PutChanged(Rc::new(game)));
            }
            _ => {
                screen.say("Change it under Rules, or choose an edition that suits the board.");
                screen.add(Item::Row(self.editions(job.panel, |game| job.refusal(game).is_none())));
            }
        }
        screen
    }
}

fn over_other_program(job: &Job, plan: &Plan) -> SetupScreen {
    let mut screen = SetupScreen::new(milestone(job), "Replace the board's program?");
    match (&job.occupant, &job.draft) {
        (Occupant::MicroPython, _) => screen.warn(MICROPYTHON),
        (_, Some(_)) => screen.say(CUT_SHORT),
        (_, None) => screen.say(OLD_PROGRAM),
    }
    let name = game::name(&plan.settings.rules, plan.settings.seed);
    screen.say(match plan.passed_over {
        _ if plan.switches_page => {
            format!("It gets the game {name}. The page switches to it.")
        }
        Some(refusal) => format!("{} It gets {name} instead.", refusal.reason()),
        None => format!("It gets the game {name}."),
    });
    screen.say(driven_pins(&plan.settings.wiring));
    screen.offer(Primary, "Replace the program", Action::Agree);
    screen
}

fn over_snakewire(job: &Job, plan: &Plan, greeting: &Greeting) -> SetupScreen {
    let is_resumed = job.draft.is_some() && job.agreed.is_none();
    let (heading, yes) = match job.purpose {
        _ if job.goes_to_next_board => ("Finish this board first?", "Save it, then go on"),
        Purpose::Install | Purpose::Update => {
            ("Replace the board's program?", "Replace the program")
        }
        _ if is_resumed => ("Is this the board that was not saved?", "Yes, save it"),
        Purpose::Calibration => ("Save, and update the board?", "Update and save"),
        Purpose::Game => ("Replace the board's game?", "Replace the game"),
        Purpose::DefaultGame => ("Restore the default game?", "Replace the game"),
    };
    let mut screen = SetupScreen::new(milestone(job), heading);
    if is_resumed {
        screen.say("The page still has the settings of a board like this one.");
    }
    name_losses(&mut screen, job, &plan.settings, greeting);
    screen.offer(Primary, yes, Action::Agree);
    screen
}

fn name_losses(screen: &mut SetupScreen, job: &Job, new: &Settings, greeting: &Greeting) {
    if job.replaces_program {
        screen.say("The Snakewire on the board will be replaced with this page's.");
    }
    let old = greeting.settings();
    let keeps_game = (old.rules, old.seed) == (new.rules, new.seed);
    let keeps_calibration = (old.display, old.inputs) == (new.display, new.inputs);
    if !keeps_game {
        let [before, after] = [&old, new].map(|it| game::name(&it.rules, it.seed));
        screen.say(format!("The board's game, {before}, will be replaced with {after}."));
        if before == after {
            screen.say(format!("They differ in: {}.", game::differences(&old, new).join(", ")));
        }
    }
    if old.wiring != new.wiring {
        screen.say(format!("Its wiring will be replaced. {}", driven_pins(&new.wiring)));
    }
    screen.say(match (keeps_game, keeps_calibration) {
        (true, true) => "Its game and calibration are kept.",
        (false, true) => "Its calibration is kept.",
        (_, false) => "The calibration on the board will be replaced with the one in the page.",
    });
}
