//! The three boards, seen from above with their USB sockets on the left.

use snakewire_link::{Board, Pin};
use yew::prelude::*;

use super::{block, dot, print, shape};
use crate::layout::{Point, reset_button};

const UNO_OUTLINE: &str = "M-88-68H82l4 4v26l4 4V56l-4 4v8H-88z";

pub fn board(board: Board) -> Html {
    let (x, y) = reset_button(board);
    html! {
        <>
            { match board {
                Board::Uno => uno(),
                Board::UnoR4 => uno_r4(),
                Board::Esp32 => esp32(),
            } }
            { block("metal", (x - 7, y - 7), (14, 14)) }
            { shape("reset-cap", dot((x, y))) }
        </>
    }
}

/// A row of sockets.
fn header((x, y): Point, count: i32, pitch: i32) -> Html {
    let holes: String = (0..count).map(|index| dot((x + index * pitch, y))).collect();
    html! { <>{ block("chip", (x - 4, y - 4), ((count - 1) * pitch + 8, 8)) }{ shape("hole", holes) }</> }
}

/// All that an Uno and an R4 have in common.
fn uno_form(class: &'static str) -> Html {
    let mark = |number, drop| {
        let (x, y) = crate::layout::pin_on(Board::Uno, Pin(number));
        let name = if number < 14 { number.to_string() } else { format!("A{}", number - 14) };
        print("tiny", (x, y + drop), name)
    };
    html! {
        <>
            { shape(class, UNO_OUTLINE) }
            { header((-52, -62), 10, 8) }{ header((24, -62), 8, 8) }
            { header((-28, 62), 8, 8) }{ header((40, 62), 6, 8) }
            for number in 0..14 { { mark(number, 11) } }
            for number in 14..20 { { mark(number, -7) } }
            { print("tiny", (-38, -51), "GND") }{ print("tiny", (3, 55), "5V") }{ print("tiny", (16, 55), "GND") }
            { block("chip", (-94, 34), (36, 22)) }
            { shape("screw", [(-52, 60), (-58, -42), (82, -26), (82, 46)].map(dot).concat()) }
        </>
    }
}

fn uno() -> Html {
    html! {
        <>
            { uno_form("pcb uno") }
            { block("metal", (-98, -35), (40, 30)) }
            { shape("legs", "M-2 30H76") }{ block("chip", (-5, 22), (82, 16)) }
            { print("etched", (36, 32), "ATMEGA328P") }
            { shape("crystal", "M-44 8h18") }{ shape("capacitor", "M-42 42h0M-25 42h0") }
            { print("name", (30, -8), "UNO") }
            { shape("power-led", dot((70, -14))) }{ shape("busy-led", dot((-20, -36))) }
        </>
    }
}

fn uno_r4() -> Html {
    html! {
        <>
            { uno_form("pcb uno-r4") }
            { block("metal", (-98, -30), (24, 20)) }
            { block("metal", (-62, -14), (34, 34)) }{ block("chip", (-46, 30), (18, 18)) }
            { print("name small", (28, -31), "UNO R4 WiFi") }
            { block("led-bed", (-11, -24), (94, 64)) }
            { shape("power-led", dot((-76, 16))) }{ shape("busy-led", dot((-36, -36))) }
        </>
    }
}

fn esp32() -> Html {
    html! {
        <>
            { block("pcb esp32", (-86, -48), (176, 96)) }
            { header((-72, -42), 15, 11) }{ header((-72, 42), 15, 11) }
            { block("metal", (-94, -11), (22, 22)) }
            { block("metal", (-81, 15), (14, 14)) }{ shape("hole", dot((-74, 22))) }
            { block("chip", (-52, -10), (20, 20)) }
            { block("chip", (0, -31), (88, 62)) }{ block("metal", (4, -27), (58, 54)) }
            { shape("aerial", "M68 26V-26h14v9h-9v9h9v9h-9v9h9v14") }
            { print("name small dark", (33, 4), "ESP32") }
            { shape("power-led", dot((-18, 20))) }{ shape("busy-led", dot((-18, -20))) }
        </>
    }
}
