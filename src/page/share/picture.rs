//! A picture of the game, for articles that allow no game.

use std::f64::consts::TAU;

use js_sys::{Array, Object, Promise};
use snakewire::player::Painter;
use snakewire_play::{Options, poster};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

/// The shape that blogs and link previews expect.
const WIDTH: f64 = 1200.0;
const HEIGHT: f64 = 630.0;
/// The most room that the display may take, and the height of its middle.
const ROOM: (f64, f64) = (1024.0, 384.0);
const MIDDLE: f64 = 250.0;

#[wasm_bindgen]
extern "C" {
    type ClipboardItem;

    #[wasm_bindgen(constructor, catch)]
    fn new(by_type: &JsValue) -> Result<ClipboardItem, JsValue>;

    #[wasm_bindgen(js_namespace = ["navigator", "clipboard"], catch)]
    fn write(items: &Array) -> Result<Promise, JsValue>;
}

fn canvas() -> Option<HtmlCanvasElement> {
    Some(gloo_utils::document().create_element("canvas").ok()?.unchecked_into())
}

/// The display in mid-game, over a play button.
pub fn draw(options: &Options) -> Option<HtmlCanvasElement> {
    let (frame, display, card) = (poster(options), canvas()?, canvas()?);
    let scale = (ROOM.0 / f64::from(frame.width())).min(ROOM.1 / f64::from(frame.height()));
    Painter::new(&display, options.rules.display(), options.colour, scale as u32)?.paint(&frame);
    card.set_width(WIDTH as u32);
    card.set_height(HEIGHT as u32);
    let pen: CanvasRenderingContext2d = card.get_context("2d").ok()??.unchecked_into();

    let (width, height) = (f64::from(display.width()), f64::from(display.height()));
    let (left, top) = ((WIDTH - width) / 2.0, MIDDLE - height / 2.0);
    pen.set_fill_style_str("#14171b");
    pen.fill_rect(0.0, 0.0, WIDTH, HEIGHT);
    pen.set_line_join("round");
    for (colour, border) in [("#17458f", 56.0), ("#050608", 20.0)] {
        pen.set_stroke_style_str(colour);
        pen.set_line_width(border);
        pen.stroke_rect(left, top, width, height);
    }
    pen.set_fill_style_str("#050608");
    pen.fill_rect(left, top, width, height);
    pen.draw_image_with_html_canvas_element(&display, left, top).ok()?;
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
pub async fn copy(picture: &HtmlCanvasElement) -> bool {
    let png = Promise::new(&mut |resolve, _| drop(picture.to_blob(&resolve)));
    let by_type = Object::from_entries(&Array::of1(&Array::of2(&"image/png".into(), &png)));
    let item = by_type.and_then(|by_type| ClipboardItem::new(&by_type));
    match item.and_then(|item| write(&Array::of1(&item))) {
        Ok(written) => written.await.is_ok(),
        Err(_) => false,
    }
}
