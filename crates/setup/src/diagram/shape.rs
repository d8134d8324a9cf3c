//! Pieces of an SVG picture. The page shows them as elements, and they print as a file.
//!
//! They carry their own colours, because an article's policy may forbid style sheets and markup
//! from text. A class only lets a page's theme change one.

use std::fmt;

/// An SVG element.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    /// Its name.
    pub tag: &'static str,
    /// Its attributes.
    pub attributes: Vec<(&'static str, String)>,
    /// Its words, which are never the user's own and hold no markup.
    pub words: String,
    /// The elements in it.
    pub children: Vec<Shape>,
}

impl Shape {
    pub(super) fn new(tag: &'static str) -> Self {
        Self { tag, attributes: Vec::new(), words: String::new(), children: Vec::new() }
    }

    pub(super) fn with(mut self, name: &'static str, value: impl fmt::Display) -> Self {
        self.attributes.push((name, value.to_string()));
        self
    }

    pub(super) fn holding(self, children: Vec<Self>) -> Self {
        Self { children, ..self }
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "<{}", self.tag)?;
        self.attributes.iter().try_for_each(|(name, value)| write!(f, " {name}=\"{value}\""))?;
        write!(f, ">{}", self.words)?;
        self.children.iter().try_for_each(|child| write!(f, "{child}"))?;
        write!(f, "</{}>", self.tag)
    }
}

pub(super) fn rect([x, y, width, height]: [u32; 4], radius: u32, fill: &str) -> Shape {
    let placed = Shape::new("rect").with("x", x).with("y", y);
    placed.with("width", width).with("height", height).with("rx", radius).with("fill", fill)
}

pub(super) fn circle(x: u32, y: u32, radius: u32, fill: &str) -> Shape {
    Shape::new("circle").with("cx", x).with("cy", y).with("r", radius).with("fill", fill)
}

/// A line with round ends.
pub(super) fn stroke(path: &str, width: u32, colour: &str) -> Shape {
    let line = Shape::new("path").with("d", path).with("fill", "none");
    line.with("stroke", colour).with("stroke-width", width).with("stroke-linecap", "round")
}

/// `anchor` says which of its parts lies at `x`: `start`, `middle` or `end`.
pub(super) fn text(x: u32, y: u32, anchor: &str, words: &str) -> Shape {
    let placed = Shape::new("text").with("x", x).with("y", y).with("text-anchor", anchor);
    Shape { words: words.into(), ..placed }
}

pub(super) fn moved(x: u32, y: u32, children: Vec<Shape>) -> Shape {
    Shape::new("g").with("transform", format!("translate({x} {y})")).holding(children)
}
