//! What only the teacher's screen has.

use crate::browser::dom;
use crate::classroom::own_link;
use crate::components::{
    ActionButton, Erased, ShareNoteLine, Store, Toggle, dynamic, modal, part, qr_picture, remark, t,
};
use crate::shell::{Route, View};
use crate::views::class::{Class, ClassAction, Table};
use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};

#[component]
pub fn TeachersTools(store: Store<Class>) -> impl IntoView {
    let send = store.send;
    let keys = window_event_listener(ev::keydown, move |event| turn_by_key(&event, send));
    on_cleanup(move || keys.remove());
    let shows_note = store.memo(|class| class.open.as_ref().is_some_and(|open| open.shows_note));
    let shows_traps = store.memo(|class| class.table().and_then(Table::traps).is_some());
    let sheet = store.memo(|class| class.open.as_ref()?.step().sheet.clone());
    let to_sheet = |rest| {
        let address = Route { view: View::Worksheet, rest }.fragment();
        view! { <a href=address target="_blank">{t!(ClassSheet)}</a> }
    };
    view! {
        <div class="links teachers-tools">
            {dynamic(move || sheet.get().map(to_sheet))}
            <Toggle send label=t!(TeachersNote) is_on=shows_note action=ClassAction::ShowNote />
            <Toggle send label=t!(ClassTraps) is_on=shows_traps action=ClassAction::ShowTraps />
            <ActionButton send action=ClassAction::ShowLink label=t!(PupilsLink) />
            <button type="button" class="full-screen" on:click=move |_| send.run(ClassAction::FullScreen)>
                {t!(FullScreen)}
            </button>
            <a href="#">{t!(LeaveLesson)}</a>
        </div>
    }
}

fn turn_by_key(event: &KeyboardEvent, send: Callback<ClassAction>) {
    // Autofill sends key events that are not keyboard events.
    let is_plain = event.has_type::<KeyboardEvent>()
        && !(event.repeat()
            || event.alt_key()
            || event.ctrl_key()
            || event.meta_key()
            || event.shift_key());
    let is_arrow_free = dom::around(event, "[data-cell], input, textarea").is_none();
    if is_plain && let Some(action) = ClassAction::for_key(&event.key(), is_arrow_free) {
        event.prevent_default();
        send.run(action);
    }
}

/// The note and the traps, each while it is asked for.
#[component]
pub fn TeachersCards(store: Store<Class>) -> impl IntoView {
    let traps = store.memo(|class| class.table()?.traps());
    let note = store.memo(|class| {
        let open = class.open.as_ref().filter(|open| open.shows_note)?;
        Some((open.step().note.clone(), open.source(), class.editor()?))
    });
    let card = |(note, source, editor): (String, _, String)| {
        view! {
            <section class="card teachers-note" aria-label=t!(TeachersNote)>
                {remark("source", source).erased()}
                <p dir="auto">{if note.is_empty() { t!(NoNote) } else { note }}</p>
                <a href=editor target="_blank">{t!(EditLesson)}</a>
            </section>
        }
    };
    view! {
        {dynamic(move || remark("card told", traps.get()))}
        {dynamic(move || note.get().map(card))}
    }
}

#[component]
pub fn LinkDialog(store: Store<Class>) -> impl IntoView {
    let (send, code) = (store.send, store.memo(|class| class.qr_code.clone()));
    let is_open = part(code, Option::is_some);
    let picture = move |code| qr_picture(code, send, ClassAction::ShowLink, ClassAction::Reload);
    let advice = store.memo(|class| {
        Some(class.lesson_notice.clone() + own_link::advice(&class.qr_code.as_ref()?.link)?)
    });
    view! {
        <dialog
            node_ref=modal(move || is_open.get())
            class="code"
            class:advised=move || advice.read().is_some()
            aria-label=t!(PupilsLink)
            on:close=move |_: Event| send.run(ClassAction::CloseLink)
        >
            {dynamic(move || code.get().map(picture))}
            <form method="dialog">
                {dynamic(move || remark("aside", advice.get()))}
                <div class="actions">
                    <ActionButton send action=ClassAction::CopyLink label=t!(CopyLink) />
                    <button>{t!(Close)}</button>
                </div>
                // Behind a modal dialog, the page's own live region is not heard.
                <div role="status">
                    <ShareNoteLine note=store.memo(|class| class.share_note.clone()) />
                </div>
            </form>
        </dialog>
    }
}
