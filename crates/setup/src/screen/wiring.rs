//! The screens that show a wiring.

use snakewire_link::Wiring;
use snakewire_play::Options;

use super::Weight::{Plain, Primary, Quiet};
use super::editor::{add_cautions, edit};
use super::{Item, Milestone, Mood, SetupScreen};
use crate::builds::{driven_pins, edition_for, largest_panel};
use crate::help::Topic;
use crate::machine::Attached;
use crate::{Action, Build, Edit, EditorTopic, Setup, WhichPort, game};

impl Setup {
    /// The chosen wiring, before a board is connected.
    pub(super) fn chosen_wiring(&self, wiring: &Wiring) -> SetupScreen {
        let mut screen = SetupScreen::new(Milestone::Connect, "Check the wires, and plug it in");
        screen.items.extend(self.held_settings());
        self.offer_connecting(&mut screen);
        let (panel, board) = (largest_panel(wiring), wiring.pinout().board());
        if let Some(board) = board.filter(|_| !panel.can_show(&self.game.rules)) {
            let edition = self.build.map_or(edition_for(board, panel), |build| build.edition);
            screen.warn("The page's game is too large for this display.");
            screen.add(Item::Row(self.ways_to_play(edition)));
        }
        screen.add(Item::Diagram(*wiring));
        if Build::with_wiring(wiring).is_none() {
            add_cautions(&mut screen, wiring);
        }
        screen.items.extend(self.downloading(wiring));
        screen.add(Item::Fold("The same as a table", vec![Item::PinTable(*wiring)]));
        screen.add(edit(Quiet, "My wires are on other pins", Edit::Start(EditorTopic::Display)));
        if self.obstacle.is_none() {
            screen.offer(
                Quiet,
                "Choose from the list of ports",
                Action::Connect(WhichPort::Chosen),
            );
        }
        screen.with_back(Quiet, "Choose another build", Action::ShowBuilds)
    }

    fn downloading(&self, wiring: &Wiring) -> Vec<Item> {
        let Some(board) = wiring.pinout().board() else { return Vec::new() };
        let (settings, refusal) = self.settings_to_download(board);
        let name = game::name(&settings.rules, settings.seed);
        let holds = format!(
            "The file has this wiring and the game {name}, for a simulator or the command line."
        );
        let words = refusal.map_or(holds.clone(), |it| format!("{} {holds}", it.reason()));
        vec![
            Plain.offer("Download firmware", Action::Download(board)).into(),
            Mood::Aside.says(words).into(),
        ]
    }

    /// Shows the chosen wiring before the connected board drives any pin of it.
    pub(super) fn proposal(&self, wiring: &Wiring, board: &Attached) -> SetupScreen {
        if !board.can_rewire() {
            return needs_update(board).with_back(Plain, "Keep the board's wiring", Action::Cancel);
        }
        let mut screen = SetupScreen::new(Milestone::Build, "Is your board wired like this?");
        screen.say("Compare it wire by wire. A wrong pin can damage a part.");
        screen.add(Item::Diagram(*wiring));
        screen.say(driven_pins(wiring));
        add_cautions(&mut screen, wiring);
        screen.offer(Primary, "Yes, use this wiring", Action::AdoptWiring);
        screen.add(edit(Plain, "My wires are on other pins", Edit::Start(EditorTopic::Display)));
        screen.with_back(Plain, "Keep the board's wiring", Action::Cancel)
    }

    /// The connected board's own wiring.
    pub(super) fn wiring_fold(&self, board: &Attached) -> Item {
        let (own, shown) = (board.settings.wiring, self.likely_wiring(board));
        let change = edit(Plain, "Change the wiring", Edit::Start(EditorTopic::Display));
        let mut items = vec![change.into(), Item::Diagram(shown), Item::PinTable(shown)];
        if self.wiring() == Some(shown) {
            items.extend(self.downloading(&shown));
        } else if own.pinout().board().is_some() && Build::with_wiring(&shown).is_none() {
            let game = Options { wiring: Some(shown), ..self.game.clone() };
            items.push(
                Plain.offer("Put this wiring in the page's link", Action::Play(game.into())).into(),
            );
        }
        Item::Fold("The wiring", items)
    }
}

pub(super) fn needs_update(board: &Attached) -> SetupScreen {
    let mut screen = SetupScreen::new(Milestone::Install, "This board needs an update");
    screen.say("Its Snakewire knows only the tutorials' pins. The new one takes any.");
    match board.greeting.writable() {
        Some(kind) => screen.offer(Primary, "Install the update", Action::Install(kind)),
        None => {
            screen.offer(Primary, "Free the port for the Arduino IDE", Action::Disconnect);
            screen.add(Item::Tips(Topic::Sketch));
        }
    }
    screen
}
