//! The panels that can stand under a player, or beside it on the full page.

mod inspector;
mod panel_box;
mod rules;
mod wiring;

pub use panel_box::PanelBox;
pub use rules::{RuleField, RulesPanel};
pub use wiring::{PinTable, WiringDiagram};

use std::rc::Rc;

use snakewire_play::Part;
use snakewire_setup::Build;
use yew::prelude::*;

use self::inspector::InspectorPanel;
use self::wiring::WiringPanel;
use crate::player::{Placement, Player};
use crate::running::{Runner, use_options};

/// What a [`PlayerWithPanels`] shows.
#[derive(Clone, Properties, PartialEq)]
pub struct PlayerWithPanelsProps {
    /// The game.
    pub runner: Rc<Runner>,
    /// Whose page it is on.
    pub placement: Placement,
}

/// A player, over the panels that its options ask for.
#[component]
pub fn PlayerWithPanels(props: &PlayerWithPanelsProps) -> Html {
    let PlayerWithPanelsProps { runner, placement } = props;
    let options = use_options(runner);
    let pointed_out = use_state_eq(|| None);
    let setter = pointed_out.setter();
    html! {
        <Player {runner} placement={placement.clone()} pointed_out={*pointed_out}>
            if options.shows(Part::Inspector) {
                <InspectorPanel {runner} on_point={move |pixels| setter.set(pixels)} />
            }
            if options.shows(Part::Wiring) {
                <WiringPanel build={Build::of(options.rules.edition())} placement={placement.clone()} />
            }
            if options.shows(Part::Rules) { <RulesPanel {runner} /> }
        </Player>
    }
}
