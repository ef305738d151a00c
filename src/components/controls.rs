//! Buttons, fields and notices that every view is made of.

use super::{Erased, dynamic, part, t, text};
use crate::browser::frame;
use crate::shell::{LoadFault, Menu, MenuOption, ShareNote};
use crate::text::{Message, Refusal};
use leptos::prelude::*;

/// The value of an ARIA state.
pub fn aria(state: bool) -> &'static str {
    if state { "true" } else { "false" }
}

/// The classes that apply, as one attribute.
pub fn class_list(classes: &[(&str, bool)]) -> String {
    let applying = classes.iter().filter(|(name, applies)| *applies && !name.is_empty());
    applying.map(|class| class.0).collect::<Vec<_>>().join(" ")
}

/// One that cannot be used takes `aria-disabled` and never `disabled`, which would drop the focus.
#[component]
pub fn ActionButton<A>(send: Callback<A>, #[prop(into)] action: A, label: String) -> impl IntoView
where
    A: Clone + Send + Sync + 'static,
{
    view! {
        <button type="button" on:click=move |_| send.run(action.clone())>
            {label}
        </button>
    }
}

/// A button that shows something, and hides it again.
#[component]
pub fn Toggle<A: 'static>(
    send: Callback<A>,
    label: String,
    is_on: Memo<bool>,
    action: fn(bool) -> A,
) -> impl IntoView {
    let toggle = move |_| send.run(action(!is_on.get()));
    view! {
        <button type="button" aria-expanded=move || aria(is_on.get()) on:click=toggle>
            {label}
        </button>
    }
}

/// What to press when a file has not loaded.
pub fn remedy<A>(fault: LoadFault, send: Callback<A>, retry: A, reload: A) -> AnyView
where
    A: Clone + Send + Sync + 'static,
{
    let (label, action) = match fault {
        LoadFault::Outdated => (t!(Reload), reload),
        _ => (t!(Retry), retry),
    };
    view! {
        <div class="actions">
            <ActionButton<A> send action label />
        </div>
    }
    .into_any()
}

/// Is on the page from the start, empty, so that screen readers notice it filling.
#[component]
pub fn Notice(message: Memo<Message>) -> impl IntoView {
    // As a child, even an empty text would keep the styles from seeing that the notice is empty.
    view! { <p class="notice" role="alert" prop:textContent=move || text(&message.read())></p> }
}

#[component]
pub fn RefusalNotice(refusal: Memo<Refusal>) -> impl IntoView {
    let message = part(refusal, |Refusal { why, count }| {
        Message::Verbatim(frame::sayable(
            why.as_ref().map(text).unwrap_or_default(),
            count % 2 == 1,
        ))
    });
    view! { <Notice message /> }
}

/// A paragraph that is there only while it has something to say.
pub fn remark(class: &'static str, message: Option<Message>) -> Option<AnyView> {
    message.map(|message| view! { <p class=class>{text(&message)}</p> }.into_any())
}

/// Is left out where there is no menu.
#[component]
pub fn Select<A>(
    #[prop(into)] id: String,
    #[prop(into)] menu: Option<Menu<A>>,
    send: Callback<A>,
) -> impl IntoView
where
    A: Clone + Send + Sync + 'static,
{
    let option = |MenuOption { key, label, selected, .. }: &MenuOption<A>| {
        view! {
            <option value=key.to_string() selected=*selected prop:selected=*selected>
                {text(label)}
            </option>
        }
    };
    menu.map(|Menu { label, options }| {
        let drawn = options.iter().map(option).erased();
        let choose = move |event| {
            let key = event_target_value(&event);
            if let Some(option) = options.iter().find(|option| option.key == key) {
                send.run(option.action.clone());
            }
        };
        view! {
            <div class="field">
                <label for=id.clone()>{text(&label)}</label>
                <select id=id on:change=choose>
                    {drawn}
                </select>
            </div>
        }
    })
    .erased()
}

/// Sends `action`, which clears something that is stored, after asking.
#[component]
pub fn ClearButton<A>(
    label: String,
    is_empty: Memo<bool>,
    send: Callback<A>,
    action: A,
) -> impl IntoView
where
    A: Clone + Send + Sync + 'static,
{
    let is_asking = RwSignal::new(false);
    let confirm = Callback::new(move |action| {
        is_asking.set(false);
        send.run(action);
    });
    let confirmation = move || view! { <ActionButton<A> send=confirm action=action.clone() label=t!(ClearConfirm) /> };
    view! {
        // One under the other, so that the confirmation never appears where the first tap fell.
        <div class="actions stacked">
            <button
                type="button"
                aria-disabled=move || aria(is_empty.get())
                on:click=move |_| is_asking.set(!is_asking.get() && !is_empty.get())
            >
                {move || if is_asking.get() { t!(ClearCancel) } else { label.clone() }}
            </button>
            {dynamic(move || is_asking.get().then(&confirmation))}
        </div>
    }
}

/// What came of sharing, which stands beside the button that shared it.
#[component]
pub fn ShareNoteLine(note: Memo<Option<ShareNote>>) -> impl IntoView {
    dynamic(move || {
        note.get().map(|note| {
            view! {
                <div class="share-note">
                    <p>{text(&note.text)}</p>
                    {note.uncopied.map(text_to_copy).erased()}
                </div>
            }
        })
    })
}

pub fn text_to_copy(text: String) -> AnyView {
    view! { <textarea readonly rows="4" aria-label=t!(TextToCopy)>{text}</textarea> }.into_any()
}
