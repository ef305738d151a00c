//! Present, and worksheets.

use crate::assert_has;
use crate::support::search::Search;
use crate::support::{Action, InEnglish, Locale, Tab, ahead, numbers, quoted, read_move};
use nim::games;
use nim::nim_core::Position;
use nim::notation::Choice;
use nim::session::present::PresentAction;
use nim::setup::link;
use nim::views::play::share::ShareAction;
use nim::views::play::{Opening, PlayAction};
use nim::views::worksheet::{Difficulty, Edition, Item, Plan, Sheet, SheetAction, SheetGame};
use std::collections::HashSet;

#[test]
fn every_key_agrees_with_the_search_over_many_seeds() {
    for mut search in Search::both() {
        let kinds = SheetGame::ALL
            .iter()
            .flat_map(|&game| Difficulty::ALL.iter().map(move |&it| (game, it)));
        for ((game, difficulty), seed) in
            kinds.flat_map(|kind| (0..100).map(move |seed| (kind, seed)))
        {
            let edition = if seed % 2 == 0 { Edition::First } else { Edition::Second };
            let sheet = Sheet::new(Plan { game, rules: search.rules, difficulty, seed, edition });
            for (section, at) in sheet.sections.iter().zip(0..) {
                let positions: HashSet<_> =
                    section.items.iter().map(|item| &item.position).collect();
                let lost = positions.iter().filter(|it| !search.wins(it)).count();
                assert!(
                    positions.len() == [3, 6, 6][at] && [1..=1, 2..=3, 0..=0][at].contains(&lost)
                );
                for item in &section.items {
                    let (here, answer) = (&item.position, item.answer.en());
                    assert_eq!(answer.starts_with("Go second."), !search.wins(here), "{answer}");
                    // Each move is typed just as the key words it.
                    let typed = |order: &str| after_typing(here, &sheet.query, order);
                    let orders = answer
                        .trim_start_matches("Go first. ")
                        .trim_start_matches("Any one of: ")
                        .split("; ")
                        .filter(|_| !answer.starts_with("Go second."));
                    let after = here.moves().into_iter().map(|chosen| here.play(chosen).unwrap());
                    assert_eq!(
                        orders.map(typed).collect::<HashSet<_>>(),
                        after.filter(|it| !search.wins(it)).collect()
                    );
                }
            }
        }
    }
}

#[test]
fn every_sheet_asks_why_and_its_model_answers_agree_with_the_search() {
    let mut counts = HashSet::new();
    for (line, seed) in include_str!("../fixtures/worksheets.txt")
        .lines()
        .flat_map(|it| (0..40).map(move |seed| (it, seed)))
    {
        let plan = Plan {
            seed,
            ..Plan::read(&line.split([' ', '/']).nth(1).unwrap().replace("sheet", "_"), 0).0
        };
        let (sheet, mut search) = (Sheet::new(plan), Search::new(plan.rules));
        let board = |text: &str| {
            let mut items = sheet.sections.iter().flat_map(|it| &it.items);
            items.find(|it| it.number as u64 == numbers(text)[0]).unwrap().position.clone()
        };
        counts.insert(sheet.why.len());
        let (16, second) = &sheet.why[0] else { panic!("{plan:?}") };
        let answer = second.answer.en();
        let start = board(&answer);
        assert!(!search.wins(&start) && numbers(&second.question.en()).is_empty(), "{answer}");
        let heaps = |position: &Position| numbers(&games::sizes(position).en());
        let traps: Vec<_> = ahead(&start).iter().filter(|it| !search.wins(it)).map(heaps).collect();
        if let Some((_, listed)) = answer.split_once("to come: ") {
            let shape = |mut heaps: Vec<u64>| {
                heaps.retain(|&size| size > 0);
                heaps.sort_unstable();
                heaps
            };
            let gap = if plan.game == SheetGame::Wythoff { ";" } else { "," };
            let listed = listed.split('.').next().unwrap().replace(" and", ",");
            let listed: HashSet<_> = listed.split(gap).map(numbers).map(shape).collect();
            assert_eq!(listed, traps.iter().cloned().map(shape).collect(), "{answer}");
        } else {
            // Paired, or in misère an odd number of single stones.
            for heaps in traps.iter().chain([&heaps(&start)]) {
                let is_odd = answer.contains("odd number") && heaps.iter().all(|&size| size < 2);
                assert_eq!(heaps.iter().fold(0, |a, b| a ^ b), u64::from(is_odd), "{answer}");
                let groups = numbers(&answer)[1..].iter().sum::<u64>().max(1);
                assert!(heaps.iter().all(|&size| size <= groups), "{answer}");
            }
        }
        if let Some((_, round)) = answer.split_once("add up to ") {
            let mut counts = [heaps(&start), traps.concat()].concat();
            counts.sort_unstable();
            assert!(
                counts.windows(2).all(|pair| pair[1] - pair[0] == numbers(round)[0]),
                "{answer}"
            );
        }
        for (_, slip) in &sheet.why[1..] {
            let answer = slip.answer.en();
            let play = |here, order| after_typing(&here, &sheet.query, order);
            let left = quoted(&answer).fold(board(&slip.question.en()), play);
            assert!(!search.wins(&left), "{answer}");
            assert_has!(answer, format!("leaves me at {}.", games::sizes(&left).en()));
        }
    }
    assert!(counts.contains(&2) && counts.is_subset(&[1, 2].into()));
}

fn positions_of(address: &str) -> Vec<Position> {
    let sheet = Tab::open(address).worksheet.open.unwrap().sheet;
    sheet.sections.into_iter().flat_map(|it| it.items).map(|item| item.position).collect()
}

