//! The two drills on Grundy values.

use crate::assert_has;
use crate::support::search::{Piece, Search};
use crate::support::{InEnglish, Memory, Tab, numbers};
use nim::nim_core::Rules;
use nim::views::learn::LearnAction;
use nim::views::learn::quiz::Quiz;
use std::collections::HashSet;

const TABLE: &str = "#learn/grundy-table";
const SUM: &str = "#learn/sum-of-games";

fn quiz(tab: &Tab) -> Quiz {
    tab.learn.quiz().unwrap()
}

/// The pieces that the drill's own words describe, and for a table each heap that it asks about.
fn pieces(tab: &Tab) -> Vec<Piece> {
    let Quiz { rules, cells, .. } = quiz(tab);
    let part = |line: &str| match numbers(line)[1..] {
        [heap] => Piece::Heap(heap),
        ref all => Piece::Limited(all[0], all[1..].to_vec()),
    };
    match &rules[..] {
        [rule] => cells
            .iter()
            .map(|it| Piece::Limited(numbers(&it.name.en())[0], numbers(&rule.en())))
            .collect(),
        parts => parts.iter().map(|it| part(&it.en())).collect(),
    }
}

/// Every answer, by search.
fn answers(tab: &Tab) -> Vec<u64> {
    let pieces = pieces(tab);
    let mut search = Search::new(Rules::Normal);
    let mut total =
        || (0..).find(|&heap| !search.is_won(&[&pieces[..], &[Piece::Heap(heap)]].concat()));
    let total = (pieces.len() < quiz(tab).cells.len()).then(|| total().unwrap());
    pieces.iter().map(Piece::value).chain(total).collect()
}

/// Gives the right answer to each value that is still asked for.
pub fn fill_in(tab: &mut Tab) {
    let asked = quiz(tab).cells.iter().position(|cell| cell.is_asked).unwrap();
    for &value in &answers(tab)[asked..] {
        assert!(value <= quiz(tab).largest_answer.unwrap());
        tab.send(LearnAction::Value(value));
        assert!(tab.said().starts_with("Right."), "{}", tab.said());
    }
}

fn buttons(tab: &Tab) -> Vec<String> {
    quiz(tab).buttons.iter().map(|button| button.label.en()).collect()
}

#[test]
fn every_table_takes_the_values_that_the_search_gives() {
    let (mut tab, mut games) = (Tab::open(TABLE), HashSet::new());
    for _ in 0..40 {
        games.insert(quiz(&tab).rules.en());
        fill_in(&mut tab);
        assert_eq!(buttons(&tab), ["Next: Adding games together", "One more"]);
        tab.send(LearnAction::Next);
    }
    assert_eq!((games.len(), tab.ticked()), (8, vec![TABLE.to_owned()]));
}

#[test]
fn a_slip_is_answered_with_that_heaps_options_and_their_mex() {
    let mut tabs = (0..100).map(|seed| Tab::with(TABLE, &Memory::default(), None, seed));
    let mut tab = tabs.find(|it| quiz(it).rules.en() == "From one heap, take 1, 3 or 4.").unwrap();
    for text in ["0", "one", " ０ ", "1", "2", "1"] {
        tab.type_in(text);
    }
    let slip = "Not this time. A heap of 5 has value 3. From 5, a move leads to 4 (value 2), 2 (value 0) or \
                1 (value 1). The least value missing, or mex, is 3.";
    assert_eq!(quiz(&tab).feedback.en(), slip);
    assert_eq!(tab.said(), format!("{slip} What is the value of a heap of 6?"));
    assert_eq!(quiz(&tab.reload()), quiz(&tab));

    fill_in(&mut tab);
    let missed: Vec<_> =
        quiz(&tab).cells.into_iter().filter(|it| it.is_missed).map(|it| it.value).collect();
    assert_eq!(
        (missed, buttons(&tab), tab.ticked().len()),
        (vec![Some(3)], vec!["Next game".into()], 0)
    );
}

#[test]
fn what_is_no_number_is_refused_and_is_no_slip() {
    let mut tab = Tab::open(TABLE);
    tab.type_in("mex");
    assert_has!(quiz(&tab).refusal.why.en(), "“mex” is not a number");
    fill_in(&mut tab);
    assert_eq!(tab.ticked(), [TABLE]);
}

#[test]
fn a_sum_is_finished_by_just_the_moves_that_the_search_says_win() {
    let mut search = Search::new(Rules::Normal);
    for seed in 0..20 {
        let open = || Tab::with(SUM, &Memory::default(), None, seed);
        let (start, mut wins) = (open().session().game().position().clone(), 0);
        assert_eq!(pieces(&open()), start.parts().iter().map(Piece::of).collect::<Vec<_>>());
        for chosen in start.moves() {
            let mut tab = open();
            fill_in(&mut tab);
            let mut tab = tab.reload();
            tab.play(chosen);
            let is_win = !search.wins(&start.play(chosen).unwrap());
            assert_eq!((tab.title() == "Right", tab.ticked().len() == 1), (is_win, is_win));
            assert_eq!(tab.feedback().contains("= 0."), is_win, "{}", tab.feedback());
            wins += usize::from(is_win);
        }
        assert!(wins > 0);
    }
}

#[test]
fn a_wrong_nim_sum_is_shown_in_binary_before_the_move_and_the_sum_then_does_not_count() {
    let mut tab = Tab::open(SUM);
    let answers = answers(&tab);
    for value in [answers[0], answers[1], answers[2], answers[3] + 1] {
        tab.send(LearnAction::Value(value));
    }
    assert!(matches!(quiz(&tab).feedback[..], [_, nim::text::Block::Sum(_)]));
    tab.send(quiz(&tab).buttons.remove(0).action);
    tab.play(tab.session().game().position().winning_moves(Rules::Normal)[0]);
    assert_eq!(
        (tab.title(), tab.buttons(), tab.ticked().len()),
        ("Right".into(), vec!["Next game".into()], 0)
    );
}
