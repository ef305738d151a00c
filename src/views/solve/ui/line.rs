//! The fields of one game of a sum.

use crate::components::{ActionButton, Erased, Select, Store, dynamic, part, remade, t, text};
use crate::solver::wire::{self, Echo};
use crate::text::{Message, msg};
use crate::views::solve::form::{self, LineForm, SettingKind};
use crate::views::solve::{Solve, SolveAction};
use leptos::prelude::*;

#[component]
pub fn LineFields(store: Store<Solve>, index: usize, count: Memo<usize>) -> impl IntoView {
    let send = store.send;
    let form = store.memo(move |solve| form::line_form(solve, index));
    let id = move |name: &str| format!("{name}{}", wire::suffix(index));
    let game = part(form, |form| Some(form.as_ref()?.game.clone()));
    let first = part(form, |form| form.as_ref()?.first.clone());
    let position =
        part(form, |form| form.as_ref().map(|it| it.position.clone()).unwrap_or_default());
    view! {
        <div class="form line">
            {dynamic(move || [view! { <Select send id=id("game") menu=game.get() /> }])}
            <SettingField form send index />
            {dynamic(move || [view! { <Select send id=id("first") menu=first.get() /> }])}
            <div class="field stacked">
                <label for=id("position")>{text(&form::numbered(msg!(FieldPosition), index))}</label>
                <textarea
                    id=id("position")
                    rows=move || if count.get() == 1 { "3" } else { "1" }
                    aria-describedby=id("format")
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                    prop:value=position
                    on:input:target=move |event| send.run(SolveAction::Position(index, event.target().value()))
                ></textarea>
                <p class="aside" id=id("format")>
                    {move || form.read().as_ref().map(|form| text(&form.help)).unwrap_or_default()}
                </p>
            </div>
            <Show when=move || { count.get() > 1 }>
                <div class="actions">
                    <ActionButton send action=SolveAction::Remove(index) label=t!(RemoveGame { number: index + 1 }) />
                </div>
            </Show>
        </div>
    }
}

/// What else a game must be told: its amounts, its code, its rule or its moves.
#[component]
fn SettingField(
    form: Memo<Option<LineForm>>,
    send: Callback<SolveAction>,
    index: usize,
) -> impl IntoView {
    let id = move |name: &str| format!("{name}{}", wire::suffix(index));
    let setting =
        part(form, |form| form.as_ref().and_then(|it| it.setting.clone()).unwrap_or_default());
    let echo = part(form, |form| form.as_ref()?.echo.clone());
    let kind = part(form, |form| {
        form.as_ref().filter(|it| it.setting.is_some()).map(|it| it.setting_kind)
    });
    let (typed, change) = (
        move || setting.get().1,
        move |event| send.run(SolveAction::Setting(index, event_target_value(&event))),
    );
    let field = move |kind: SettingKind| {
        let is_rule = kind == SettingKind::Rule;
        let control = match kind {
            SettingKind::Graph => view! {
                <textarea
                    id=id("take")
                    rows="6"
                    aria-describedby=id("format")
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                    prop:value=typed
                    on:input=change
                ></textarea>
            }
            .into_any(),
            SettingKind::Short | SettingKind::Rule => view! {
                <input
                    id=id("take")
                    aria-describedby=is_rule.then(|| id("echo"))
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                    prop:value=typed
                    on:input=change
                />
            }
            .into_any(),
        };
        let rule_aids = move || {
            view! {
                <div class="echo" id=id("echo")>{remade(move || echo.get().map(echo_line))}</div>
                <Examples send index />
            }
        };
        view! {
            <div class="field" class:stacked=kind != SettingKind::Short>
                <label for=id("take")>{move || text(&setting.read().0)}</label>
                {control}
            </div>
            {is_rule.then(rule_aids).erased()}
        }
    };
    remade(move || kind.get().map(field))
}

fn echo_line(echo: Echo) -> AnyView {
    match echo {
        Echo::Said(words) => view! { <p>{text(&words)}</p> }.into_any(),
        // The notice points at it in words.
        Echo::Mistake([before, mistake, after]) => view! {
            <p class="mistake" aria-hidden="true" translate="no">
                <span>{before}</span>
                <mark>{mistake}</mark>
                <span>{after}</span>
            </p>
        }
        .into_any(),
    }
}

#[component]
fn Examples(send: Callback<SolveAction>, index: usize) -> impl IntoView {
    let id = format!("examples{}", wire::suffix(index));
    let example = |(name, rule): (Message, &'static str)| {
        view! { <ActionButton send action=SolveAction::Example(index, rule) label=text(&name) /> }
    };
    view! {
        <div class="examples" role="group" aria-labelledby=id.clone()>
            <span id=id.clone()>{t!(RuleExamples)}</span>
            {form::examples().map(example).erased()}
        </div>
    }
}