#[test]
fn all_24_kinds_of_sheet_keep_the_positions_that_were_released() {
    let pinned = include_str!("../fixtures/worksheets.txt").lines();
    assert_eq!(pinned.clone().count(), 24);
    for (address, released) in pinned.map(|line| line.split_once(' ').unwrap()) {
        let sizes = |position: &Position| {
            let rows = games::rows(position);
            nim::notation::dashed(rows.iter().map(|row| row.length))
        };
        let drawn: Vec<_> = positions_of(address).iter().map(sizes).collect();
        assert_eq!(drawn.join(" "), released, "{address}");
    }
}

#[test]
fn no_new_sheet_repeats_a_position_and_its_address_reproduces_it() {
    for line in include_str!("../fixtures/worksheets.txt").lines() {
        let mut tab = Tab::open(line.split(' ').next().unwrap());
        for _ in 0..40 {
            tab.send(SheetAction::Another);
            let reopened = Tab::open(&tab.address()).worksheet.open.unwrap();
            assert_eq!(reopened.sheet, tab.worksheet.open.as_ref().unwrap().sheet);
            assert_eq!(reopened.notice().en(), "");
            let sorted = |position: &Position| {
                let part = |part| games::rows_of(part).iter().map(|row| row.length).collect();
                let mut sizes: Vec<Vec<u8>> = position.parts().iter().map(part).collect();
                sizes.sort_unstable();
                sizes
            };
            let different: HashSet<_> = positions_of(&tab.address()).iter().map(sorted).collect();
            assert_eq!(different.len(), 15, "{}", tab.address());
        }
    }
}

fn after_typing(position: &Position, query: &str, order: &str) -> Position {
    position
        .play(read_move(order, &link::read(query).setup, position, Locale::of("en")).unwrap())
        .unwrap()
}

#[test]
fn an_address_reproduces_its_sheet_and_one_press_makes_another() {
    let sheet = |tab: &Tab| tab.worksheet.open.as_ref().unwrap().sheet.clone();
    let mut tab = Tab::open("#worksheet");
    tab.send(SheetAction::Game(SheetGame::Wythoff));
    let first = sheet(&tab);
    assert_eq!(sheet(&tab.reload()), first);
    tab.send(SheetAction::Another);
    assert_ne!(sheet(&tab), first);

    let pinned = sheet(&Tab::open("#worksheet/game=nim&rules=normal&difficulty=medium&sheet=345"));
    let firsts =
        pinned.sections.iter().map(|section| games::sizes(&section.items[0].position).en());
    assert_eq!(firsts.collect::<Vec<_>>().join(" | "), "7, 7, 2 | 6, 3, 5 | 7, 5, 7");
    let sorted = |item: &Item| {
        let mut sizes = numbers(&games::sizes(&item.position).en());
        sizes.sort_unstable();
        sizes
    };
    assert_eq!(
        pinned.sections.iter().flat_map(|it| &it.items).map(sorted).collect::<HashSet<_>>().len(),
        15
    );
    let linked = Tab::open(&pinned.query);
    assert_eq!(
        (linked.play.game().position(), linked.has_help()),
        (&pinned.sections[0].items[0].position, false)
    );

    let notice = Tab::open("#worksheet/game=go&sheet=x").worksheet.open.unwrap().notice().en();
    assert!(notice.contains("“go” is not") && notice.contains("“x” is not a number"), "{notice}");
    assert!(Tab::open("?help=off#worksheet").worksheet.open.is_none());
}

#[test]
fn a_class_stacks_its_games_marks_suspects_and_checks_them() {
    let mut tab = Tab::open("?heaps=1-2-3&vs=friend");
    tab.send(PlayAction::Presenting(true));
    assert!(tab.asked("FullScreen(true)"));
    assert_eq!(
        (&*tab.address(), tab.play.present.answer(tab.play.game())),
        ("?heaps=1-2-3&vs=friend#present", None)
    );
    ["3 3", "2 1", "1 1", "2 1"].iter().for_each(|text| tab.type_in(text));
    tab.send(Opening::NewGame);
    ["2 2", "3 2"].iter().for_each(|text| tab.type_in(text));
    let mut present = |action| tab.send(PlayAction::Present(action));
    for heaps in [[1, 1, 0], [1, 2, 0]] {
        present(PresentAction::Mark(Position::nim(&heaps).unwrap()));
    }
    present(PresentAction::Check);
    assert_eq!(tab.said(), "1, 1, 0 is a trap. 1, 2, 0 is not a trap.");
    let trails = tab.play.present.trails(tab.play.game());
    let stops = |at: usize| {
        trails[at].stops.iter().map(|it| (it.is_winners, it.is_trap)).collect::<Vec<_>>()
    };
    assert_eq!(trails[0].name.en(), "Player 2 won");
    assert_eq!(stops(0), [(false, Some(false)), (true, Some(true)), (false, None), (true, None)]);
    assert_eq!(stops(1), [(false, None), (false, Some(true))]);

    tab.send(PlayAction::Present(PresentAction::ShowAnswers(true)));
    assert_has!(tab.said(), "Player 2 can win");
    tab.send(ShareAction::ShowQrCode);
    assert_eq!(tab.play.sharing.qr_code.as_ref().unwrap().link, "?heaps=1-2-3&vs=friend&help=off");
    tab.send(PlayAction::Presenting(false));
    assert!(tab.play.is_explain_folded && tab.play.present.answer(tab.play.game()).is_none());
    tab.send(PlayAction::Presenting(true));
    tab.send(Action::OpenGame("?heaps=2-2".into()));
    assert!(tab.asked("FullScreen(false)") && tab.play.present.trails(tab.play.game()).len() == 1);
}
