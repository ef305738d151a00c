//! Buttons, fields and notices that every view is made of.

use super::element::{Element, Listener, Slot, el, truth};
use super::page::{Bound, Page, many};
use super::prose;
use leptos::prelude::{AnyView, event_target_checked, event_target_value};
use nim::app::action::Clearing;
use nim::app::menu::Menu;
use nim::app::prose::Block;
use nim::app::setup::{Kind, Setting};
use nim::app::{Action, App};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement};

pub fn group(class: &str, children: Vec<AnyView>) -> AnyView {
    el("div").class(class).with(children)
}

pub fn span(class: &str, text: &str) -> AnyView {
    el("span").class(class).text(text)
}

pub fn line(class: &str, text: Bound<String>) -> AnyView {
    el("p").class(class).bound_text(text)
}

/// A titled card of controls.
pub fn panel(title: &str) -> Element {
    el("div").class("card form").child(el("h2").text(title))
}

/// The heading that takes the focus when its view opens.
pub fn heading(text: Bound<String>) -> AnyView {
    el("h2").attr("tabindex", "-1").attr("data-heading", "").bound_text(text)
}

/// Is on the page from the start, empty, so that screen readers notice it filling.
pub fn alert(text: Bound<String>) -> AnyView {
    el("p").class("notice").attr("role", "alert").bound_text(text)
}

pub fn fold(summary: &str) -> Element {
    el("details").child(el("summary").text(summary))
}

/// One that cannot be used takes `aria-disabled` and never `disabled`, which would drop the focus.
pub fn button(press: Listener) -> Element {
    el("button").attr("type", "button").listen("click", press)
}

/// A control with its label. Its id is `id`.
pub fn field(id: &str, label: Bound<String>, control: Element) -> Element {
    let label = el("label").attr("for", id).bound_text(label);
    el("div").class("field").child(label).child(control.attr("id", id).end())
}

/// An `input` or a `textarea` that takes text as it is typed.
pub fn text_box(tag: &'static str) -> Element {
    el(tag).attr("autocomplete", "off").attr("autocapitalize", "off").attr("spellcheck", "false")
}

/// A form that stays on the page, and hands `submit` its text field.
pub fn form(class: &str, submit: Box<dyn Fn(HtmlInputElement) + Send>) -> Element {
    el("form").class(class).on("submit", move |event: Event| {
        event.prevent_default();
        let form = event.target().map(JsCast::unchecked_into::<web_sys::Element>);
        if let Some(Ok(Some(field))) = form.map(|form| form.query_selector("input")) {
            submit(field.unchecked_into());
        }
    })
}

impl Page {
    pub fn sends(self, action: Action) -> Element {
        button(Box::new(move |_| self.send(action.clone())))
    }

    pub fn check(self, label: &str, checked: fn(&App) -> bool, set: fn(bool) -> Action) -> AnyView {
        let tick = el("input")
            .attr("type", "checkbox")
            .bind(Slot::Switch("checked"), self.flag(checked))
            .on("change", move |event| self.send(set(event_target_checked(&event))));
        el("label").class("check").child(tick.end()).text(label)
    }

    pub fn select(
        self,
        label: Bound<String>,
        setting: Setting,
        menu: fn(&App, Setting) -> Menu,
        set: fn(Setting, String) -> Action,
    ) -> AnyView {
        let options = |menu: &Menu| {
            let option = |(key, label): &(String, String)| {
                el("option")
                    .attr("value", key)
                    .set(Slot::Switch("selected"), truth(*key == menu.value))
                    .text(label)
            };
            many(menu.options.iter().map(option).collect())
        };
        let select = el("select")
            .on("change", move |event| self.send(set(setting, event_target_value(&event))))
            .child(self.draw(move |app| menu(app, setting), options));
        field(setting.name(Kind::Nim), label, select).end()
    }

    /// The button that clears what this view has stored. It asks first.
    pub fn clear_button(self, label: &'static str) -> AnyView {
        let is_idle = |app: &App| !app.clearing && app.ledger().counts().is_empty();
        let toggle = move |_| {
            let (idle, asked) = (is_idle(&self.now()), self.now().clearing);
            if !idle {
                self.send(Action::Clear(if asked { Clearing::Cancel } else { Clearing::Ask }));
            }
        };
        let ask =
            button(Box::new(toggle)).bind_attr("aria-disabled", self.flag(is_idle)).bound_text(
                self.bind(move |app| if app.clearing { "Keep them" } else { label }.to_owned()),
            );
        let confirm = |page: Self| {
            page.sends(Action::Clear(Clearing::Confirm)).text("Yes, clear them for good")
        };
        group("actions", vec![ask, self.when(|app| app.clearing, confirm)])
    }

    pub fn prose(self, class: &str, blocks: fn(&App) -> Vec<Block>) -> AnyView {
        el("div").class(class).child(self.draw(blocks, |blocks| prose::view(blocks))).end()
    }
}
