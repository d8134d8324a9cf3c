//! What the person at the desk does and sees.

use snakewire_link::Settings;
use snakewire_play::Options;
use snakewire_setup::{Action, Adjustment, Dial, Offer, SetupEvent, SetupScreen, WhichPort};

use super::{Desk, offers, words};

pub fn options(query: &str) -> Options {
    let pair = |text: &str| text.split_once('=').map(|(name, value)| (name.into(), value.into()));
    Options::parse(&query.split('&').filter_map(pair).collect::<Vec<_>>()).unwrap()
}

impl Desk {
    pub fn click(&mut self, offer: &Offer) {
        self.is_open = true;
        self.note_click(offer);
        self.send(SetupEvent::Action(offer.action.clone()));
        self.referee.end_click();
        self.judge_screen();
    }

    pub fn offer(&self, label: &str) -> Option<Offer> {
        offers(&self.setup.screen()).into_iter().find(|offer| offer.label == label)
    }

    /// Presses a button, and does not wait for what it starts.
    #[track_caller]
    pub fn start(&mut self, label: &str) {
        let Some(offer) = self.offer(label) else {
            panic!("no “{label}” in:\n{}", self.text())
        };
        self.click(&offer);
    }

    /// Presses a button, and waits only until the write that it leads to has begun.
    #[track_caller]
    pub fn start_writing(&mut self, label: &str) {
        self.start(label);
        while !self.setup.holds_port() {
            assert!(self.advance(None), "no write began");
        }
    }

    /// Presses buttons, and waits after each.
    #[track_caller]
    pub fn press(&mut self, labels: &[&str]) {
        for label in labels {
            self.start(label);
            self.settle();
        }
    }

    /// Presses the Connect button that is beside the game.
    pub fn start_connecting(&mut self) {
        self.connect(self.boards[self.chosen].port.map(|_| self.chosen));
        self.judge_screen();
    }

    pub fn connect_and_wait(&mut self) {
        self.send(SetupEvent::Action(Action::Connect(WhichPort::Remembered)));
        self.settle();
    }

    /// Presses the same button once it says Disconnect.
    pub fn disconnect(&mut self) {
        self.hang_up(snakewire_setup::Presence::None);
        self.judge_screen();
    }

    /// Unplugs whichever board was chosen, and plugs this one in.
    pub fn swap_for(&mut self, index: usize) {
        self.unplug(self.chosen);
        self.plug_in(index);
    }

    pub fn close(&mut self) {
        self.is_open = false;
        self.send(SetupEvent::Closed);
    }

    pub fn play(&mut self, query: &str) {
        self.page = options(query);
        self.send(SetupEvent::Game(self.page.clone().into()));
        self.judge_screen();
    }

    /// Goes through the check, and ends with a calibration that `mark` tells from every other.
    pub fn calibrate(&mut self, mark: u8) {
        self.press(&["Check the display and controls", "Skip to brightness and the live view"]);
        self.send(SetupEvent::Action(Action::Adjust(Adjustment::Set(Dial::DeadZone, mark))));
        self.referee.note_made(self.connected.unwrap(), mark);
    }

    /// All the words in the panel.
    pub fn text(&self) -> String {
        self.text_with(&self.setup.screen())
    }

    pub fn text_with(&self, screen: &SetupScreen) -> String {
        let summary = self.setup.summary();
        [summary.board, summary.game.unwrap_or_default(), words(screen)].join("\n")
    }

    #[track_caller]
    pub fn sees(&self, phrase: &str) {
        assert!(self.text().contains(phrase), "no “{phrase}” in:\n{}", self.text());
    }

    #[track_caller]
    pub fn never_sees(&self, phrase: &str) {
        assert!(!self.text().contains(phrase), "“{phrase}” in:\n{}", self.text());
    }

    #[track_caller]
    pub fn stored(&self, index: usize) -> &Settings {
        self.boards[index].stored.as_ref().expect("the board has no settings")
    }

    /// The mark of a board's calibration.
    #[track_caller]
    pub fn mark(&self, index: usize) -> u8 {
        self.stored(index).inputs.dead_zone
    }
}
