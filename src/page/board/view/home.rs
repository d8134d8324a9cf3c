//! The screen for a board that is mirroring the game.

use crate::board::widgets::{button, text};
use snakewire::panels::{PinTable, WiringDiagram};
use snakewire::player::EditionOffers;
use snakewire_link::{Mirror, Panel};
use snakewire_setup::Build;
use snakewire_setup::help::Topic;
use yew::prelude::*;

use super::{Screen, Stage};
use crate::board::Attached;
use crate::board::actions::Action;

impl Screen<'_> {
    pub(super) fn home(&mut self, board: &Attached, close: Callback<MouseEvent>) {
        let (runner, kind) = (&self.setup.runner, board.hello.firmware.board());
        let rules = runner.options().rules;
        let is_unsaved = board.is_unsaved();
        let needs_check = !is_unsaved && (self.state.is_fresh || board.kept.is_none());
        let is_ready = !needs_check && !is_unsaved;
        let has_another_game = kind.is_some() && board.settings.rules != rules;
        let class = |is_next| if is_next { "primary" } else { "" };
        self.start(if is_ready { Stage::Play } else { Stage::Check }, "Your board is connected");

        if runner.serial().inspect(Mirror::is_oled_missing) == Some(true) {
            self.help(None, Topic::Oled);
        }
        if is_unsaved {
            self.save_button(board);
        }
        self.button(class(needs_check), "Check the display and controls", Action::StartCheck);
        if kind.is_some() {
            self.button(
                class(is_ready && has_another_game),
                "Put this game on my board",
                Action::PutGame,
            );
        }
        self.add(button(class(is_ready && !has_another_game), "Close and play", close));

        // When the game cannot fit, the player itself makes these offers.
        let display = rules.display();
        let suited = |mirror: &Mirror| {
            let fits = mirror.cannot_fit(display.width(), display.height()).is_none();
            fits.then(|| html! { <EditionOffers {runner} panel={board.panel} /> })
        };
        if let Some(offers) = runner.serial().inspect(suited).flatten() {
            self.add(text("h4", "", "Editions for this display"));
            self.add(offers);
        }
        // No game is three modules wide.
        let widest = match board.panel {
            Panel::Max7219 { modules: 4 } => Some((32, "32x8")),
            Panel::Max7219 { modules: 2 | 3 } => Some((16, "16x8")),
            _ => None,
        };
        if let Some((_, size)) = widest.filter(|&(width, _)| display.width() < width) {
            self.button("", &["Widen the game to ", size].concat(), Action::Widen(size));
        }
        if let Some(kind) = kind.filter(|&kind| self.setup.has_update(kind, board.hello)) {
            self.add(text("h4", "", "This page has another version of the board's firmware."));
            self.button("quiet", "Install the update", Action::Offer(kind));
        }
        if let Some(kind) = kind {
            let more = [
                ("Next board, same game", Action::NextBoard),
                ("Restore the default game", Action::RestoreGame),
                ("Install the firmware again", Action::Offer(kind)),
            ];
            let more = more.iter().map(|&(words, action)| button("", words, self.on(action)));
            self.fold("For a class, and more", more.collect());
        }
        self.display_help("The picture is wrong", board);
        self.wiring_fold(board);
    }

    /// The diagram of the user's build or else of the edition's, if it is for this board.
    pub(super) fn wiring_fold(&mut self, board: &Attached) {
        let playing = Build::of(self.setup.runner.options().rules.edition());
        let is_for_board = |build: &&Build| Some(build.board) == board.hello.firmware.board();
        if let Some(build) = self.state.build.into_iter().chain([playing]).find(is_for_board) {
            self.fold(
                "The wiring",
                vec![html! { <WiringDiagram {build} /> }, html! { <PinTable {build} /> }],
            );
        }
    }

    pub(super) fn save_button(&mut self, board: &Attached) {
        let is_sketch = board.hello.firmware.board().is_none();
        let words = if is_sketch { "Save in this browser" } else { "Save on the board" };
        self.button("primary", words, Action::Save);
    }

    pub(super) fn display_help(&mut self, summary: &str, board: &Attached) {
        match board.panel {
            Panel::Oled | Panel::ShortOled => self.help(Some(summary), Topic::Oled),
            Panel::Max7219 { .. } => self.help(Some(summary), Topic::Matrix),
            Panel::BuiltIn => {}
        }
    }
}
