//! The tree's link, its form, and what it says.

use crate::assert_has;
use crate::support::{InEnglish, Tab, mangle, one_of, random_setup, rng};
use nim::games::{Kind, sizes};
use nim::nim_core::Rules;
use nim::setup::link;
use nim::shell::View;
use nim::views::tree::{Change, Mark, MarkKind, Picture, Step, TreeAction};
use rand::RngExt;

fn open(query: &str) -> Tab {
    Tab::on_page(View::Tree, query)
}

fn position(tab: &Tab) -> String {
    sizes(tab.tree.game.position()).en()
}

fn marked(tab: &Tab) -> usize {
    tab.tree.marking.marks().iter().flatten().count()
}

#[test]
fn the_link_names_a_position_as_on_play() {
    for (query, shown, notice) in [
        ("", "1, 2", ""),
        ("?rules=misere", "1, 2", ""),
        ("?game=nim", "3, 4, 5", ""),
        ("?HEAPS=2,2&moves=a1", "1, 2", ""),
        ("?heaps=5&take=1-2", "5", ""),
        ("?heaps=32", "3, 4, 5", "over the limit of 31"),
        ("?marks=nimbers", "1, 2", "“marks”"),
        ("?marks=values&rules=misere", "1, 2", "do not decide misère"),
    ] {
        let tab = open(query);
        assert_eq!(
            (&*position(&tab), tab.tree.notice().en().is_empty()),
            (shown, notice.is_empty())
        );
        assert_has!(tab.tree.notice().en(), notice);
        // It is no game of Play's, so the header does not lead to it.
        assert_eq!((tab.frame().notice.en(), tab.frame().way_back), ("".into(), Some("".into())));
    }
}

#[test]
fn any_tree_comes_back_from_its_link() {
    let rng = &mut rng(1);
    for _ in 0..150 {
        let mut tab = open(&link::write(&random_setup(rng)));
        let changes = [
            Change::MarkKind(MarkKind::Values),
            Change::Rules(Rules::Misere),
            Change::Game(Kind::Nim),
        ];
        tab.send(TreeAction::Change(one_of(&changes, rng)));
        tab.send(TreeAction::Join(rng.random_bool(0.5)));
        tab.send(TreeAction::CopyLink);
        assert_eq!(tab.finish_copying(), tab.address());
        let shown = |tab: &Tab| {
            let marking = &tab.tree.marking;
            (
                marking.drawing.clone(),
                marking.mark_kind,
                tab.tree.rule().en(),
                tab.tree.shows_answers(),
            )
        };
        assert_eq!(shown(&tab.reload()), shown(&tab), "{}", tab.address());
    }
}

#[test]
fn marks_outlast_a_refusal_a_change_of_marks_and_joining() {
    let mut tab = open("");
    tab.send(TreeAction::Answer(Mark::Lost));
    assert_eq!(tab.said(), "Right. 0, 0 is lost. 0, 1 leads to 0, 0 (lost).");
    tab.send(TreeAction::Change(Change::Start("2, x".into())));
    assert_has!(tab.tree.refusal.why.en(), "“x” is not a number");
    assert_eq!((tab.tree.controls().start.text.en(), marked(&tab)), ("2, x".into(), 1));
    tab.send(TreeAction::Change(Change::MarkKind(MarkKind::Values)));
    assert_eq!(marked(&tab), 0);
    for (typed, said) in [("1 2", "Give one number"), ("Zero", "0, 0 has value 0")] {
        tab.send(TreeAction::TypedValue(typed.into()));
        assert_has!(tab.said(), said);
    }
    tab.send(TreeAction::Change(Change::MarkKind(MarkKind::Outcomes)));
    tab.send(TreeAction::Join(true));
    assert_eq!((marked(&tab), &*tab.address()), (1, "tree/?heaps=1-2&as=graph"));
    tab.send(TreeAction::Join(false));
    assert_eq!(marked(&tab), 5);
}

#[test]
fn a_link_that_hides_the_answers_goes_on_hiding_them() {
    let mut helped = open("?heaps=2-2");
    helped.send(TreeAction::MarkAll);
    let mut tab = helped.visit(helped.site().clone(), "?help=off&heaps=2-2");
    for action in [TreeAction::MarkAll, TreeAction::ShowOne] {
        tab.send(action);
        assert_eq!(marked(&tab), 0);
    }
    tab.send(TreeAction::Change(Change::Start("1 and 3".into())));
    assert_eq!(tab.address(), "tree/?help=off&heaps=1-3");
    assert_eq!(tab.frame().way_back.unwrap(), "?help=off");
}

#[test]
fn nothing_that_can_be_done_to_a_tree_panics() {
    let rng = &mut rng(2);
    for _ in 0..60 {
        let mut tab = open(&mangle(&link::write(&random_setup(rng)), rng));
        for _ in 0..25 {
            let steps = [Step::Previous, Step::Next, Step::First, Step::Last, Step::In, Step::Out];
            let actions = [
                TreeAction::Select(rng.random_range(0..40)),
                TreeAction::Step(one_of(&steps, rng)),
                TreeAction::ToggleBranch,
                TreeAction::Answer(one_of(&[Mark::Won, Mark::Lost, Mark::Value(1)], rng)),
                TreeAction::ShowOne,
                TreeAction::Join(rng.random_bool(0.5)),
                TreeAction::Change(Change::Start(mangle("2 3", rng))),
                TreeAction::Print,
            ];
            tab.send(one_of(&actions, rng));
            let picture = Picture::on_screen(&tab.tree.marking);
            assert_eq!(picture.nodes.iter().filter(|node| node.is_cursor).count(), 1);
        }
    }
}

#[test]
fn marks_and_open_branches_outlast_a_reload_and_another_tree() {
    for query in ["", "?heaps=2-3&marks=values", "?coins=THH&as=graph", "?to=9&take=1-2&moves=a2"] {
        let mut tab = open(query);
        tab.send(TreeAction::Select(3));
        (0..3).for_each(|_| tab.send(TreeAction::ShowOne));
        let work = |tab: &Tab| (tab.tree.marking.drawing.clone(), tab.tree.marking.marks());
        let before = work(&tab);
        assert!(marked(&tab) == 3 && work(&tab.reload()) == before, "{query}");
        tab.send(TreeAction::Change(Change::Rules(Rules::Misere)));
        assert_eq!(marked(&tab), 0);
        tab.send(TreeAction::MarkAll);
        assert!(work(&tab.visit(tab.site().clone(), query)) == before, "{query}");
    }
}
