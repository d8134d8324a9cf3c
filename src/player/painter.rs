//! Paints frames on a canvas. Each display pixel is a whole number of the canvas's, and only those
//! that changed are painted.

use std::f64::consts::TAU;

use serde::Serialize;
use snakewire_engine::{Display, Frame, Rect};
use snakewire_play::Colour;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::module::{Lights, Module};
use crate::web;

/// Two-colour glass is yellow above this row.
const YELLOW_ROWS: u8 = 16;

/// A lit LED, from its middle outwards.
const SHINE: [(f32, &str); 5] =
    [(0.0, "#ffc9b0"), (0.3, "#ff5a3c"), (0.72, "#f01e14"), (0.8, "#f01e1470"), (1.0, "#f01e1400")];

#[derive(Serialize)]
struct ContextOptions {
    /// Otherwise the main thread hands the whole canvas over after every move.
    desynchronized: bool,
}

#[derive(Clone, Copy)]
struct Pixel {
    x: u8,
    y: u8,
    is_lit: bool,
}

/// A canvas at one size, and what is on it.
pub struct Painter {
    context: CanvasRenderingContext2d,
    lights: Lights,
    colour: Colour,
    /// The canvas's pixels to one of the display's.
    scale: f64,
    shown: Frame,
}

impl Painter {
    /// Sizes `canvas` for a display, and paints that display dark.
    pub fn new(
        canvas: &HtmlCanvasElement,
        display: Display,
        colour: Colour,
        scale: u32,
    ) -> Option<Self> {
        let (width, height) = (display.width(), display.height());
        canvas.set_width(u32::from(width) * scale);
        canvas.set_height(u32::from(height) * scale);
        let options = web::to_js(&ContextOptions { desynchronized: true });
        let painter = Self {
            context: canvas
                .get_context_with_context_options("2d", &options)
                .ok()??
                .unchecked_into(),
            lights: Module::of(display).lights,
            colour,
            scale: scale.into(),
            shown: Frame::new(width, height),
        };
        if painter.lights != Lights::Glass {
            for (x, y) in (0..width).flat_map(|x| (0..height).map(move |y| (x, y))) {
                painter.paint_led(Pixel { x, y, is_lit: false });
            }
        }
        Some(painter)
    }

    /// The canvas's pixels to one of the display's.
    pub fn scale(&self) -> u32 {
        self.scale as u32
    }

    /// Shows a frame, unless it is for another display. It gives the box round the pixels that changed.
    pub fn paint(&mut self, frame: &Frame) -> Rect {
        if (frame.width(), frame.height()) != (self.shown.width(), self.shown.height()) {
            return box_round(&[]);
        }
        let changes = changed_pixels(&self.shown, frame);
        self.shown.clone_from(frame);
        match self.lights {
            Lights::Glass => self.paint_glass(&changes),
            Lights::Lenses | Lights::Chips => changes.iter().for_each(|&it| self.paint_led(it)),
        }
        box_round(&changes)
    }

    /// Each pixel is a dim square with a bright one on it, so that a grid shows between pixels once
    /// there is room. All the dim ones go first, because changing colour costs more than painting.
    fn paint_glass(&self, changes: &[Pixel]) {
        let side = self.scale;
        for pixel in changes.iter().filter(|pixel| !pixel.is_lit) {
            let (left, top) = self.corner(*pixel);
            self.context.clear_rect(left, top, side, side);
        }
        let grid_line = ((side + 6.0) / 10.0).floor();
        for (coat, size) in [side, side - grid_line].into_iter().enumerate() {
            let mut in_use = "";
            for pixel in changes.iter().filter(|pixel| pixel.is_lit) {
                let colour = self.dim_and_bright(pixel.y)[coat];
                if std::mem::replace(&mut in_use, colour) != colour {
                    self.context.set_fill_style_str(colour);
                }
                let (left, top) = self.corner(*pixel);
                self.context.fill_rect(left, top, size, size);
            }
        }
    }

    fn dim_and_bright(&self, row: u8) -> [&'static str; 2] {
        match self.colour {
            Colour::White => ["#9aa3b0", "#f2f7ff"],
            Colour::YellowBlue if row < YELLOW_ROWS => ["#b09a26", "#ffe24a"],
            Colour::Blue | Colour::YellowBlue => ["#3d9bc2", "#6fdcff"],
        }
    }

    fn paint_led(&self, pixel: Pixel) {
        let (context, side, (left, top)) = (&self.context, self.scale, self.corner(pixel));
        let (x, y) = (left + side / 2.0, top + side / 2.0);
        context.clear_rect(left, top, side, side);
        if pixel.is_lit {
            let Ok(shine) = context.create_radial_gradient(x, y, 0.0, x, y, side / 2.0) else {
                return;
            };
            for (stop, colour) in SHINE {
                shine.add_color_stop(stop, colour).ok();
            }
            context.set_fill_style_canvas_gradient(&shine);
            context.fill_rect(left, top, side, side);
        } else if self.lights == Lights::Chips {
            context.set_fill_style_str("#4d5f66");
            context.fill_rect(x - side * 0.2, y - side * 0.12, side * 0.4, side * 0.24);
        } else {
            context.set_fill_style_str("#342a2a");
            context.begin_path();
            context.arc(x, y, side * 0.38, 0.0, TAU).ok();
            context.fill();
        }
    }

    fn corner(&self, pixel: Pixel) -> (f64, f64) {
        (f64::from(pixel.x) * self.scale, f64::from(pixel.y) * self.scale)
    }
}

/// A frame's byte is a column of eight pixels, so most can be passed over eight at a time.
fn changed_pixels(old: &Frame, new: &Frame) -> Vec<Pixel> {
    let width = usize::from(new.width());
    let bytes = old.bytes().iter().zip(new.bytes()).enumerate();
    let mut changes = Vec::new();
    for (index, (old, new)) in bytes.filter(|(_, (old, new))| old != new) {
        for bit in (0..8).filter(|bit| (old ^ new) >> bit & 1 == 1) {
            let (x, y) = ((index % width) as u8, (index / width * 8 + bit) as u8);
            changes.push(Pixel { x, y, is_lit: new >> bit & 1 == 1 });
        }
    }
    changes
}

fn box_round(pixels: &[Pixel]) -> Rect {
    let span = |along: fn(&Pixel) -> u8| {
        let places = pixels.iter().map(|pixel| i16::from(along(pixel)));
        places
            .clone()
            .min()
            .zip(places.max())
            .map_or((0, 0), |(first, last)| (first, last + 1 - first))
    };
    let ((x, width), (y, height)) = (span(|pixel| pixel.x), span(|pixel| pixel.y));
    Rect::new(x, y, width, height)
}
