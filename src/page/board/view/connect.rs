//! The screens before a board has answered.

use crate::board::widgets::{group, tag, text};
use snakewire::panels::{PinTable, WiringDiagram};
use snakewire::serial::{Obstacle, Status};
use snakewire_flash::{Board, Identity, identify};
use snakewire_link::{Mirror, OtherProgram};
use snakewire_setup::Build;
use snakewire_setup::help::{self, Topic};
use yew::prelude::*;

use super::{Screen, Stage};
use crate::board::actions::Action;
use crate::board::port::usb_id;
use crate::board::user_agent;

impl Screen<'_> {
    pub(super) fn connection(&mut self, status: Status) {
        let (heading, topic) = match (status, self.state.build) {
            (Status::Closed, _) if self.state.wants_same_game => return self.next_board(),
            (Status::Closed, None) => return self.builds(),
            (Status::Closed, Some(build)) => return self.wiring(build),
            (Status::NoAnswer(heard), _) => return self.blank_board(heard),
            (Status::OtherVersion, _) => return self.other_version(),
            (Status::Opening | Status::Waiting | Status::Connected, _) => {
                self.start(Stage::Connect, "Looking for Snakewire on the board");
                self.say("This takes a few seconds, because most boards restart first.");
                return self.progress(None);
            }
            (Status::Unavailable(Obstacle::Policy), _) => {
                ("Serial ports are blocked", Topic::Blocked)
            }
            (Status::Unavailable(_) | Status::NeedsClick, _) => {
                ("No board can be reached from here", Topic::NoSerial)
            }
            (Status::NoneChosen, _) => ("Was your board not in the list?", Topic::NotListed),
            (Status::Busy, _) => ("The port would not open", Topic::WillNotOpen),
            (Status::Silent | Status::Unplugged, _) => ("The board has gone quiet", Topic::Dropped),
        };
        self.start(Stage::Connect, heading);
        if topic == Topic::NoSerial || self.state.help.is_empty() {
            self.say(status.advice());
        }
        self.help(None, topic);
        if status.needs_set_up() && topic != Topic::NoSerial {
            self.button("primary", "Connect again", Action::Connect);
        }
        // A policy that blocks the chooser looks just like a user who has closed it.
        let is_chromebook = help::system(&user_agent()) == Some("ChromeOS");
        if topic == Topic::Blocked || topic == Topic::NotListed && is_chromebook {
            self.button("", "Copy a note for the administrator", Action::CopyNote);
        }
        if status.needs_set_up() {
            self.button("quiet", "See the builds and their wiring", Action::Pick(None));
        }
    }

    fn builds(&mut self) {
        self.start(Stage::Build, "Which did you build?");
        let card = |build: &'static Build| {
            let src = ["wiring/", build.edition.name(), "-parts.svg"].concat();
            self.card(html! { <img {src} alt="" /> }, build.title, Action::Pick(Some(build)))
        };
        let mut cards: Vec<Html> = Build::all().iter().map(card).collect();
        let unknown = tag("i", "", Html::default());
        cards.push(self.card(unknown, "Another board", Action::OtherBoard));
        self.add(group("div", "builds", cards));
        self.add(text(
            "small",
            "",
            "For a Nano, pick an Uno. If your board is set up already, just press Connect.",
        ));
    }

    fn wiring(&mut self, build: &'static Build) {
        self.start(Stage::Connect, "Check the wires, and plug it in");
        self.button("primary", "Connect my board", Action::Connect);
        self.add(html! { <WiringDiagram {build} /> });
        self.fold("The same as a table", vec![html! { <PinTable {build} /> }]);
        self.button("quiet", "Choose another build", Action::Pick(None));
    }

    fn next_board(&mut self) {
        self.start(Stage::Connect, "Plug in the next board");
        self.say(
            "It gets the same game. If it has been checked before, it keeps its own calibration.",
        );
        self.button("primary", "Connect the next board", Action::Connect);
        self.button("quiet", "That was the last one", Action::Back);
    }

    fn blank_board(&mut self, heard: Option<OtherProgram>) {
        let port = self.setup.runner.serial().port().map(|port| (port, ()));
        let id = port.and_then(|(port, _)| usb_id(&port));
        let picked = self.state.build.map(|build| build.board);
        let sighting = identify(id, heard, picked);
        self.start(Stage::Install, "This board needs Snakewire");
        if matches!(sighting.identity, Identity::Sure(board) if picked.is_some_and(|it| it != board))
        {
            self.warn("This is not the board of the build that you picked. Check that you chose the right port.");
        }
        match sighting.identity {
            Identity::Unsupported => return self.other_board(Some(&sighting.words)),
            Identity::Sure(board) => {
                self.say(&sighting.words);
                self.offer("primary", board);
            }
            Identity::Assumed(board) => {
                self.say(&sighting.words);
                self.offer("primary", board);
                match board {
                    Board::Uno => {
                        self.button("quiet", "It is an ESP32", Action::Offer(Board::Esp32))
                    }
                    _ => self.button("quiet", "It is an Uno or a Nano", Action::Offer(Board::Uno)),
                }
            }
            Identity::NotUsb | Identity::Unknown => {
                self.say(&sighting.words);
                self.offer("", Board::Uno);
                self.offer("", Board::Esp32);
            }
        }
        self.help(Some("It is another kind of board"), Topic::Sketch);
        self.help(Some("It has Snakewire already"), Topic::NoAnswer);
        self.button("quiet", "Choose another port", Action::Connect);
    }

    fn offer(&mut self, class: &'static str, board: Board) {
        let words = match board {
            Board::Uno => "Install on this Uno or Nano",
            Board::Esp32 => "Install on this ESP32",
            Board::UnoR4 => "Install on this UNO R4 WiFi",
        };
        self.button(class, words, Action::Offer(board));
    }

    fn other_version(&mut self) {
        self.start(Stage::Install, "This board needs an update");
        self.say("It has a version of Snakewire that this page cannot talk to. An update keeps its settings.");
        let hello = self.setup.runner.serial().inspect(Mirror::hello).flatten();
        match hello.and_then(|hello| hello.firmware.board()) {
            Some(board) => self.button("primary", "Install the update", Action::Offer(board)),
            None => self.help(None, Topic::Sketch),
        }
    }

    /// `name` is the board's, if its USB ID gave it away.
    pub(super) fn other_board(&mut self, seen: Option<&str>) {
        self.start(Stage::Install, "Use the Arduino sketch");
        if let Some(seen) = seen {
            self.say(seen);
        }
        self.help(None, Topic::Sketch);
        self.button("primary", "Connect my board", Action::Connect);
        if seen.is_none() {
            self.button("quiet", "Back", Action::Back);
        }
    }
}
