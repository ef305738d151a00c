//! The tree's page: the drawing with its buttons, and the cards beside it.

use super::drawing::LiveTree;
use super::paper::Paper;
use crate::components::{
    ActionButton, ButtonRow, Erased, Facts, Notice, RefusalNotice, Select, ShareNoteLine, Store,
    WorkbenchLinks, dynamic, part, remade, remark, setup_fold, submitted_field, t, text,
    typed_setting,
};
use crate::games::sizes;
use crate::notation::Choice;
use crate::session::words;
use crate::shell::View;
use crate::text::{Message, Value, msg};
use crate::views::tree::{Change, Controls, Counts, MarkKind, Tree, TreeAction};
use leptos::prelude::*;

#[component]
pub fn TreeView(store: Store<Tree>) -> impl IntoView {
    let (mark_kind, rule) = (store.memo(|tree| tree.marking.mark_kind), store.memo(Tree::rule));
    let rules = store.memo(|tree| tree.marking.mark_kind.rules(tree.game.setup().rules));
    view! {
        <Notice message=store.memo(Tree::notice) />
        <div class="workbench">
            <section class="felt tree-panel" aria-labelledby="title">
                <div class="felt-head">
                    <div class="lead"><h2 id="title" tabindex="-1">{t!(ViewTree)}</h2></div>
                    <p>{move || text(&rule.read())}</p>
                </div>
                <LiveTree store />
                <Foot store />
            </section>
            <div class="beside">
                <ButtonRow class="" buttons=store.memo(|tree| TreeAction::tools(&tree.marking)) send=store.send />
                <ShareNoteLine note=store.memo(|tree| tree.share_note.clone()) />
                <Form store />
                <section class="card">
                    <h3>{t!(TreeRulesHeading)}</h3>
                    <p>{move || text(&rules.read())}</p>
                    <p class="aside">{move || t!(TreeKeys { marks: Value::key(mark_kind.get().key()) })}</p>
                </section>
                <Size store />
                <WorkbenchLinks on=View::Tree />
            </div>
            <Python store />
        </div>
        <Paper store />
    }
}

#[component]
fn Foot(store: Store<Tree>) -> impl IntoView {
    let (send, prompt) = (store.send, store.memo(|tree| tree.marking.prompt()));
    let feedback = store.memo(|tree| match &tree.marking.feedback {
        nothing if *nothing == Message::default() => tree.marking.mark_kind.task(),
        feedback => feedback.clone(),
    });
    let is_open = store.memo(|tree| tree.marking.node().is_open());
    let asks_values = store.memo(|tree| tree.marking.mark_kind == MarkKind::Values);
    let submit = move |event| {
        if let Some(field) = submitted_field(&event) {
            send.run(TreeAction::TypedValue(field.value()));
            field.select();
        }
    };
    let field = move || {
        view! {
            <form class="field" on:submit=submit>
                <label for="value">{t!(TypeAValue)}</label>
                <input id="value" aria-describedby="leads-to" autocomplete="off" enterkeyhint="go" />
            </form>
        }
    };
    view! {
        <div class="felt-foot">
            <div class="told-lines">
                <p class="said">{move || text(&feedback.read())}</p>
                <p class="links">
                    <span id="leads-to">{move || text(&prompt.read())}</span>
                    " "
                    <button type="button" hidden=move || is_open.get().is_none() on:click=move |_| send.run(TreeAction::ToggleBranch)>
                        {move || if is_open.get() == Some(true) { t!(CloseBranch) } else { t!(OpenBranch) }}
                    </button>
                </p>
            </div>
            <ButtonRow class="moves" buttons=store.memo(|tree| TreeAction::answers(&tree.marking)) send />
            <div class="actions moves answers">
                <ActionButton send action=TreeAction::ShowOne label=t!(ShowOne) />
                <ActionButton send action=TreeAction::MarkAll label=t!(MarkAll) />
            </div>
            {remade(move || asks_values.get().then(field))}
        </div>
    }
}

#[component]
fn Form(store: Store<Tree>) -> impl IntoView {
    let (controls, refusal) = (store.memo(Tree::controls), store.memo(|tree| tree.refusal.clone()));
    let send = Callback::new(move |change| store.send.run(TreeAction::Change(change)));
    let summary = store.memo(|Tree { game, .. }| {
        let start =
            msg!(PartOfSum { game: game.setup().kind.label(), heaps: sizes(game.position()) });
        msg!(StartJoined { first: start, second: words::ending(game) })
    });
    let fields = move |Controls { game, start, amounts, rules, mark_kind }| {
        view! {
            <Select send id="game" menu=game />
            {typed_setting("start", start, Change::Start, send)}
            {amounts.map(|field| typed_setting("take", field, Change::Amounts, send)).erased()}
            <Select send id="rules" menu=rules />
            <Select send id="marks" menu=mark_kind />
        }
    };
    let form = view! {
        {dynamic(move || [fields(controls.get())])}
        <RefusalNotice refusal />
    };
    setup_fold(summary, refusal, form.into_any())
}

#[component]
fn Size(store: Store<Tree>) -> impl IntoView {
    let counts = store.memo(|tree| tree.counts.clone());
    let remark_on = |counts: &Option<Counts>| match counts {
        Some(_) => msg!(TreeSizeHelp),
        None => msg!(TreeNotCounted { most: Counts::MOST_SEARCHED }),
    };
    view! {
        <section class="card">
            <h3>{t!(TreeSizeHeading)}</h3>
            <Facts facts=part(counts, |it| it.as_ref().map(Counts::facts).unwrap_or_default()) />
            {dynamic(move || remark("aside", Some(remark_on(&counts.read()))))}
        </section>
    }
}

#[component]
fn Python(store: Store<Tree>) -> impl IntoView {
    let listing = store.memo(Tree::listing);
    view! {
        <section class="card python">
            <h3>{t!(PythonHeading)}</h3>
            <pre tabindex="0" translate="no" dir="ltr"><code>{move || listing.read().code.clone()}</code></pre>
            <p>{move || text(&(listing.read().caption.clone() + msg!(PythonHelp)))}</p>
        </section>
    }
}
