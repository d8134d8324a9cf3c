//! The display on its module, as large as there is room for.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo_events::EventListener;
use gloo_utils::window;
use snakewire_engine::{Display, Input, Rect, Scene};
use snakewire_play::Colour;
use web_sys::{HtmlCanvasElement, HtmlElement};
use yew::prelude::*;

use super::focus;
use super::module::Module;
use super::painter::Painter;
use super::strokes::{Stroke, use_strokes};
use crate::running::{Runner, RunnerEvent, Subscription};
use crate::web::{self, Observer};

#[derive(Properties, PartialEq)]
pub struct StageProps {
    pub runner: Rc<Runner>,
    /// Its own element, which has the focus while the game has the keys.
    pub node: NodeRef,
    pub display: Display,
    pub colour: Colour,
    pub pointed_out: Option<Rect>,
    /// Whether a mouse's first click only takes the keyboard, as it does in an article.
    pub is_guest: bool,
    pub holds_touches: bool,
}

#[component]
pub fn Stage(props: &StageProps) -> Html {
    let StageProps { runner, node, display, colour, pointed_out, is_guest, holds_touches } = props;
    let canvas = use_node_ref();
    use_picture(runner, node, &canvas, *display, *colour);
    use_marker(node, *pointed_out);

    let strokes = use_strokes(runner, *holds_touches, tap);
    let onpointerdown = {
        let (strokes, node, is_guest) = (strokes.clone(), node.clone(), *is_guest);
        move |event: PointerEvent| {
            let had_focus = web::is_within(&event.target_unchecked_into(), ".player:focus-within");
            let only_focuses = is_guest && !had_focus && event.pointer_type() == "mouse";
            if strokes.begin(&event, Stroke::new(&event).as_tap(!only_focuses)) {
                focus::give_to(&node);
            }
        }
    };
    let onclick = {
        let (strokes, node, runner) = (strokes.clone(), node.clone(), Rc::clone(runner));
        move |click: MouseEvent| {
            if strokes.is_new(&click) {
                focus::give_to(&node);
                tap(&runner);
            }
        }
    };
    let module = Module::of(*display);
    html! {
        <div ref={node} class="stage" tabindex="0" role="application" aria-label="Snake game"
            {onclick} {onpointerdown} onpointermove={strokes.on_move()} onpointerup={strokes.on_up()}
            onpointercancel={strokes.on_cancel()}>
            <div class={classes!("module", module.class, (*colour == Colour::White).then_some("white"))}
                aria-hidden="true" translate="no">
                <div class="pins">
                    for label in module.labels { <span>{ *label }</span> }
                </div>
                <div class="glass"><canvas ref={canvas} /><i class="marker" /></div>
            </div>
        </div>
    }
}

/// A stray tap between swipes must not pause the game.
fn tap(runner: &Rc<Runner>) {
    let is_playing = {
        let session = runner.session();
        session.console().scene() == Scene::Playing && session.options().replay.is_none()
    };
    if !is_playing {
        runner.input(Input::Press);
    }
}

#[hook]
fn use_marker(stage: &NodeRef, pixels: Option<Rect>) {
    use_effect_with((stage.clone(), pixels), |(stage, pixels)| {
        let Rect { x, y, width, .. } = pixels.unwrap_or(Rect::new(0, 0, 0, 0));
        if let Some(stage) = stage.cast::<HtmlElement>() {
            for (name, value) in [("--mark-x", x), ("--mark-y", y), ("--mark-size", width)] {
                web::set_style(&stage, name, &value.to_string());
            }
        }
    });
}

/// Keeps the runner's picture on the canvas. Frames go straight to it, with no render.
#[hook]
fn use_picture(
    runner: &Rc<Runner>,
    stage: &NodeRef,
    canvas: &NodeRef,
    display: Display,
    colour: Colour,
) {
    let (stage, canvas) = (stage.clone(), canvas.clone());
    use_effect_with((Rc::clone(runner), display, colour), move |(runner, ..)| {
        let elements = stage.cast().zip(canvas.cast());
        let picture = elements
            .map(|(stage, canvas)| LivePicture::new(runner, stage, canvas, display, colour));
        move || drop(picture)
    });
}

struct LivePicture {
    runner: Rc<Runner>,
    stage: HtmlElement,
    canvas: HtmlCanvasElement,
    display: Display,
    colour: Colour,
    state: RefCell<State>,
    _frames: Subscription<RunnerEvent>,
    _size: Observer,
}

#[derive(Default)]
struct State {
    painter: Option<Painter>,
    _zoom: Option<EventListener>,
}

impl LivePicture {
    fn new(
        runner: &Rc<Runner>,
        stage: HtmlElement,
        canvas: HtmlCanvasElement,
        display: Display,
        colour: Colour,
    ) -> Rc<Self> {
        let picture = Rc::new_cyclic(|this: &Weak<Self>| {
            let paint = calling(this, Self::paint);
            let on_event = move |event| {
                if event == RunnerEvent::Frame {
                    paint();
                }
            };
            Self {
                _frames: runner.subscribe(on_event.into()),
                _size: Observer::size(&stage, calling(this, Self::fit)),
                runner: Rc::clone(runner),
                state: RefCell::default(),
                stage,
                canvas,
                display,
                colour,
            }
        });
        picture.fit();
        picture
    }

    /// Makes each of the display's pixels as many whole device pixels as fit.
    fn fit(self: &Rc<Self>) {
        let ratio = window().device_pixel_ratio();
        let (width, height) = Module::of(self.display).size;
        let across = f64::from(self.stage.client_width()) / width;
        let down = f64::from(self.stage.client_height()) / height;
        let scale = ((across.min(down) * ratio) as u32).max(1);
        web::set_style(&self.stage, "--dot", &format!("{}px", f64::from(scale) / ratio));

        // Zooming can change the pixel ratio and leave every CSS size as it was.
        let fit_again = calling(&Rc::downgrade(self), Self::fit);
        let zoom = web::on_media_change(&format!("(resolution: {ratio}dppx)"), fit_again);
        let painter = self.state.take().painter.filter(|painter| painter.scale() == scale);
        let painter =
            painter.or_else(|| Painter::new(&self.canvas, self.display, self.colour, scale));
        self.state.replace(State { painter, _zoom: Some(zoom) });
        self.paint();
    }

    fn paint(self: &Rc<Self>) {
        if let Some(painter) = &mut self.state.borrow_mut().painter {
            painter.paint(self.runner.session().frame());
        }
    }
}

/// Calls a method of the picture, for as long as there is one.
fn calling(picture: &Weak<LivePicture>, method: fn(&Rc<LivePicture>)) -> impl Fn() + use<> {
    let picture = picture.clone();
    move || picture.upgrade().iter().for_each(method)
}
