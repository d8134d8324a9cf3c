//! The screens of the check: the test pictures, the two pushes and the live view.

use std::rc::Rc;

use crate::board::widgets::{group, node, tag, text};
use crate::element;
use snakewire::web;
use snakewire_engine::Frame;
use snakewire_link::{
    Button, Buttons, InputSettings, Mirror, Panel, PanelSetup, Prefer, Reading, Stick,
};
use snakewire_setup::help::Topic;
use snakewire_setup::{Check, Question, Stage as Waiting};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Screen, Stage};
use crate::board::Attached;
use crate::board::actions::Action;
use crate::board::checking::Change;
use crate::board::diagnostics::stick_text;

impl Screen<'_> {
    pub(super) fn check(&mut self, check: &Check, board: &Attached) {
        let reading =
            self.setup.runner.serial().inspect(Mirror::reading).flatten().unwrap_or_default();
        let (heading, arrow) = match check.stage() {
            Waiting::Ask(question) => return self.ask(question, check, board),
            Waiting::Done => return self.tune(check, board, reading),
            Waiting::AskStick => return self.ask_about_stick(),
            Waiting::Rest => ("Let go of the stick", "push"),
            Waiting::PushUp => ("Push the stick up", "push up"),
            Waiting::PushRight => ("Let go, then push it right", "push right"),
            Waiting::Fault(_) => ("The stick needs a look", ""),
        };
        self.start(Stage::Check, heading);
        if let Waiting::Fault(diagnosis) = check.stage() {
            self.warn(diagnosis.advice());
            self.change("primary", "Check the stick again", Change::CheckStick);
        } else {
            self.add(tag("div", arrow, Html::default()));
            self.say("Hold the stick the way you will when you play.");
        }
        if check.is_overdue(web::now()) {
            self.warn("Nothing yet. Push it all the way. If you did, check its VRx and VRy wires.");
        }
        self.add(text("small", "", &stick_text(reading.stick, board.hello.stick_max)));
        self.change("", "I have no stick", Change::NoStick);
        self.change("quiet", "Skip the stick", Change::Skip);
        if matches!(check.stage(), Waiting::Fault(_)) {
            self.wiring_fold(board);
        }
    }

    fn ask_about_stick(&mut self) {
        self.start(Stage::Check, "Does your build have a stick?");
        self.change("", "I have a stick", Change::CheckStick);
        self.change("", "I have no stick", Change::NoStick);
    }

    fn change(&mut self, class: &'static str, words: &str, change: Change) {
        self.button(class, words, Action::Change(change));
    }

    fn ask(&mut self, question: Question, check: &Check, board: &Attached) {
        let is_oled = board.panel == Panel::Oled;
        let (heading, words) = match question {
            Question::Way => (
                "Which of these do you see?",
                "Look at your board's own display, held the way you will play.",
            ),
            Question::Chain => {
                ("And now, which do you see?", "Each square of LEDs shows a number.")
            }
            Question::Border => {
                ("And now, which do you see?", "Look closely at the left and right edges.")
            }
        };
        self.start(Stage::Check, heading);
        self.say(words);
        let cards = (0..).zip(check.answers()).map(|(index, answer)| {
            let action = Action::Change(Change::Answer(index));
            self.card(picture(&answer.picture), answer.label, action)
        });
        self.add(group("div", if is_oled { "answers glow" } else { "answers" }, cards.collect()));
        self.display_help("None of these", board);
        self.change("quiet", "Skip to brightness and the live view", Change::Skip);
        let has_both = board.hello.displays.max7219
            && (is_oled || check.settings.display.prefer == Prefer::Matrix);
        if has_both && question == Question::Way {
            let words = if is_oled { "Use the LED matrix instead" } else { "Use the OLED instead" };
            self.change("quiet", words, Change::OtherDisplay);
        }
    }

    fn tune(&mut self, check: &Check, board: &Attached, reading: Reading) {
        let (display, inputs, fitted) =
            (check.settings.display, check.settings.inputs, board.hello.inputs);
        let has_stick = fitted.stick && inputs.stick != Stick::Absent;
        self.start(Stage::Check, "Try it, then save");
        self.save_button(board);

        let buttons = if inputs.buttons == Buttons::Four { 4 } else { 2 };
        let shown =
            usize::from(!(has_stick && fitted.switch))..=if fitted.buttons { buttons } else { 0 };
        let lamp = |at: usize| {
            let name = ["Stick's switch", "Button A", "Button B", "Button C", "Button D"][at];
            text("li", if reading.is_held(Button::ALL[at]) { "on" } else { "" }, name)
        };
        let mut live = vec![group("ul", "lamps", shown.map(lamp).collect())];
        if has_stick {
            live.insert(0, self.stick(check, reading));
            live.push(text("small", "", &stick_text(reading.stick, board.hello.stick_max)));
        }
        self.add(group("div", "live", live));

        const BRIGHTEST: u8 = PanelSetup::MAX_BRIGHTNESS;
        if board.panel == Panel::Oled {
            self.slider("Brightness", [0, display.oled_brightness, BRIGHTEST], Change::Brightness);
            self.slider(
                "Sideways shift",
                [0, display.oled_offset, PanelSetup::MAX_COLUMN_OFFSET],
                Change::Shift,
            );
        } else {
            self.slider(
                "Brightness",
                [0, display.matrix_brightness, BRIGHTEST],
                Change::Brightness,
            );
        }
        if has_stick {
            let (least, most) = InputSettings::DEAD_ZONES.into_inner();
            self.slider("Dead zone", [least, inputs.dead_zone, most], Change::DeadZone);
        }
        let rest = std::mem::take(&mut self.content);
        if fitted.buzzer {
            self.change("", "Test the buzzer", Change::Beep);
        }
        if fitted.stick {
            self.change(
                "",
                if has_stick { "Redo the stick" } else { "Add a stick" },
                Change::CheckStick,
            );
        }
        match (fitted.buttons, inputs.buttons) {
            (true, Buttons::Two) => {
                self.change("", "Use four buttons", Change::Buttons(Buttons::Four))
            }
            (true, Buttons::Four) => {
                self.change("", "Use two buttons", Change::Buttons(Buttons::Two))
            }
            (false, _) => {}
        }
        let row = std::mem::replace(&mut self.content, rest);
        self.add(group("div", "row", row));
        self.help(Some("A control does the wrong thing"), Topic::Stick);
    }

    /// The stick as a dot, and the dead zone as a box.
    fn stick(&self, check: &Check, reading: Reading) -> Html {
        let mut zone = String::new();
        if let Some([Some(x), Some(y)]) = self.setup.runner.serial().inspect(Mirror::thresholds) {
            for (verb, corner) in
                [("M", [x.0, y.0]), ("L", [x.1, y.0]), ("L", [x.1, y.1]), ("L", [x.0, y.1])]
            {
                add_point(&mut zone, verb, check.place(corner));
            }
        }
        let mut dot = String::new();
        add_point(&mut dot, "M", check.place(reading.stick));
        drawing("-10 -10 120 120", "120", &zone, &(dot + "h0"))
    }

    fn slider(&mut self, name: &str, values: [u8; 3], change: fn(u8) -> Change) {
        let [min, value, max] = values.map(|number| number.to_string());
        let setup = Rc::clone(self.setup);
        let oninput = Callback::from(move |event: InputEvent| {
            let value = event.target_unchecked_into::<HtmlInputElement>().value_as_number();
            setup.act(Action::Change(change(value as u8)));
        });
        let input = html! { <input type="range" {min} {max} {value} {oninput} /> };
        self.add(group("label", "", vec![text("span", "", name), input]));
    }
}

fn add_point(path: &mut String, verb: &str, [x, y]: [u8; 2]) {
    path.extend([verb, &x.to_string(), " ", &y.to_string()]);
}

/// Two paths, which board.css colours.
fn drawing(view: &str, width: &str, behind: &str, in_front: &str) -> Html {
    let path = |path| node(element!("path", "d" = path;));
    node(
        element!("svg", "viewBox" = view, "width" = width, "aria-hidden" = "true"; path(behind), path(in_front)),
    )
}

/// A frame as dots: the dark ones, and the lit ones.
fn picture(frame: &Frame) -> Html {
    let (width, height) = (frame.width(), frame.height());
    let mut paths = [String::new(), String::new()];
    for y in 0..height {
        for x in 0..width {
            let path = &mut paths[usize::from(frame.pixel(x.into(), y.into()))];
            add_point(path, "M", [x + 1, y + 1]);
            path.push_str("h0");
        }
    }
    let mut view = String::new();
    add_point(&mut view, "0 0 ", [width + 1, height + 1]);
    let ([dark, lit], scale) = (paths, if height > 8 { 4 } else { 7 });
    drawing(&view, &(u16::from(width + 1) * scale).to_string(), &dark, &lit)
}
