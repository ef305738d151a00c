//! How Leptos builds an [`Element`] and updates it in place.

use super::{Element, Slot};
use crate::ui::page::watch;
use leptos::prelude::*;
use leptos::tachys::html::attribute::{Attribute, any_attribute::AnyAttribute};
use leptos::tachys::hydration::Cursor;
use leptos::tachys::view::{Position, PositionState, any_view::AnyViewState};
use wasm_bindgen::prelude::*;
use web_sys::{Event, js_sys::Reflect};

pub struct State {
    node: web_sys::Element,
    tag: &'static str,
    key: u8,
    fixed: Vec<(Slot, String)>,
    /// Dropping an effect stops it.
    effects: Vec<RenderEffect<String>>,
    listeners: Vec<Attached>,
    children: Vec<AnyViewState>,
}

/// A listener, which is removed when this is dropped.
struct Attached {
    node: web_sys::Element,
    event: &'static str,
    closure: Closure<dyn FnMut(Event)>,
}

impl Drop for Attached {
    fn drop(&mut self) {
        let callback = self.closure.as_ref().unchecked_ref();
        self.node.remove_event_listener_with_callback(self.event, callback).ok();
    }
}

fn write(node: &web_sys::Element, slot: Slot, text: &str) {
    let property = |name, value| Reflect::set(node, &JsValue::from_str(name), &value).map(drop);
    let written = match slot {
        Slot::Attribute(name) => node.set_attribute(name, text),
        Slot::Switch(name) => property(name, JsValue::from_bool(text == "true")),
        Slot::Value => property("value", JsValue::from_str(text)),
        Slot::Style(name) => {
            web_sys::HtmlElement::style(node.unchecked_ref()).set_property(name, text)
        }
    };
    // These fail only for a malformed name, and the names are constants.
    written.ok();
}

impl Render for Element {
    type State = State;

    fn build(self) -> State {
        let tag = self.0.tag;
        let namespace = matches!(tag, "svg" | "path").then_some("http://www.w3.org/2000/svg");
        let node = leptos::tachys::renderer::Rndr::create_element(tag, namespace);
        let (fixed, effects, listeners, children) = Default::default();
        let mut state = State { node, tag, key: self.0.key, fixed, effects, listeners, children };
        self.rebuild(&mut state);
        state
    }

    fn rebuild(self, state: &mut State) {
        if (self.0.tag, self.0.key) != (state.tag, state.key) {
            let mut replacement = self.build();
            state.insert_before_this(&mut replacement);
            state.unmount();
            *state = replacement;
            return;
        }
        let (parts, node) = (*self.0, &state.node);

        for (slot, _) in &state.fixed {
            if let Slot::Attribute(name) = slot
                && parts.fixed.iter().all(|kept| kept.0 != *slot)
            {
                node.remove_attribute(name).ok();
            }
        }
        for entry in parts.fixed.iter().filter(|entry| !state.fixed.contains(entry)) {
            write(node, entry.0, &entry.1);
        }
        state.fixed = parts.fixed;

        state.effects.clear();
        for (slot, text) in parts.bound {
            let node = node.clone();
            state.effects.push(watch(text, Box::new(move |text| write(&node, slot, text))));
        }

        state.listeners.clear();
        for (event, listener) in parts.listeners {
            let closure = Closure::wrap(listener as Box<dyn FnMut(Event)>);
            node.add_event_listener_with_callback(event, closure.as_ref().unchecked_ref()).ok();
            state.listeners.push(Attached { node: node.clone(), event, closure });
        }

        while state.children.len() > parts.children.len() {
            if let Some(mut surplus) = state.children.pop() {
                surplus.unmount();
            }
        }
        for (index, child) in parts.children.into_iter().enumerate() {
            if let Some(old) = state.children.get_mut(index) {
                child.rebuild(old);
            } else {
                let mut new = child.build();
                new.mount(node, None);
                state.children.push(new);
            }
        }
    }
}

impl Mountable for State {
    fn unmount(&mut self) {
        self.node.remove();
    }

    fn mount(&mut self, parent: &web_sys::Element, marker: Option<&web_sys::Node>) {
        self.node.mount(parent, marker);
    }

    fn insert_before_this(&self, child: &mut dyn Mountable) -> bool {
        self.node.insert_before_this(child)
    }

    fn elements(&self) -> Vec<web_sys::Element> {
        vec![self.node.clone()]
    }
}

// Leptos asks every view for the two traits below. They serve attribute spreading and rendering
// on a server, and this page does neither.

impl AddAnyAttr for Element {
    type Output<Added: Attribute> = Self;

    fn add_any_attr<Added: Attribute>(self, _: Added) -> Self {
        self
    }
}

impl RenderHtml for Element {
    type AsyncOutput = Self;
    type Owned = Self;
    const MIN_LENGTH: usize = 0;

    fn dry_resolve(&mut self) {}

    async fn resolve(self) -> Self {
        self
    }

    fn to_html_with_buf(
        self,
        _: &mut String,
        _: &mut Position,
        _: bool,
        _: bool,
        _: Vec<AnyAttribute>,
    ) {
    }

    fn hydrate<const FROM_SERVER: bool>(self, _: &Cursor, _: &PositionState) -> State {
        self.build()
    }

    fn into_owned(self) -> Self {
        self
    }
}
