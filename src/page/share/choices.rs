//! What the author has chosen in the Embed panel. It is kept between visits.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};
use snakewire::storage;
use snakewire_play::{Options, Pairs};
use yew::Reducible;

const KEY: &str = "snakewire.2.embed";

/// A figure's least, usual and greatest width, in CSS pixels.
pub const WIDTHS: [u32; 3] = [48, 256, 768];

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Subject {
    #[default]
    Game,
    Figure,
    Panels,
}

impl Subject {
    pub const ALL: [Self; 3] = [Self::Game, Self::Figure, Self::Panels];

    pub const fn title(self) -> &'static str {
        match self {
            Self::Game => "A game",
            Self::Figure => "A figure",
            Self::Panels => "Panels alone",
        }
    }

    pub const fn media(self) -> &'static [Medium] {
        match self {
            Self::Game | Self::Figure => &[Medium::Element, Medium::Iframe, Medium::Picture],
            Self::Panels => &[Medium::Element, Medium::Iframe],
        }
    }

    /// The attributes that it always has.
    const fn own_attributes(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Game => &[],
            Self::Figure => &[("figure", "yes")],
            Self::Panels => &[("game", "no")],
        }
    }

    /// Whether a chosen attribute means anything to it. The others are kept for later.
    fn takes(self, name: &str) -> bool {
        let is_figures = ["moves", "alt"].contains(&name);
        let is_players = ["controls", "connect", "manual"].contains(&name);
        let is_shared = ["snake", "food", "heading", "marks", "autopilot"].contains(&name);
        match self {
            Self::Game => !is_figures,
            Self::Figure => is_figures || is_shared,
            Self::Panels => !(is_figures || is_players || is_shared),
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum Medium {
    #[default]
    Element,
    Iframe,
    Picture,
}

impl Medium {
    pub const fn title(self) -> &'static str {
        match self {
            Self::Element => "Element",
            Self::Iframe => "Iframe",
            Self::Picture => "Picture",
        }
    }

    pub const fn advice(self) -> &'static str {
        match self {
            Self::Element => {
                "For your own site, MkDocs, WordPress, or any other page that allows scripts."
            }
            Self::Iframe => "For course platforms and blogs that allow no scripts.",
            Self::Picture => {
                "For Medium and other sites that allow neither. Add the picture or the GIF, then link it to the address."
            }
        }
    }
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    pub subject: Subject,
    medium: Medium,
    width: Option<u32>,
    attributes: BTreeMap<String, String>,
}

#[derive(Clone)]
pub enum Change {
    Subject(Subject),
    Medium(Medium),
    Width(u32),
    /// An empty value leaves the attribute out.
    Attribute(&'static str, String),
    Forget,
}

impl Choices {
    pub fn load() -> Self {
        storage::load(KEY).unwrap_or_default()
    }

    pub fn medium(&self) -> Medium {
        Some(self.medium).filter(|it| self.subject.media().contains(it)).unwrap_or_default()
    }

    pub fn width(&self) -> u32 {
        self.width.unwrap_or(WIDTHS[1]).clamp(WIDTHS[0], WIDTHS[2])
    }

    /// An attribute's chosen value; empty if there is none.
    pub fn get(&self, name: &str) -> &str {
        self.attributes.get(name).map_or("", String::as_str)
    }

    /// All of the element's attributes: the page's game, and then these choices.
    pub fn attributes_for(&self, game: &Options) -> Pairs {
        let chosen = self.attributes.iter().filter(|(name, _)| self.subject.takes(name));
        let chosen = chosen.map(|(name, value)| (name.as_str(), value.as_str()));
        let mut pairs = game.pairs();
        for (name, value) in self.subject.own_attributes().iter().copied().chain(chosen) {
            pairs.retain(|pair| pair.0 != name);
            pairs.push((name.into(), value.into()));
        }
        pairs
    }
}

impl Reducible for Choices {
    type Action = Change;

    fn reduce(self: Rc<Self>, change: Change) -> Rc<Self> {
        let mut next = Rc::unwrap_or_clone(self);
        match change {
            Change::Subject(subject) => next.subject = subject,
            Change::Medium(medium) => next.medium = medium,
            Change::Width(width) => next.width = Some(width),
            Change::Attribute(name, value) if value.is_empty() => _ = next.attributes.remove(name),
            Change::Attribute(name, value) => _ = next.attributes.insert(name.into(), value),
            Change::Forget => next = Self::default(),
        }
        let panels = ["wiring", "rules", "inspector", "stick", "practice"];
        let has_panel = panels.iter().any(|it| !next.get(it).is_empty());
        if next.subject == Subject::Panels && !has_panel {
            next.attributes.insert("wiring".into(), "yes".into());
        }
        storage::save(KEY, &next);
        Rc::new(next)
    }
}
