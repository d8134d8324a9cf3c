//! The wiring diagram and the pin table of an edition's build.

use snakewire_setup::Build;
use yew::prelude::*;

use super::PanelBox;
use crate::player::Placement;

/// Whose wiring to show.
#[derive(Properties, PartialEq)]
pub struct WiringProps {
    /// The build.
    pub build: &'static Build,
    /// Says where the site's pictures are.
    #[prop_or(Placement::FullPage)]
    pub placement: Placement,
}

#[component]
pub fn WiringPanel(WiringProps { build, placement }: &WiringProps) -> Html {
    html! {
        <PanelBox title="Wiring">
            <div class="wiring">
                <WiringDiagram build={*build} placement={placement.clone()} />
                <PinTable build={*build} />
            </div>
        </PanelBox>
    }
}

/// The diagram alone.
#[component]
pub fn WiringDiagram(WiringProps { build, placement }: &WiringProps) -> Html {
    html! {
        if let Some(site) = placement.full_page() {
            <img src={format!("{site}wiring/{}.svg", build.edition.name())} alt={build.title} />
        }
    }
}

/// The table alone.
#[component]
pub fn PinTable(WiringProps { build, .. }: &WiringProps) -> Html {
    html! {
        <table key={build.title}>
            <thead><tr><th>{ "Part" }</th><th>{ "Its pin" }</th><th>{ "Board's pin" }</th></tr></thead>
            <tbody>
                for part in build.parts {
                    for (label, pin) in part.wires {
                        <tr><td>{ part.name }</td><td translate="no">{ *label }</td><td translate="no">{ *pin }</td></tr>
                    }
                }
            </tbody>
        </table>
    }
}
