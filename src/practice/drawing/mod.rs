//! The picture of the desk, in SVG. `practice.css` has its colours.

mod boards;
mod parts;

use std::rc::Rc;

use snakewire_link::Role;
use snakewire_practice::Kit;
use yew::prelude::*;

use crate::layout::{DESK, Layout, Lead, Point, usb_socket};
use crate::wires::{self, Jumper};

#[derive(Properties, PartialEq)]
pub struct DrawingProps {
    pub kit: Rc<Kit>,
    pub is_turned: bool,
    pub is_plugged_in: bool,
}

#[component]
pub fn Drawing(DrawingProps { kit, is_turned, is_plugged_in }: &DrawingProps) -> Html {
    let layout = Layout::of(kit, *is_turned);
    let wires = wires::of(kit, &layout);
    let label =
        format!("A simulated {}, wired as {}", kit.board.facts().title, kit.settings.wiring);
    html! {
        <svg class="hardware" viewBox={format!("0 0 {} {}", DESK.0, DESK.1)} role="img" aria-label={label} translate="no">
            { cable(layout.board.locate(usb_socket(kit.board)), *is_plugged_in) }
            // Supplies run under the board, where they hide nothing.
            for wire in wires.iter().filter(|wire| wire.lead == Lead::Supply) { { jumper(wire) } }
            <g transform={layout.board.transform()}>{ boards::board(kit.board) }</g>
            for wire in wires.iter().filter(|wire| wire.lead != Lead::Supply) { { jumper(wire) } }
            for &Jumper { lead, plug, .. } in &wires {
                { shape(classes!("plug", colour(lead)), dot(plug)) }
            }
            for &(part, place) in &layout.parts {
                <g transform={place.transform()}>{ parts::part(part) }</g>
            }
        </svg>
    }
}

fn shape(class: impl Into<Classes>, outline: impl Into<AttrValue>) -> Html {
    html! { <path class={class.into()} d={outline.into()} /> }
}

/// A rectangle, by its top left corner and its size.
fn block(class: &'static str, (x, y): Point, (width, height): Point) -> Html {
    shape(class, format!("M{x} {y}h{width}v{height}h-{width}z"))
}

/// A path that a round pen draws as a dot.
fn dot((x, y): Point) -> String {
    format!("M{x} {y}h0")
}

fn print(class: &'static str, (x, y): Point, words: impl Into<AttrValue>) -> Html {
    html! { <text {class} x={x.to_string()} y={y.to_string()}>{ words.into() }</text> }
}

const fn colour(lead: Lead) -> &'static str {
    match lead {
        Lead::Supply => "red",
        Lead::Ground => "black",
        Lead::Signal(Role::Din | Role::Sda | Role::Up) => "green",
        Lead::Signal(Role::Clk | Role::Scl | Role::Down) => "yellow",
        Lead::Signal(Role::X | Role::Left) => "blue",
        Lead::Signal(Role::Y | Role::Right) => "violet",
        Lead::Signal(Role::Cs | Role::Buzzer) => "orange",
        Lead::Signal(_) => "white",
    }
}

fn jumper(Jumper { lead, course, .. }: &Jumper) -> Html {
    html! { <>{ shape("sleeve", course.clone()) }{ shape(classes!("jumper", colour(*lead)), course.clone()) }</> }
}

/// The USB cable, which leads off to the page or to a battery.
fn cable((x, y): Point, is_plugged_in: bool) -> Html {
    let far_end = if is_plugged_in { (-400, y + 50) } else { (26, y + 40) };
    html! {
        <g key={is_plugged_in.to_string()}>
            { shape("usb-cable", format!("M{x} {y}H{}Q26 {y} {} {}", x - 30, far_end.0, far_end.1)) }
            { block("usb-plug", (x - 28, y - 10), (26, 20)) }
            if !is_plugged_in {
                { block("battery", (9, y + 40), (34, 62)) }
                { shape("bolt", format!("M29 {}l-12 19h8l-2 15 12-20h-8z", y + 54)) }
            }
        </g>
    }
}
