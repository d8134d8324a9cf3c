//! A wiring's diagram and pin table, drawn live.

use snakewire_link::Wiring;
use snakewire_setup::{Shape, diagram, parts_of};
use yew::prelude::*;
use yew::virtual_dom::VTag;

use super::PanelBox;
use crate::web;

/// Whose wiring to show.
#[derive(Properties, PartialEq)]
pub struct WiringProps {
    /// The board, the parts and their pins.
    pub wiring: Wiring,
}

#[component]
pub fn WiringPanel(&WiringProps { wiring }: &WiringProps) -> Html {
    html! {
        <PanelBox title="Wiring">
            <div class="wiring"><WiringDiagram {wiring} /><PinTable {wiring} /></div>
        </PanelBox>
    }
}

/// The diagram, with a button that saves it as a picture.
#[component]
pub fn WiringDiagram(WiringProps { wiring }: &WiringProps) -> Html {
    let shape = diagram(wiring);
    let file = shape.to_string();
    let save = move |_| web::save_file("wiring.svg", "image/svg+xml", file.as_bytes());
    html! {
        <div class="diagram">
            // Its labels must match those that are printed on the parts.
            <div translate="no"><Drawing {shape} /></div>
            <button type="button" onclick={save}>{ "Save the picture" }</button>
        </div>
    }
}

/// What a [`Drawing`] shows.
#[derive(Properties, PartialEq)]
pub struct DrawingProps {
    /// The picture.
    pub shape: Shape,
}

/// A picture as SVG elements.
#[component]
pub fn Drawing(DrawingProps { shape }: &DrawingProps) -> Html {
    element(shape)
}

fn element(shape: &Shape) -> Html {
    let mut tag = VTag::new(shape.tag);
    for (name, value) in &shape.attributes {
        tag.add_attribute(name, value.clone());
    }
    tag.add_child(html! { <>{ &shape.words }{ for shape.children.iter().map(element) }</> });
    tag.into()
}

/// The same wiring as a table.
#[component]
pub fn PinTable(WiringProps { wiring }: &WiringProps) -> Html {
    html! {
        <table key={wiring.to_string()}>
            <thead><tr><th>{ "Part" }</th><th>{ "Its pin" }</th><th>{ "Board's pin" }</th></tr></thead>
            <tbody>
                for part in parts_of(wiring) {
                    for (label, pin) in part.wires {
                        <tr><td>{ part.name }</td><td translate="no">{ label }</td><td translate="no">{ pin }</td></tr>
                    }
                }
            </tbody>
        </table>
    }
}
