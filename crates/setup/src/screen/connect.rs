//! The screens before a board has answered.

use snakewire_flash::{Board, Identity, Sighting, System, identify, opening_tip};
use snakewire_link::OtherProgram;

use super::Weight::{Plain, Primary, Quiet};
use super::{Item, Milestone, Mood, Offer, SetupScreen, Weight};
use crate::help::Topic;
use crate::machine::Step;
use crate::{
    Action, Build, Edit, EditorTopic, Greeting, Note, PortInfo, Presence, Setup, Trouble, WhichPort,
};

const CONNECT: Action = Action::Connect(WhichPort::Remembered);
const CHOOSE: Action = Action::Connect(WhichPort::Chosen);

impl Setup {
    pub(super) fn connection(&self) -> SetupScreen {
        match (&self.presence, self.wiring()) {
            (Presence::None | Presence::Unplugged, _) if self.is_class && self.editor.is_none() => {
                self.next_in_class()
            }
            (Presence::None, None) => self.builds(),
            (Presence::None, Some(wiring)) => self.chosen_wiring(&wiring),
            (Presence::Trouble(trouble), _) => self.trouble(*trouble),
            (Presence::Looking | Presence::Connected { .. }, _) => {
                looking().with_back(Plain, "Cancel", Action::Disconnect)
            }
            (Presence::NoAnswer(port, heard), _) => self.blank_board(*port, *heard),
            (Presence::OtherVersion(greeting), _) => other_version(greeting),
            (Presence::Silent, _) => silent(),
            (Presence::Unplugged, _) => self.unplugged(),
        }
    }

    pub(super) fn builds(&self) -> SetupScreen {
        let mut screen = SetupScreen::new(Milestone::Build, "Which did you build?");
        if let Some(obstacle) = self.obstacle {
            screen.warn(obstacle.advice);
        }
        self.offer_practice(&mut screen);
        screen.items.extend(self.held_settings());
        let card = |build: &'static Build| {
            (Some(build.wiring()), Plain.offer(build.title, Action::Pick(build)))
        };
        let own =
            (None, Plain.offer("My own wiring", Action::Edit(Edit::Start(EditorTopic::Board))));
        screen.add(Item::Cards(Build::all().iter().map(card).chain([own]).collect()));
        screen.add(Mood::Aside.says(match self.follows_the_pick() {
            true => "For a Nano, pick an Uno. The page switches to that build's game.",
            false => "For a Nano, pick an Uno. Your rules stay as they are.",
        }));
        screen.offer(Quiet, "Another board", Action::OtherBoard);
        if matches!(self.step, Step::Builds) {
            return screen.with_back(Quiet, "Back", Action::Cancel);
        }
        if self.obstacle.is_none() {
            screen.offer(Quiet, "My board has Snakewire already", CONNECT);
        }
        screen
    }

    pub(super) fn offer_connecting(&self, screen: &mut SetupScreen) {
        match self.obstacle {
            Some(obstacle) => screen.warn(obstacle.advice),
            None => screen.offer(Primary, "Connect my board", CONNECT),
        }
        self.offer_practice(screen);
    }

    /// Where no real board can be reached, it is the next thing to do.
    fn offer_practice(&self, screen: &mut SetupScreen) {
        // Half a wiring is not enough to build one from.
        if self.board.is_none() && self.editor.is_none() {
            let weight = if self.obstacle.is_some() { Primary } else { Plain };
            screen.offer(weight, "Try without a board", Action::Practise);
        }
    }

    pub(super) fn other_board(&self) -> SetupScreen {
        let mut screen = SetupScreen::new(Milestone::Install, "Use the Arduino sketch");
        screen.add(Item::Tips(Topic::Sketch));
        self.offer_connecting(&mut screen);
        screen.with_back(Quiet, "Back", Action::Cancel)
    }

    fn next_in_class(&self) -> SetupScreen {
        let mut screen = SetupScreen::new(Milestone::Connect, "Plug in the next board");
        screen.say("The page will offer it the same game. It keeps its own calibration.");
        // The next board may look just like the last one, so the user points it out.
        screen.offer(Primary, "Connect the next board", CHOOSE);
        screen.items.extend(self.held_settings());
        screen.with_back(Quiet, "That was the last one", Action::Cancel)
    }

    fn unplugged(&self) -> SetupScreen {
        let mut screen = SetupScreen::new(Milestone::Connect, "The board is unplugged");
        screen.items.extend(self.held_settings());
        screen.say("To go on with it, plug it in again.");
        screen.offer(Primary, "Connect my board", CONNECT);
        screen.offer(Plain, "Next board, same game", Action::NextBoard);
        screen.fold_tips("I did not unplug it", Topic::Dropped);
        screen.with_back(Quiet, "Done", Action::Disconnect)
    }

    fn trouble(&self, Trouble { topic, advice, usb_id }: Trouble) -> SetupScreen {
        let heading = match topic {
            Topic::Blocked => "Serial ports are blocked",
            Topic::NotListed => "Was your board not in the list?",
            Topic::WillNotOpen => "The port would not open",
            _ => "No board can be reached from here",
        };
        let mut screen = SetupScreen::new(Milestone::Connect, heading);
        if topic == Topic::NoSerial {
            screen.say(advice);
        }
        if let Some(tip) = opening_tip(usb_id, self.system).filter(|_| topic == Topic::WillNotOpen)
        {
            screen.warn(tip);
        }
        screen.add(Item::Tips(topic));
        if self.obstacle.is_none() {
            screen.offer(Primary, "Connect again", CHOOSE);
        }
        self.offer_practice(&mut screen);
        // A policy that blocks the list of ports looks just like a user who has closed it.
        let is_chromebook = self.system == Some(System::ChromeOs);
        if topic == Topic::Blocked || topic == Topic::NotListed && is_chromebook {
            let note = Action::Copy(Note::ForAdministrator);
            screen.offer(Plain, "Copy a note for the administrator", note);
        }
        screen.with_back(Quiet, "Back", Action::Disconnect)
    }

    fn blank_board(&self, port: PortInfo, heard: Option<OtherProgram>) -> SetupScreen {
        let picked = self.picked_board();
        let Sighting { identity, words } = identify(port.usb_id(), heard, picked);
        let heading = match identity {
            Identity::Unsupported => "Use the Arduino sketch",
            Identity::NotUsb => "This may not be your board",
            _ => "This board needs Snakewire",
        };
        let mut screen = SetupScreen::new(Milestone::Install, heading);
        screen.say(words);
        if self.stayed_silent == Some(port.kind) {
            screen.warn(STAYED_SILENT);
        }
        // An UNO R4 always has a USB ID of its own.
        let bridged = [Board::Uno, Board::Esp32];
        match identity {
            Identity::Sure(board) | Identity::Assumed(board) => {
                if picked.is_some_and(|picked| picked != board) {
                    screen.warn(WRONG_PICK);
                }
                screen.add(install(Primary, board));
                let others = bridged.into_iter().filter(|&other| other != board);
                for other in others.filter(|_| matches!(identity, Identity::Assumed(_))) {
                    let label = format!("It is an {}", other.facts().title);
                    screen.offer(Quiet, label, Action::Install(other));
                }
            }
            Identity::Unknown => screen.items.extend(bridged.map(|it| install(Plain, it).into())),
            Identity::Unsupported => {
                screen.add(Item::Tips(Topic::Sketch));
                screen.offer(Primary, "Connect my board", CHOOSE);
                return screen.with_back(Quiet, "Back", Action::Disconnect);
            }
            Identity::NotUsb => {
                screen.offer(Primary, "Choose another port", CHOOSE);
                let offers = bridged.map(|board| install(Plain, board).into());
                screen.add(Item::Fold("My board really is on this port", offers.into()));
                return screen.with_back(Quiet, "Back", Action::Disconnect);
            }
        }
        screen.fold_tips("It is another kind of board", Topic::Sketch);
        screen.fold_tips("It has Snakewire already", Topic::NoAnswer);
        screen.offer(Quiet, "Choose another port", CHOOSE);
        screen.with_back(Quiet, "Back", Action::Disconnect)
    }
}

