//! The board's controls in the check: what to push, what is being pushed, and the sliders.

use snakewire_engine::Direction;
use snakewire_play::direction_name;
use snakewire_setup::{Action, Adjustment, LiveControls, Slider};
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct PushPromptProps {
    pub direction: Option<Direction>,
}

#[component]
pub fn PushPrompt(&PushPromptProps { direction }: &PushPromptProps) -> Html {
    html! { <div class={classes!("push", direction.map(direction_name))} /> }
}

#[derive(Properties, PartialEq)]
pub struct LiveViewProps {
    pub controls: LiveControls,
}

/// The stick as a dot with its dead zone as a box, and a lamp for each button.
#[component]
pub fn LiveView(LiveViewProps { controls }: &LiveViewProps) -> Html {
    let zone =
        controls.dead_zone.map(|[[x, y], [far_x, far_y]]| format!("M{x} {y}H{far_x}V{far_y}H{x}"));
    html! {
        <div class="live">
            if let Some([x, y]) = controls.stick {
                <svg viewBox="-10 -10 120 120" width="120" aria-hidden="true">
                    <path d={zone} />
                    <path d={format!("M{x} {y}h0")} />
                </svg>
            }
            <ul class="lamps">
                for &(name, is_down) in &controls.buttons {
                    <li key={name} class={is_down.then_some("on")}>{ name }</li>
                }
            </ul>
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct SliderFieldProps {
    pub slider: Slider,
    pub act: Callback<Action>,
}

#[component]
pub fn SliderField(SliderFieldProps { slider, act }: &SliderFieldProps) -> Html {
    let Slider { label, dial, value, ref range } = *slider;
    let [min, value, max] = [*range.start(), value, *range.end()].map(|it| it.to_string());
    let oninput = act.reform(move |event: InputEvent| {
        let value = event.target_unchecked_into::<HtmlInputElement>().value_as_number();
        Action::Adjust(Adjustment::Set(dial, value as u8))
    });
    html! { <label><span>{ label }</span><input type="range" {min} {max} {value} {oninput} /></label> }
}
