//! The inspector: what the tutorials explain in words, shown live.

use std::rc::Rc;

use snakewire_engine::{Direction, Point, Rect};
use snakewire_link::Mirror;
use snakewire_play::{Start, direction_name};
use yew::prelude::*;

use super::PanelBox;
use crate::player::KeysGoTo;
use crate::running::{Runner, use_watch};
use crate::ui::LiveText;

/// Rows shown while the game runs, when nobody could read more.
const RUNNING_ROWS: usize = 12;

#[derive(Properties, PartialEq)]
pub struct InspectorPanelProps {
    pub runner: Rc<Runner>,
    /// The reader points at a segment, which has these pixels, or at none.
    pub on_point: Callback<Option<Rect>>,
}

#[derive(Properties, PartialEq)]
struct ReadoutProps {
    runner: Rc<Runner>,
}

#[component]
pub fn InspectorPanel(InspectorPanelProps { runner, on_point }: &InspectorPanelProps) -> Html {
    let is_held = *use_watch(runner, |runner| runner.session().console().is_manual());
    let hold = runner.callback(move |session, now, _| session.hold(!is_held, now));
    let step = runner.callback(|session, now, _| {
        session.hold(true, now);
        session.step(now);
    });
    let start_over = runner.callback(|session, now, _| {
        session.start(Start { manual: true, ..Start::default() }, now).ok();
    });
    html! {
        <PanelBox title="Inspector">
            // Between presses of Step, a reader steers.
            <div class="offers" data-keys={KeysGoTo::Game}>
                <button type="button" onclick={hold}>
                    <LiveText text={if is_held { "Run" } else { "Stop the clock" }} />
                </button>
                <button type="button" class="primary" onclick={step}>{ "Step" }</button>
                <button type="button" onclick={start_over}>{ "Start over" }</button>
            </div>
            <div class="readouts">
                <div><b>{ "Body" }</b><Body {runner} {on_point} /></div>
                <div><b>{ "Steering" }</b><Steering {runner} /></div>
                <div><b>{ "Display bytes changed by this move" }</b><Bytes {runner} /></div>
                <div><b>{ "Stick" }</b><Stick {runner} /></div>
                <div><b>{ "Serial monitor" }</b><Log {runner} /></div>
            </div>
        </PanelBox>
    }
}

/// The rows worth showing, and how many are left out.
fn shortened<T>(runner: &Runner, mut rows: Vec<T>) -> (Vec<T>, usize) {
    let total = rows.len();
    if runner.session().poll_timeout().is_some() {
        rows.truncate(RUNNING_ROWS);
    }
    let hidden = total - rows.len();
    (rows, hidden)
}

#[derive(Properties, PartialEq)]
struct TableProps {
    headings: &'static [&'static str],
    #[prop_or_default]
    hidden_rows: usize,
    children: Html,
}

#[component]
fn Table(TableProps { headings, hidden_rows, children }: &TableProps) -> Html {
    html! {
        <>
            <table>
                <thead><tr>for heading in *headings { <th>{ *heading }</th> }</tr></thead>
                <tbody translate="no">{ children.clone() }</tbody>
            </table>
            if *hidden_rows > 0 {
                <small><LiveText text={format!("Stop the clock to see {hidden_rows} more.")} /></small>
            }
        </>
    }
}

#[component]
fn Body(InspectorPanelProps { runner, on_point }: &InspectorPanelProps) -> Html {
    let body = use_watch(runner, |runner| {
        let session = runner.session();
        let with_pixels = |segment| (segment, session.game().rules().segment_pixels(segment));
        shortened(runner, session.game().segments().map(with_pixels).collect())
    });
    let row = |(index, &(Point { x, y }, pixels)): (usize, &(Point, Rect))| {
        // Tabbing through a long snake would be a trap.
        let tabindex = if index < RUNNING_ROWS { "0" } else { "-1" };
        html! {
            <tr {tabindex} onmouseover={on_point.reform(move |_| Some(pixels))} onmouseout={on_point.reform(|_| None)}
                onfocusin={on_point.reform(move |_| Some(pixels))} onfocusout={on_point.reform(|_| None)}>
                <td>{ index }if index == 0 { { " (head)" } }</td><td>{ x }</td><td>{ y }</td>
            </tr>
        }
    };
    html! {
        <Table headings={&["Segment", "x", "y"][..]} hidden_rows={body.1}>
            { for body.0.iter().enumerate().map(row) }
        </Table>
    }
}

#[component]
fn Steering(ReadoutProps { runner }: &ReadoutProps) -> Html {
    let facts = use_watch(runner, |runner| {
        let session = runner.session();
        let game = session.game();
        let name = |way: Option<Direction>| way.map_or("none", direction_name).to_owned();
        let queued = match game.queued_turns() {
            [next, None] => name(next),
            [next, after] => format!("{}, then {}", name(next), name(after)),
        };
        [
            ("Heading", name(game.heading())),
            ("Queued turn", queued),
            ("Food", format!("{}, {}", game.food().x, game.food().y)),
            ("Move", game.moves().to_string()),
            ("Wait", format!("{} ms", game.interval_ms())),
        ]
    });
    html! {
        <table>
            for (name, text) in (*facts).clone() { <tr><td>{ name }</td><td><LiveText {text} /></td></tr> }
        </table>
    }
}

#[component]
fn Bytes(ReadoutProps { runner }: &ReadoutProps) -> Html {
    let changes = use_watch(runner, |runner| shortened(runner, runner.session().changed_bytes()));
    html! {
        <Table headings={&["Byte", "Was", "Is"][..]} hidden_rows={changes.1}>
            for change in &changes.0 {
                <tr>
                    <td>{ &change.place }</td>
                    <td>{ format!("{:08b}", change.before) }</td>
                    <td>{ format!("{:08b}", change.after) }</td>
                </tr>
            }
        </Table>
    }
}

#[component]
fn Stick(ReadoutProps { runner }: &ReadoutProps) -> Html {
    let stick = use_watch(runner, |runner| {
        let read = |mirror: &Mirror| Some((mirror.reading()?.stick, mirror.thresholds()));
        runner.serial().inspect(read)?
    });
    let Some((raw, thresholds)) = *stick else {
        return html! { <p>{ "Connect a board to see its raw readings." }</p> };
    };
    let row = |axis: usize| {
        let (low, high) = thresholds[axis].unzip();
        let cell = |limit: Option<u16>| limit.map_or("–".into(), |limit| limit.to_string());
        html! { <tr><td>{ ["x", "y"][axis] }</td><td>{ raw[axis] }</td><td>{ cell(low) }</td><td>{ cell(high) }</td></tr> }
    };
    html! { <Table headings={&["Axis", "Reads", "Steers below", "Steers above"][..]}>{ row(0) }{ row(1) }</Table> }
}

#[component]
fn Log(ReadoutProps { runner }: &ReadoutProps) -> Html {
    let text = use_watch(runner, |runner| {
        let session = runner.session();
        let mut newest_first: Vec<&str> = session.log().collect();
        newest_first.reverse();
        let (mut lines, _) = shortened(runner, newest_first);
        lines.reverse();
        lines.join("\n")
    });
    html! { <pre translate="no">{ &*text }</pre> }
}
