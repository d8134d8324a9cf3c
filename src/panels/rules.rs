//! The rules panel: one control for each rule that applies, built from the rules' own definitions.

use std::rc::Rc;

use snakewire_engine::{Label, Rules};
use snakewire_play::{Colour, Field, Kind};
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::PanelBox;
use crate::running::{Runner, RunnerEvent, use_options, use_runner_events};
use crate::ui::LiveText;

/// Whose rules to show.
#[derive(Properties, PartialEq)]
pub struct RulesPanelProps {
    /// The game.
    pub runner: Rc<Runner>,
}

/// The panel for the options in force. Every change takes effect at once.
#[component]
pub fn RulesPanel(RulesPanelProps { runner }: &RulesPanelProps) -> Html {
    let options = use_options(runner);
    let refusal = use_state(|| None::<String>);
    let setter = refusal.setter();
    use_runner_events(runner, move |_, event| {
        if event == RunnerEvent::Options {
            setter.set(None);
        }
    });
    let set = |name: &'static str| {
        let (runner, refusal) = (Rc::clone(runner), refusal.setter());
        Callback::from(move |value: String| refusal.set(runner.set_rule(name, &value).err()))
    };
    let rules = options.rules;
    let fields = Field::all().iter().filter(|field| rules.applies(field.rule));
    html! {
        <PanelBox title="Rules">
            <p class="refusal" role="alert">
                if let Some(text) = (*refusal).clone() { <LiveText {text} /> }
            </p>
            <div class="fields">
                for field in fields {
                    <Row key={field.name} title={field.title} unit={field.unit()}>
                        { control(field, &rules, set(field.name)) }
                    </Row>
                }
                if rules.on_oled() {
                    <Row title="Score label">
                        <input name="score-label" type="text" value={options.label()}
                            maxlength={Label::MAX_LENGTH.to_string()} onchange={set("score-label").reform(typed)} />
                    </Row>
                    <Row title="OLED colour">
                        <Menu name="colour" choices={Colour::NAMES.to_vec()} chosen={options.colour as usize}
                            on_choose={set("colour")} />
                    </Row>
                }
            </div>
            <button type="button" onclick={set("edition").reform(move |_| rules.edition().name().into())}>
                { "Back to the edition's own rules" }
            </button>
        </PanelBox>
    }
}

fn control(field: &Field, rules: &Rules, set: Callback<String>) -> Html {
    let (name, value) = (field.name, rules.get(field.rule));
    match field.kind {
        Kind::Choice(names) => {
            html! { <Menu {name} choices={names.to_vec()} chosen={usize::from(value)} on_choose={set} /> }
        }
        Kind::Switch => {
            let onchange = set.reform(move |_| (value == 0).to_string());
            html! { <input {name} type="checkbox" checked={value != 0} {onchange} /> }
        }
        Kind::Number(_) => {
            let (min, max) = rules.range_of(field.rule).into_inner();
            html! {
                <input {name} type="number" value={value.to_string()} min={min.to_string()} max={max.to_string()}
                    onchange={set.reform(typed)} />
            }
        }
    }
}

fn typed(event: Event) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}

#[derive(Properties, PartialEq)]
struct RowProps {
    title: &'static str,
    #[prop_or_default]
    unit: &'static str,
    children: Html,
}

#[component]
fn Row(RowProps { title, unit, children }: &RowProps) -> Html {
    html! { <label><span>{ *title }</span>{ children.clone() }<small>{ *unit }</small></label> }
}

/// What a [`Menu`] offers.
#[derive(Properties, PartialEq)]
pub struct MenuProps {
    /// The name of the option that it sets.
    pub name: &'static str,
    /// The option's values.
    pub choices: Vec<&'static str>,
    /// Which of them is in force.
    pub chosen: usize,
    /// The user has chosen this one.
    pub on_choose: Callback<String>,
}

/// A menu of an option's values.
#[component]
pub fn Menu(MenuProps { name, choices, chosen, on_choose }: &MenuProps) -> Html {
    let select = use_node_ref();
    // A menu that the user has touched ignores its options' `selected`.
    use_effect({
        let (select, chosen) = (select.clone(), *chosen as i32);
        move || {
            select.cast::<HtmlSelectElement>().iter().for_each(|it| it.set_selected_index(chosen))
        }
    });
    let onchange =
        on_choose.reform(|event: Event| event.target_unchecked_into::<HtmlSelectElement>().value());
    html! {
        <select ref={select} name={*name} {onchange}>
            for choice in choices { <option value={*choice}>{ *choice }</option> }
        </select>
    }
}
