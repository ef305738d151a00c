//! The plans, on the projector and on a pupil's screen.

use crate::assert_has;
use crate::support::search::{Search, count_tree};
use crate::support::{InEnglish, LOCALES, Locale, Tab, ahead, numbers, plans};
use nim::classroom::start;
use nim::games;
use nim::nim_core::{Position, Rules};
use nim::session::present::PresentAction;
use nim::session::{Input, Panel};
use nim::setup::{Help, Opponent, Seat, Setup, link};
use nim::shell::View;
use nim::text::claims;
use nim::views::class::{ClassAction, OpenLesson, Table};
use std::collections::BTreeSet;

fn open(tab: &Tab) -> &OpenLesson {
    tab.class.open.as_ref().unwrap()
}

fn table(tab: &Tab) -> &Table {
    tab.class.table().unwrap()
}

fn heaps(tab: &Tab) -> String {
    games::sizes(table(tab).game().position()).en()
}

fn panel(tab: &Tab) -> Panel<ClassAction> {
    table(tab).panel(open(tab).step().is_grouped)
}

fn type_in(tab: &mut Tab, moves: &[&str]) {
    moves.iter().for_each(|text| tab.send(Input::Type((*text).into())));
}

/// The sizes of each later position that the search finds lost, without order or empty heaps.
fn searched_traps(setup: &Setup) -> BTreeSet<Vec<u64>> {
    let mut search = Search::new(setup.rules);
    let lost = ahead(setup.fixed_start().unwrap()).into_iter().filter(|it| !search.wins(it));
    lost.map(|it| shape(&games::sizes(&it).en())).collect()
}

fn shape(sizes: &str) -> Vec<u64> {
    let mut sizes: Vec<_> = numbers(sizes).into_iter().filter(|&size| size > 0).collect();
    sizes.sort_unstable();
    sizes
}

#[test]
fn each_plan_takes_45_minutes_and_its_claims_hold_in_every_language() {
    for (entry, locale) in
        plans::entries().iter().flat_map(|it| LOCALES.iter().map(move |locale| (it, locale)))
    {
        assert_eq!(entry.steps.iter().map(|step| step.minutes).sum::<u32>(), 45);
        let [own, english] =
            [locale, Locale::of("en")].map(|it| plans::texts(it)[&entry.slug].steps.clone());
        for ((step, own), english) in entry.steps.iter().zip(own).zip(english) {
            let made = |note| {
                Vec::from_iter(claims::runs(note).map(|(shown, claim)| (numbers(shown), claim)))
            };
            assert_eq!(made(&own.note), made(&english.note), "{}", locale.code);
            assert_eq!(numbers(&own.question), [0; 0], "{}", own.question);
            // Each list of traps is that of the next start.
            let mut setups = step.starts.iter().map(|query| link::read(query).setup).peekable();
            for (shown, claim) in claims::runs(&own.note) {
                let wins =
                    || Search::new(Rules::Normal).wins(&Position::nim(&numbers(shown)).unwrap());
                let holds = match claim {
                    None => numbers(shown).is_empty(),
                    Some("won") => wins(),
                    Some("lost") => !wins(),
                    Some("traps") => {
                        let listed =
                            numbers(shown).iter().map(|it| shape(&it.to_string())).collect();
                        searched_traps(&setups.next().unwrap()) == listed
                    }
                    Some("round") => {
                        let traps = searched_traps(setups.peek().unwrap());
                        traps
                            .iter()
                            .zip(0..)
                            .all(|(trap, at)| trap.iter().sum::<u64>() == at * numbers(shown)[0])
                    }
                    Some("cups") => {
                        let traps = searched_traps(&link::read(&step.starts[0]).setup);
                        Vec::from_iter(traps.into_iter().rev().flatten()) == numbers(shown)
                    }
                    Some(count @ ("tree" | "different")) => {
                        let (in_tree, different) =
                            count_tree(setups.peek().unwrap().fixed_start().unwrap());
                        let digits: String = shown.chars().filter(char::is_ascii_digit).collect();
                        digits
                            == if count == "tree" {
                                in_tree.to_string()
                            } else {
                                different.to_string()
                            }
                    }
                    Some(other) => panic!("{other}"),
                };
                assert!(holds, "{}: {shown} in {}", locale.code, own.note);
            }
        }
    }
}

