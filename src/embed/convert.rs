//! The element's arguments, results and events, between JavaScript and Rust.

use js_sys::{Error, Uint8Array};
use serde::{Deserialize, Serialize};
use snakewire::running::{Runner, RunnerEvent};
use snakewire::web::to_js;
use snakewire_engine::{Event, Frame, Game, Outcome, Point};
use snakewire_play::Start;
use wasm_bindgen::prelude::*;
use web_sys::{CustomEvent, CustomEventInit};

type Pair = (i16, i16);

const fn pair(point: Point) -> Pair {
    (point.x, point.y)
}

/// Each is read apart, so that a wrong one gets a message of its own.
#[derive(Default, Deserialize)]
#[serde(default)]
struct StartArguments {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    foods: JsValue,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    seed: JsValue,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    manual: JsValue,
}

pub fn start(options: JsValue) -> Result<Start, Error> {
    let given: StartArguments = serde_wasm_bindgen::from_value(options).unwrap_or_default();
    let foods: Option<Vec<Pair>> = serde_wasm_bindgen::from_value(given.foods)
        .map_err(|_| Error::new("foods must be a list of [x, y] in whole numbers."))?;
    let seed: Option<i64> = serde_wasm_bindgen::from_value(given.seed)
        .map_err(|_| Error::new("seed must be a whole number."))?;
    Ok(Start {
        foods: foods.map(|foods| foods.into_iter().map(|(x, y)| Point::new(x, y)).collect()),
        // Any whole number will do, so that Date.now() can be a seed; its low 32 bits count.
        seed: seed.map(|seed| seed as u32),
        manual: given.manual.is_truthy(),
    })
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct GameState {
    snake: Vec<Pair>,
    food: Pair,
    score: u32,
    interval_ms: u32,
    over: bool,
}

pub fn state(game: &Game) -> JsValue {
    to_js(&GameState {
        snake: game.segments().map(pair).collect(),
        food: pair(game.food()),
        score: game.score(),
        interval_ms: game.interval_ms().into(),
        over: game.outcome().is_some(),
    })
}

#[derive(Serialize)]
struct Pixels {
    width: u8,
    height: u8,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    pixels: Uint8Array,
}

pub fn frame(frame: &Frame) -> JsValue {
    let (width, height) = (frame.width(), frame.height());
    let row = |y: u8| (0..width).map(move |x| u8::from(frame.pixel(x.into(), y.into())));
    let pixels: Vec<u8> = (0..height).flat_map(row).collect();
    to_js(&Pixels { width, height, pixels: pixels.as_slice().into() })
}

#[derive(Serialize)]
#[serde(untagged)]
enum Detail {
    Start { seed: u32 },
    Move { head: Pair, length: u32 },
    Food { score: u32 },
    Over { score: u32, won: bool },
    Connection { state: &'static str, message: &'static str },
}

/// The element's event for one of the runner's, if it has one.
pub fn event(runner: &Runner, event: RunnerEvent) -> Option<CustomEvent> {
    let (session, status) = (runner.session(), runner.serial().status());
    let game = session.game();
    let (name, detail) = match event {
        RunnerEvent::Game(Event::Started(seed)) => ("snake-start", Detail::Start { seed }),
        RunnerEvent::Game(Event::Moved) => {
            ("snake-move", Detail::Move { head: pair(game.head()), length: game.length() as u32 })
        }
        RunnerEvent::Game(Event::Ate(score)) => ("snake-food", Detail::Food { score }),
        RunnerEvent::Game(Event::Over(outcome, score)) => {
            ("snake-over", Detail::Over { score, won: outcome == Outcome::Won })
        }
        RunnerEvent::Connection => (
            "snake-connection",
            Detail::Connection { state: status.name(), message: status.advice() },
        ),
        _ => return None,
    };
    let init = CustomEventInit::new();
    init.set_detail(&to_js(&detail));
    init.set_bubbles(true);
    init.set_composed(true);
    CustomEvent::new_with_event_init_dict(name, &init).ok()
}
