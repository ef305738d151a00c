//! Buttons, fields and notices that every view is made of.

use super::page::{Bound, Derive, Page};
use super::prose;
use leptos::ev::{Custom, On};
use leptos::prelude::*;
use nim::app::action::Clearing;
use nim::app::play::form::Menu;
use nim::app::prose::Block;
use nim::app::{Action, App};
use wasm_bindgen::JsCast;
use web_sys::Event;

/// One listener type for every event, for the same reason that bindings are boxed.
pub type Listener = Box<dyn FnMut(Event)>;

/// Listens for the event called `name`.
pub fn on(
    name: &'static str,
    listener: impl FnMut(Event) + 'static,
) -> On<Custom<Event>, Listener> {
    listen(name, Box::new(listener))
}

fn listen(name: &'static str, listener: Listener) -> On<Custom<Event>, Listener> {
    leptos::ev::on(Custom::new(name), listener)
}

pub fn group(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

pub fn line(class: &'static str, text: Bound<String>) -> AnyView {
    view! { <p class=class>{text}</p> }.into_any()
}

pub fn title(text: &'static str) -> AnyView {
    view! { <h2>{text}</h2> }.into_any()
}

/// The heading that takes the focus when its view opens.
pub fn heading(text: Bound<String>) -> AnyView {
    view! { <h2 tabindex="-1" data-heading="">{text}</h2> }.into_any()
}

/// Is on the page from the start, empty, so that screen readers notice it filling.
pub fn alert(text: Bound<String>) -> AnyView {
    view! { <p class="notice" role="alert">{text}</p> }.into_any()
}

pub fn link(class: &'static str, address: String, children: Vec<AnyView>) -> AnyView {
    view! { <a class=class href=address>{children}</a> }.into_any()
}

pub fn fold(
    class: &'static str,
    open: bool,
    summary: Bound<String>,
    children: Vec<AnyView>,
) -> AnyView {
    view! { <details class=class open=open><summary>{summary}</summary>{children}</details> }
        .into_any()
}

/// It takes `aria-disabled` and never `disabled`, which would drop the focus.
pub fn button(label: Bound<String>, disabled: Bound<String>, press: Listener) -> AnyView {
    view! { <button type="button" aria-disabled={disabled} {..listen("click", press)}>{label}</button> }.into_any()
}

impl Page {
    pub fn text(self, text: &'static str) -> Bound<String> {
        Box::new(move || text.to_owned())
    }

    pub fn button(self, label: &'static str, action: Action) -> AnyView {
        self.button_that(label, Box::new(move |_| self.send(action.clone())))
    }

    pub fn button_that(self, label: &'static str, press: Listener) -> AnyView {
        button(self.text(label), self.text("false"), press)
    }

    pub fn check(
        self,
        label: &'static str,
        checked: fn(&App) -> bool,
        set: fn(bool) -> Action,
    ) -> AnyView {
        let change = on("change", move |event| self.send(set(event_target_checked(&event))));
        view! { <label class="check"><input type="checkbox" prop:checked=self.bind(checked) {..change} />{label}</label> }
            .into_any()
    }

    /// A select for the setting that a link calls `name`.
    pub fn select(
        self,
        label: Bound<String>,
        name: &'static str,
        menu: fn(&App, &str) -> Menu,
        set: fn(&'static str, String) -> Action,
    ) -> AnyView {
        let option = |menu: &Menu, (key, label): &(String, String)| {
            view! { <option value=key.clone() prop:selected=*key == menu.value>{label.clone()}</option> }.into_any()
        };
        let options =
            move |menu: &Menu| many(menu.options.iter().map(|entry| option(menu, entry)).collect());
        let change = on("change", move |event| self.send(set(name, event_target_value(&event))));
        view! {
            <div class="field">
                <label for=name>{label}</label>
                <select id={name} {..change}>{self.draw(move |app| menu(app, name), options)}</select>
            </div>
        }
        .into_any()
    }

    /// A value for `prop:value` that leaves typing alone until the state's own text changes.
    pub fn value(self, text: impl Derive<String>) -> Bound<String> {
        let text = self.memo(text);
        Box::new(move || text.get())
    }

    /// The button that clears what this view has stored. It asks first.
    pub fn clear_button(self, label: &'static str) -> AnyView {
        let name = self.bind(move |app| if app.clearing { "Keep them" } else { label }.to_owned());
        let toggle = move |_| {
            let step = if self.now().clearing { Clearing::Cancel } else { Clearing::Ask };
            self.send(Action::Clear(step));
        };
        let empty = self.flag(|app| !app.clearing && app.ledger().counts().is_empty());
        let confirm =
            |page: Self| page.button("Yes, clear them for good", Action::Clear(Clearing::Confirm));
        group(
            "actions",
            vec![button(name, empty, Box::new(toggle)), self.when(|app| app.clearing, confirm)],
        )
    }

    pub fn prose(self, class: &'static str, blocks: fn(&App) -> Vec<Block>) -> AnyView {
        group(class, vec![self.draw(blocks, |blocks| prose::view(blocks))])
    }
}

pub fn many(views: Vec<AnyView>) -> AnyView {
    views.into_any()
}

/// A one-line text field. `edit` hears every change.
pub fn text_field(
    id: &'static str,
    label: Bound<String>,
    value: Bound<String>,
    edit: Listener,
) -> AnyView {
    view! {
        <div class="field">
            <label for=id>{label}</label>
            <input id=id type="text" autocomplete="off" autocapitalize="off" spellcheck="false" prop:value={value} {..listen("input", edit)} />
        </div>
    }
    .into_any()
}

/// A form that stays on the page, and hands `submit` its text field.
pub fn form(
    class: &'static str,
    children: Vec<AnyView>,
    mut submit: Box<dyn FnMut(web_sys::HtmlInputElement)>,
) -> AnyView {
    let listener = on("submit", move |event| {
        event.prevent_default();
        let form = event_target::<web_sys::Element>(&event);
        if let Ok(Some(field)) = form.query_selector("input") {
            submit(field.unchecked_into());
        }
    });
    view! { <form class={class} {..listener}>{children}</form> }.into_any()
}