#[test]
fn the_notes_name_the_right_seats_and_moves() {
    let mut search = Search::new(Rules::Normal);
    let mut wins = |address: &str| {
        let start = table(&Tab::open(address)).game().position().clone();
        let options = start.moves().into_iter().map(|chosen| start.play(chosen).unwrap());
        options.filter(|it| !search.wins(it)).map(|it| games::sizes(&it).en()).collect::<Vec<_>>()
    };
    assert_eq!([wins("#class/one-pile"), wins("#class/one-pile/5")], [["20"], ["20"]]);
    assert_eq!(wins("#class/one-pile/4"), [""; 0]);
    assert_eq!(wins("#class/nim/5"), ["1, 4, 5"]);
    assert_eq!(wins("#class/nim/6"), ["2, 5, 7", "3, 4, 7", "3, 5, 6"]);
}

#[test]
fn a_note_and_the_traps_show_only_while_they_are_asked_for() {
    for entry in plans::entries() {
        let mut tab = Tab::open(&format!("#class/{}", entry.slug));
        for (at, step) in entry.steps.iter().enumerate() {
            assert_eq!(
                (open(&tab).at, open(&tab).shows_note, tab.class.notice().en()),
                (at, false, String::new())
            );
            for (index, query) in step.starts.iter().enumerate() {
                tab.send(ClassAction::Start(index));
                assert_eq!(table(&tab).traps(), None);
                assert!(panel(&tab).rows.iter().all(|row| {
                    row.unpaired.is_some() == step.grouped
                        && !row.groups().en().contains("paired")
                        && (0..row.row.size())
                            .all(|at| row.piece(at).group.is_none_or(|it| !it.unpaired))
                }));
                tab.send(ClassAction::ShowTraps(true));
                let setup = link::read(query).setup;
                let (start, mut traps) = (setup.fixed_start().unwrap(), searched_traps(&setup));
                let is_won = Search::new(setup.rules).wins(start);
                traps.extend((!is_won).then(|| shape(&games::sizes(start).en())));
                let (leader, listed) = tab.said().split_once("The traps: ").unwrap();
                let gap = if start.parts().len() > 1 { ";" } else { "," };
                assert_eq!(
                    listed.replace(" and", ",").split(gap).map(shape).collect::<BTreeSet<_>>(),
                    traps
                );
                let second = match (setup.opponent, setup.seat) {
                    (Opponent::Computer, Seat::First) => "Computer",
                    (Opponent::Computer, Seat::Second) => "You",
                    _ => "Player 2",
                };
                assert_eq!(leader.starts_with(second), !is_won, "{leader}");
            }
            tab.send(ClassAction::ShowNote(true));
            assert_eq!(tab.said(), open(&tab).step().note);
            assert!(!tab.said().contains(['{', '|']));
            let again = tab.reload();
            assert_eq!(
                (open(&again).at, open(&again).shows_note, table(&again).traps()),
                (at, false, None)
            );
            tab.send(ClassAction::Next);
        }
        assert_eq!(tab.said(), "This is the last step.");
    }
}

#[test]
fn the_one_link_gives_pupils_every_step_and_no_answer() {
    let mut teacher = Tab::open("#class/nim/3");
    teacher.send(ClassAction::ShowLink);
    let link = &teacher.class.qr_code.as_ref().unwrap().link;
    assert_eq!(link, "?help=off#class/nim");
    for address in [link, "#class/nim?help=off", "?HELP=OFF#Class/NIM/"] {
        let mut pupil = Tab::open(address);
        for at in 0..6 {
            assert_eq!(
                (pupil.view(), open(&pupil).at, pupil.class.is_teachers()),
                (View::Class, at, false)
            );
            assert_eq!((&*open(&pupil).step().note, &open(&pupil).step().sheet), ("", &None));
            for text in ["hint", "why"] {
                type_in(&mut pupil, &[text]);
                assert_has!(table(&pupil).session.refusal.why.en(), "no hints");
            }
            let position = table(&pupil).game().position().clone();
            pupil.send(ClassAction::Present(PresentAction::Mark(position)));
            for action in [ClassAction::ShowTraps(true), PresentAction::Check.into()] {
                pupil.send(action);
                assert!(!pupil.said().contains("trap.") && table(&pupil).traps().is_none());
            }
            pupil.send(ClassAction::Next);
            pupil = pupil.reload();
        }
    }
    assert_eq!(Tab::open("?help=off#editor/nim").view(), View::Play);
}

