//! Stands in for the page, the browser and the boards: it carries out the machine's effects, as
//! slowly as a test likes, and has the [`Referee`] watch all that passes.

mod board;
mod pins;
mod reading;
mod referee;
mod user;

pub use board::{CH340, PretendBoard, Program, settings_in, usb};
pub use reading::{offers, words};
pub use user::options;

use std::collections::VecDeque;

use snakewire_flash::{Error, Failure, Progress};
use snakewire_link::{Board, Settings};
use snakewire_play::Options;
use snakewire_setup::help::Topic;
use snakewire_setup::{Effect, PortKind, Presence, Setup, SetupEvent, Trouble, WhichPort};

use referee::Referee;

/// Something that the browser has been asked for, and has not finished.
enum Pending {
    Answer(usize),
    Fetch(Board),
    Probe(usize),
    Write { board: usize, kind: Board, settings: Box<Settings>, is_whole: bool, is_stopped: bool },
}

pub struct Desk {
    pub setup: Setup,
    pub page: Options,
    pub boards: Vec<PretendBoard>,
    /// The board that the user would pick from the browser's list.
    pub chosen: usize,
    pub connected: Option<usize>,
    pub in_use: Option<Settings>,
    pub shows_test_picture: bool,
    pub is_surveying: bool,
    pub downloads: Vec<(&'static str, Vec<u8>)>,
    pub now: u32,
    pub is_open: bool,
    pub downloads_hang: bool,
    pub is_storage_full: bool,
    /// How many writes have been started.
    pub writes: usize,
    pub referee: Referee,
    pending: VecDeque<Pending>,
    last_port: u32,
}

impl Desk {
    /// The page at the address `query`, with the first of `boards` plugged in.
    pub fn new(query: &str, boards: impl Into<Vec<PretendBoard>>) -> Self {
        let mut desk = Self {
            setup: Setup::new(options(query), None, None),
            page: options(query),
            boards: boards.into(),
            chosen: 0,
            connected: None,
            in_use: None,
            shows_test_picture: false,
            is_surveying: false,
            downloads: Vec::new(),
            now: 0,
            is_open: true,
            downloads_hang: false,
            is_storage_full: false,
            writes: 0,
            referee: Referee::default(),
            pending: VecDeque::new(),
            last_port: 0,
        };
        desk.plug_in(0);
        desk
    }

    pub fn send(&mut self, event: SetupEvent) {
        for effect in self.setup.handle(event, self.now) {
            self.judge_effect(&effect);
            self.carry_out(effect);
        }
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Open => self.is_open = true,
            Effect::Close => self.close(),
            Effect::SetGame(game) => self.page = game,
            Effect::Connect(WhichPort::Known(id)) => self.connect(self.on_port(id)),
            Effect::Connect(_) => self.connect(self.boards[self.chosen].port.map(|_| self.chosen)),
            Effect::Practise(_) => {
                let is_it = |it: &PretendBoard| it.socket == PortKind::Simulated;
                let board = self.boards.iter().position(|it| is_it(it) && it.port.is_some());
                board.into_iter().for_each(|board| self.connect(Some(board)));
            }
            Effect::Disconnect => self.hang_up(Presence::None),
            Effect::UseSettings(settings) => self.in_use = self.connected.map(|_| settings),
            Effect::TestPicture(frame) => self.shows_test_picture = frame.is_some(),
            Effect::Survey(is_on) => self.is_surveying = is_on,
            Effect::SaveFile(name, file) => self.downloads.push((name, file)),
            Effect::Beep(_) => {}
            Effect::Copy(_) => self.send(SetupEvent::Copied(Ok(()))),
            Effect::Fetch(board) => self.pending.push_back(Pending::Fetch(board)),
            Effect::LookForMicroPython(port) => {
                self.pending.push_back(Pending::Probe(self.on_port(port.id).unwrap()));
            }
            Effect::Write { port, image, running } => {
                self.hang_up(Presence::None);
                let (board, settings) =
                    (self.on_port(port.id).unwrap(), board::settings_in(&image));
                let (kind, is_whole) = (image.board(), running.is_none());
                self.writes += 1;
                self.pending.push_back(Pending::Write {
                    board,
                    kind,
                    settings: settings.into(),
                    is_whole,
                    is_stopped: false,
                });
                self.send(SetupEvent::Progress(Progress::Writing(10)));
            }
            Effect::StopWriting => {
                for pending in &mut self.pending {
                    if let Pending::Write { is_stopped, .. } = pending {
                        *is_stopped = true;
                    }
                }
            }
            Effect::Store(_) if self.is_storage_full => self.send(SetupEvent::Stored(false)),
            Effect::Store(settings) => {
                self.referee.note_saved(&settings);
                self.boards[self.connected.unwrap()].stored = Some(settings);
                self.send(SetupEvent::Stored(true));
            }
        }
    }

