//! The rules panel: the few choices that most people want, and every other rule under More.

mod basics;
mod fields;

pub use fields::RuleField;

use std::rc::Rc;

use snakewire_engine::Rule;
use snakewire_play::{Field, Wording};
use yew::prelude::*;

use self::basics::Basics;
use self::fields::{ColourField, WordsField};
use super::PanelBox;
use crate::running::{Runner, RunnerEvent, use_options, use_runner_events};

/// The headings under More.
#[derive(Clone, Copy, PartialEq)]
enum Group {
    Moving,
    Score,
    Field,
    Look,
}

impl Group {
    const ALL: [Self; 4] = [Self::Moving, Self::Score, Self::Field, Self::Look];

    const fn title(self) -> &'static str {
        match self {
            Self::Moving => "Moving",
            Self::Score => "Scoring",
            Self::Field => "The field",
            Self::Look => "Look and sound",
        }
    }

    /// `None` for a rule that the basics offer in full.
    const fn of(rule: Rule) -> Option<Self> {
        use Rule::*;
        Some(match rule {
            Wrap => return None,
            Steering | Speed | TopSpeed | SpeedUp | Step | StepEvery | MaxLength => Self::Moving,
            Points | Multiplier | ScorePlace | ScoreSize | ShowBest => Self::Score,
            Display | MarginTop | MarginBottom | MarginLeft | MarginRight | CellSize => Self::Field,
            FoodSize | Blink | Sound => Self::Look,
        })
    }
}

/// Whose rules to show.
#[derive(Properties, PartialEq)]
pub struct RulesPanelProps {
    /// The game.
    pub runner: Rc<Runner>,
    /// Opens the maze editor, where there is one.
    #[prop_or_default]
    pub on_draw: Option<Callback<()>>,
}

/// The panel for the options in force. Every change takes effect at once.
#[component]
pub fn RulesPanel(RulesPanelProps { runner, on_draw }: &RulesPanelProps) -> Html {
    let rules = use_options(runner).rules;
    let fields_of = |group| {
        let is_in_group = move |field: &&Field| Group::of(field.rule) == Some(group);
        Field::all().iter().filter(is_in_group).filter(|field| rules.applies(field.rule))
    };
    let wordings = [Wording::Title, Wording::Ending].into_iter();
    let wordings = wordings.chain(rules.on_oled().then_some(Wording::Label));
    let resetter = Rc::clone(runner);
    let reset = move |_| _ = resetter.set_rule("edition", rules.edition().name());
    html! {
        <PanelBox title="Rules">
            <Basics {runner} on_draw={on_draw.clone()} />
            <details class="more">
                <summary>{ "More" }</summary>
                <fieldset class="fields">
                    <legend>{ "Your own words" }</legend>
                    for wording in wordings { <WordsField key={wording.name()} {runner} {wording} /> }
                </fieldset>
                for group in Group::ALL {
                    <fieldset class="fields">
                        <legend>{ group.title() }</legend>
                        for field in fields_of(group) { <RuleField key={field.name} {runner} rule={field.rule} /> }
                        if group == Group::Look && rules.on_oled() { <ColourField {runner} /> }
                    </fieldset>
                }
            </details>
            <button type="button" class="reset" onclick={reset}>{ "Back to the edition's own rules" }</button>
        </PanelBox>
    }
}

/// What was last refused at one place in the panel. It goes as soon as any change succeeds.
#[hook]
fn use_refusal<T>(runner: &Rc<Runner>) -> UseStateHandle<Option<T>>
where
    T: PartialEq + 'static,
{
    let refusal = use_state_eq(|| None);
    let setter = refusal.setter();
    use_runner_events(runner, move |_, event| {
        if event == RunnerEvent::Options {
            setter.set(None);
        }
    });
    refusal
}