#[test]
fn every_start_keeps_its_games_through_next_back_and_a_reload() {
    let mut tab = Tab::open("?help=off#class/one-pile/2");
    type_in(&mut tab, &["1", "2", "2"]);
    tab.send(ClassAction::NewGame);
    type_in(&mut tab, &["3"]);
    tab.send(ClassAction::Start(1));
    type_in(&mut tab, &["2"]);
    tab.send(ClassAction::Next);
    assert!(tab.asked("AddHistoryEntry"));
    assert_eq!((&*tab.address(), &*heaps(&tab)), ("?help=off#class/one-pile/3", "13"));
    assert_has!(tab.said(), "Step 3 of 6.\nWhich numbers did the winners leave?\n");
    let mut tab = tab.reload();
    tab.go("#class/one-pile/2");
    assert_eq!(heaps(&tab), "7");
    tab.send(ClassAction::Start(0));
    let trails = table(&tab).present.trails(table(&tab).game());
    let left = trails
        .iter()
        .map(|trail| Vec::from_iter(trail.stops.iter().map(|it| it.label.en())).join(" "));
    assert_eq!(Vec::from_iter(left), ["4 2 0", "2"]);
    assert_eq!(heaps(&tab.visit(Default::default(), "#class/one-pile/2")), "5");
}

#[test]
fn a_wrong_address_says_what_is_wrong() {
    for (address, notice, step) in [
        ("#class", "", None),
        ("#class/nmi", "There is no lesson “nmi”.", None),
        ("#class/nim/7", "There is no step “7”", Some(0)),
        ("#class/nim/0", "There is no step “0”", Some(0)),
        ("#class/nim/2?heaps=3", "“heaps”", Some(1)),
    ] {
        let tab = Tab::open(address);
        assert_has!(tab.class.notice().en(), notice);
        assert_eq!(tab.class.open.map(|open| open.at), step, "{address}");
    }
}

#[test]
fn a_clicker_turns_the_steps_and_the_board_keeps_its_arrows() {
    let keys = ["PageUp", "PageDown", "ArrowLeft", "ArrowRight"];
    let (back, on) = (Some(ClassAction::Previous), Some(ClassAction::Next));
    assert_eq!(
        keys.map(|key| ClassAction::for_key(key, true)),
        [&back, &on, &back, &on].map(Clone::clone)
    );
    assert_eq!(keys.map(|key| ClassAction::for_key(key, false)), [back, on, None, None]);
}

#[test]
fn starts_are_named_by_what_tells_them_apart() {
    let queries = ["?heaps=4-4", "?vs=friend", "?vs=friend&rules=misere"].map(String::from);
    assert_eq!(
        start::names(&queries).en(),
        "Nim 4, 4\nNim 3, 4, 5 · Last stone wins\nNim 3, 4, 5 · Last stone loses"
    );
}

#[test]
fn a_checked_trap_is_only_a_suspect_again_once_its_step_is_left() {
    let mut tab = Tab::open("#class/one-pile/3");
    tab.send(Input::Amount(1));
    let stop = |tab: &Tab| tab.class.table().unwrap().trails()[0].stops[0].clone();
    tab.send(ClassAction::Present(PresentAction::Mark(stop(&tab).position)));
    tab.send(ClassAction::Present(PresentAction::Check));
    assert_eq!(stop(&tab).is_trap, Some(true));
    tab.send(ClassAction::Next);
    tab.send(ClassAction::Previous);
    assert_eq!((stop(&tab).is_marked, stop(&tab).is_trap), (true, None));
}

#[test]
fn the_lesson_on_computers_opens_machines_that_are_as_its_notes_say() {
    let machine = |step: usize| {
        let tab = Tab::open(&format!("#class/computer/{step}"));
        let address = open(&tab).step().page.as_ref().unwrap().address(Help::On);
        Tab::on_page(View::Machine, address.strip_prefix("machine/").unwrap()).machine
    };
    let (trained, lost) = (machine(5), machine(6));
    // From 8, 5, 4, 2 and 1, nearly every bead leaves 6, 3 or 0.
    for (cup, colour) in [(8, 1), (5, 1), (4, 0), (2, 1), (1, 0)] {
        let beads = trained.run.cups.beads(cup);
        assert!(beads[colour] * 100 > beads.iter().sum::<u32>() * 95, "{cup}");
    }
    assert_eq!((lost.run.results.len(), lost.run.results.contains(&true)), (100, false));
    assert_eq!(trained.notice().en() + &lost.notice().en(), "");
}