pub(super) const WRONG_PICK: &str =
    "This is not the board of the build that you picked. Check that you chose the right port.";
const STAYED_SILENT: &str = "The last install was written and checked, and its board stayed silent. \
    If this is that board, installing again will not help. Try the Arduino sketch.";

pub(super) fn install(weight: Weight, board: Board) -> Offer {
    weight.offer(format!("Install on this {}", board.facts().title), Action::Install(board))
}

pub(super) fn looking() -> SetupScreen {
    let mut screen = SetupScreen::new(Milestone::Connect, "Looking for Snakewire on the board");
    screen.add(Item::Progress(None));
    screen.say("This takes a few seconds, because most boards restart first.");
    screen
}

fn silent() -> SetupScreen {
    let mut screen = SetupScreen::new(Milestone::Connect, "The board has gone quiet");
    screen.say("Press its reset button. The page carries on as soon as it answers.");
    screen.add(Item::Tips(Topic::Dropped));
    screen.offer(Plain, "Choose another port", CHOOSE);
    screen.with_back(Quiet, "Stop waiting", Action::Disconnect)
}

fn other_version(greeting: &Greeting) -> SetupScreen {
    let mut screen = SetupScreen::new(Milestone::Install, "This board needs an update");
    screen.say("It has a version of Snakewire that this page cannot talk to.");
    match greeting.writable() {
        Some(board) => screen.offer(Primary, "Install the update", Action::Install(board)),
        None => {
            screen.add(Item::Tips(Topic::Sketch));
            screen.offer(Primary, "Connect my board", CHOOSE);
        }
    }
    screen.with_back(Quiet, "Back", Action::Disconnect)
}
