//! A picture of the game, for articles that allow no game.

use std::f64::consts::TAU;

use js_sys::{Array, Object, Promise};
use snakewire_play::exhibit::{Exhibit, Form};
use snakewire_play::{Options, poster};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::portrait::{Portrait, canvas};

/// The shape that blogs and link previews expect.
const WIDTH: f64 = 1200.0;
const HEIGHT: f64 = 630.0;
/// The height of the display's middle.
const MIDDLE: f64 = 250.0;

#[wasm_bindgen]
extern "C" {
    type ClipboardItem;

    #[wasm_bindgen(constructor, catch)]
    fn new(by_type: &JsValue) -> Result<ClipboardItem, JsValue>;

    #[wasm_bindgen(js_namespace = ["navigator", "clipboard"], catch)]
    fn write(items: &Array) -> Result<Promise, JsValue>;
}

/// A figure at its first position, or a game in full swing over a play button.
pub fn still(exhibit: &Exhibit, options: &Options, figure_width: u32) -> Option<HtmlCanvasElement> {
    let (session, mut portrait) = (poster(options), Portrait::new(exhibit, options, figure_width)?);
    portrait.draw(session.game(), session.frame());
    if exhibit.form == Form::Figure {
        return Some(portrait.canvas);
    }
    let (card, pen) = canvas(WIDTH as u32, HEIGHT as u32)?;
    pen.set_fill_style_str("#14171b");
    pen.fill_rect(0.0, 0.0, WIDTH, HEIGHT);
    let (width, height) = (f64::from(portrait.canvas.width()), f64::from(portrait.canvas.height()));
    let (left, top) = ((WIDTH - width) / 2.0, MIDDLE - height / 2.0);
    pen.draw_image_with_html_canvas_element(&portrait.canvas, left.floor(), top.floor()).ok()?;
    draw_button(&pen).ok()?;
    Some(card)
}

fn draw_button(pen: &CanvasRenderingContext2d) -> Result<(), JsValue> {
    let (x, y) = (WIDTH / 2.0, 550.0);
    pen.set_fill_style_str("#4ade9b");
    pen.arc(x - 140.0, y, 42.0, TAU * 0.25, TAU * 0.75)?;
    pen.arc(x + 140.0, y, 42.0, TAU * 0.75, TAU * 0.25)?;
    pen.fill();
    pen.set_fill_style_str("#14171b");
    pen.begin_path();
    for (across, down) in [(-138.0, -18.0), (-138.0, 18.0), (-107.0, 0.0)] {
        pen.line_to(x + across, y + down);
    }
    pen.fill();
    pen.set_font("600 42px system-ui, sans-serif");
    pen.fill_text_with_max_width("Play Snake", x - 86.0, y + 15.0, 230.0)
}

/// Puts the picture on the clipboard as a PNG, and says whether the browser allowed it.
pub async fn copy(picture: HtmlCanvasElement) -> bool {
    let png = Promise::new(&mut |resolve, _| drop(picture.to_blob(&resolve)));
    let by_type = Object::from_entries(&Array::of1(&Array::of2(&"image/png".into(), &png)));
    let item = by_type.and_then(|by_type| ClipboardItem::new(&by_type));
    match item.and_then(|item| write(&Array::of1(&item))) {
        Ok(written) => written.await.is_ok(),
        Err(_) => false,
    }
}