    fn on_port(&self, id: u32) -> Option<usize> {
        self.boards.iter().position(|board| board.port == Some(id))
    }

    fn connect(&mut self, board: Option<usize>) {
        match board {
            // Closing the list of ports leaves a connected board as it is.
            _ if board == self.connected && board.is_some() => {}
            None if self.connected.is_some() => {}
            None => {
                let trouble = Trouble { topic: Topic::NotListed, advice: "", usb_id: None };
                self.hang_up(Presence::Trouble(trouble));
            }
            Some(board) => {
                self.referee.forget_yes();
                self.hang_up(Presence::Looking);
                self.pending.push_back(Pending::Answer(board));
            }
        }
    }

    fn hang_up(&mut self, presence: Presence) {
        (self.connected, self.in_use, self.shows_test_picture) = (None, None, false);
        self.is_surveying = false;
        self.pending.retain(|it| !matches!(it, Pending::Answer(_)));
        self.send(SetupEvent::Presence(presence.into()));
    }

    pub fn is_waiting(&self) -> bool {
        !self.pending.is_empty()
    }

    /// Lets everything that is under way finish, and finish well.
    pub fn settle(&mut self) {
        while self.advance(None) {}
    }

    /// Finishes the oldest thing that is under way, with `failure` if it can fail.
    pub fn advance(&mut self, failure: Option<Failure>) -> bool {
        let can_end = |it: &Pending| !(self.downloads_hang && matches!(it, Pending::Fetch(_)));
        let Some(at) = self.pending.iter().position(can_end) else { return false };
        match self.pending.remove(at).unwrap() {
            Pending::Answer(index) => {
                let board = &self.boards[index];
                self.connected = board.answers().then_some(index);
                self.in_use = board.answers().then(|| board.settings());
                self.referee.note_reading(index, board);
                self.send(SetupEvent::Presence(self.boards[index].presence().into()));
            }
            Pending::Fetch(kind) => {
                self.send(SetupEvent::Fetched(kind, failure.is_none().then(|| board::image(kind))));
            }
            Pending::Probe(index) => {
                self.send(SetupEvent::MicroPython(
                    self.boards[index].program == Program::MicroPython,
                ));
            }
            Pending::Write { board, kind, settings, is_whole, is_stopped } => {
                let stopped =
                    is_stopped.then_some(Failure { error: Error::Cancelled, board_changed: true });
                let outcome = self.write(board, kind, *settings, is_whole, failure.or(stopped));
                self.send(SetupEvent::Written(outcome));
            }
        }
        self.judge_screen();
        true
    }

    fn write(
        &mut self,
        index: usize,
        kind: Board,
        settings: Settings,
        is_whole: bool,
        failure: Option<Failure>,
    ) -> Result<(), Failure> {
        let board = &mut self.boards[index];
        match failure {
            _ if board.kind != kind => {
                return Err(Failure { error: Error::OtherBoard(board.kind), board_changed: false });
            }
            None => {
                self.referee.note_saved(&settings);
                (board.program, board.stored) = (Program::Snakewire, Some(settings));
            }
            // Only an Uno's settings can be written without erasing its program.
            Some(Failure { board_changed: true, .. }) if is_whole || kind != Board::Uno => {
                (board.program, board.stored) = (Program::Other, None);
            }
            Some(Failure { board_changed: true, .. }) => board.stored = None,
            Some(_) => {}
        }
        failure.map_or(Ok(()), Err)
    }

    pub fn plug_in(&mut self, index: usize) {
        self.last_port += 1;
        self.boards[index].port.get_or_insert(self.last_port);
        self.chosen = index;
    }

    pub fn unplug(&mut self, index: usize) {
        let Some(id) = self.boards[index].port.take() else { return };
        let is_opening = |it: &Pending| matches!(*it, Pending::Answer(at) if at == index);
        if self.connected == Some(index) || self.pending.iter().any(is_opening) {
            self.hang_up(Presence::Unplugged);
        }
        self.send(SetupEvent::Unplugged(id));
        let uses = |it: &Pending| matches!(*it, Pending::Probe(at) | Pending::Write { board: at, .. } if at == index);
        while self.pending.iter().any(uses) {
            self.advance(Some(Failure { error: Error::Unplugged, board_changed: true }));
        }
        self.judge_screen();
    }
}
