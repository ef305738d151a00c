//! Every sentence of advice is a claim. Each move that fits one must have the result it promises.

use crate::assert_has;
use crate::support::search::Search;
use crate::support::{InEnglish, Tab, ahead, all_heaps, numbers, rng};
use nim::games;
use nim::nim_core::{Level, Move, Part, Position};
use nim::notation::{Choice, dashed};
use nim::session::{Input, Preview, explain};
use nim::setup::Seat;
use nim::views::play::PlayAction;
use nim::views::play::form::Change;

/// The row and the place of each cell of a move, counted from 1.
type Picked = [(u64, u64)];

fn small_starts() -> Vec<String> {
    let dashed = |sizes: Vec<u64>| dashed(sizes);
    let coins =
        |faces: Vec<u64>| faces.iter().map(|&it| ['T', 'H'][it as usize]).collect::<String>();
    let mut starts = Vec::new();
    for (game, count, most) in [
        ("game=nim", 1, 9),
        ("game=nim", 3, 5),
        ("game=nim", 4, 3),
        ("game=wythoff", 2, 9),
        ("take=1-2-3", 1, 21),
        ("take=1-2-3", 2, 7),
        ("take=2-3-7", 1, 21),
        ("take=1-3-4", 3, 5),
    ] {
        starts.extend(all_heaps(count, most).map(|it| format!("{game}&heaps={}", dashed(it))));
    }
    for take in ["1to3", "1to10", "2-5", "1-30"] {
        starts.extend((5..=100).step_by(5).map(|target| format!("to={target}&take={take}")));
    }
    starts.extend(all_heaps(7, 1).map(|faces| format!("coins={}", coins(faces))));
    for (sizes, faces) in
        all_heaps(3, 3).flat_map(|it| all_heaps(3, 1).map(move |f| (it.clone(), f)))
    {
        starts.push(format!("parts=n{}-w{}x{}-c{}", sizes[0], sizes[1], sizes[2], coins(faces)));
    }
    starts
}

fn sizes(position: &Position) -> Vec<u64> {
    games::rows(position).iter().map(|pile| pile.count().unwrap_or(pile.size()).into()).collect()
}

/// The heaps that are not empty, smallest first.
fn heaps(position: &Position) -> Vec<u64> {
    let mut heaps: Vec<_> = sizes(position).into_iter().filter(|&size| size > 0).collect();
    heaps.sort_unstable();
    heaps
}

/// How many equal pairs the heaps make, or 0 if any is left over.
fn pairs(position: &Position) -> usize {
    let heaps = heaps(position);
    let is_paired = heaps.chunks(2).all(|pair| pair.len() == 2 && pair[0] == pair[1]);
    if is_paired { heaps.len() / 2 } else { 0 }
}

/// The positions that copying `made`, a move from `before`, can lead to.
fn copies(before: &Position, made: Move) -> Vec<Position> {
    let (after, old) = (before.play(made).unwrap(), before.parts()[made.part()]);
    let is_copy = |it: &Move| after.parts()[it.part()] == old && it.to() == made.to();
    after.moves().into_iter().filter(is_copy).map(|it| after.play(it).unwrap()).collect()
}

/// Whether the player who has left `here` wins by nothing but copying.
fn copying_wins(here: &Position, search: &mut Search) -> bool {
    !search.wins(here)
        && here.moves().into_iter().all(|made| {
            copies(here, made).first().is_some_and(|copied| copying_wins(copied, search))
        })
}

/// Whether `sentence` is true of `here`. One that this does not know fails the test.
fn holds(sentence: &str, here: &Position, search: &mut Search) -> bool {
    let won = search.wins(here);
    let moves = here.moves();
    let after: Vec<_> = moves.iter().map(|&chosen| here.play(chosen).unwrap()).collect();
    let wins: Vec<bool> = after.iter().map(|left| !search.wins(left)).collect();
    let sum = |it: &Position| it.nim_sum().0;
    let reverses = |it: &Position| it.parts().iter().all(Part::reverses);
    let is_odd_singles = |it: &Position| sizes(it).iter().all(|&n| n < 2) && sum(it) == 1;
    let all_win = |fits: &dyn Fn(&Position) -> bool| {
        after.iter().any(fits) && after.iter().zip(&wins).all(|(left, &wins)| wins || !fits(left))
    };
    let some_win_touches = |fits: &dyn Fn(&Picked) -> bool| {
        moves.iter().zip(&wins).any(|(&chosen, &wins)| {
            let picked = games::taps(&games::rows(here), chosen).into_iter();
            wins && fits(
                &picked.map(|it| (it.row as u64 + 1, u64::from(it.index) + 1)).collect::<Vec<_>>(),
            )
        })
    };
    let named = numbers(sentence);
    let says = |words: &[&str]| words.iter().any(|words| sentence.contains(words));
    match () {
        _ if says(&["whole of the last heap"]) => {
            heaps(here).len() == 1 && all_win(&Position::is_over)
        }
        _ if says(&["Take all but one"]) => {
            heaps(here).len() == 1 && all_win(&|it| heaps(it) == [1])
        }
        _ if says(&["Make the two heaps equal"]) => {
            heaps(here).len() == 2 && all_win(&|it| pairs(it) == 1)
        }
        _ if says(&["Leave just two equal heaps"]) => all_win(&|it| pairs(it) == 1),
        _ if says(&["Leave the heaps in equal pairs"]) => all_win(&|it| pairs(it) > 0),
        _ if says(&["The two heaps are equal"]) => !won && pairs(here) == 1,
        _ if says(&["heaps are in equal pairs"]) => !won && pairs(here) > 1,
        _ if says(&["Every move can be copied"]) => copying_wins(here, search),
        _ if says(&["Then copy each move"]) => {
            after.iter().filter(|it| pairs(it) > 0).all(|it| copying_wins(it, search))
        }
        _ if says(&["Player 1 can win", "You can win"]) => won,
        _ if says(&["Player 2 can win", "no winning move", "Play on", "from the other seat"]) => {
            !won
        }
        _ if says(&["A move can leave a"]) => all_win(&|it| sum(it) == 1 && reverses(it)),
        _ if says(&["so whoever must move"]) => !won && sum(here) == 1 && reverses(here),
        _ if says(&["can leave just an odd number"]) => all_win(&is_odd_singles),
        _ if says(&["Just an odd number"]) => !won && is_odd_singles(here),
        _ if says(&["whoever leaves that wins"]) => {
            is_odd_singles(here) || all_win(&is_odd_singles)
        }
        _ if says(&["wins, unless"]) => all_win(&|it| sum(it) == 0 && !reverses(it)),
        _ if says(&["One move ends the game"]) => won && after.iter().any(|it| it.is_over()),
        _ if says(&["Work back from the end"]) => won,
        _ if says(&["has a way to win"]) => won && named == sizes(here),
        _ if says(&["leaves no good reply"]) => all_win(&|it| sum(it) == 0),
        _ if says(&["Any move"]) => !won && after.iter().all(|it| sum(it) != 0),
        _ if says(&["value is 0", "pair up", "Every column", "Every group"]) => {
            !won && sum(here) == 0
        }
        _ if says(&["value is not 0"]) => won && sum(here) != 0,
        _ if says(&["unpaired", "an odd number of ones"]) => {
            won && named.iter().sum::<u64>() == sum(here)
        }
        _ if says(&["Reversing means"]) => search.rules.key() == "misere",
        _ if says(&["Whoever must move with"]) => {
            let changed =
                |it: &Position| sizes(it).into_iter().zip(sizes(here)).find(|it| it.0 != it.1);
            all_win(&|it| named.contains(&changed(it).unwrap().0))
        }
        _ if says(&["is a trap"]) => !won && named == sizes(here),
        _ if says(&["Leave ", "Reach ", "player slips, "]) => {
            let is_named = |it: &Position| named.contains(&sizes(it)[0]);
            let ahead = ahead(here);
            ahead.iter().filter(|it| is_named(it) && !search.wins(it)).count() == named.len()
                && won == all_win(&is_named)
                && won != says(&["slips"])
        }
        _ if says(&["from there cannot force a win"]) => {
            ahead(here).iter().any(|it| !search.wins(it))
        }
        _ if says(&["make each round add up to"]) => {
            let lost = ahead(here).into_iter().filter(|it| !search.wins(it));
            let mut lost: Vec<u64> = lost.map(|it| sizes(&it)[0]).collect();
            lost.sort_unstable();
            lost.windows(2).all(|pair| pair[1] - pair[0] == named[0])
        }
        _ if says(&["Can you leave that?"]) => won,
        _ if says(&["Look at"]) => {
            some_win_touches(&|it| named.iter().all(|row| it.iter().any(|c| c.0 == *row)))
        }
        _ if says(&["Start with the head"]) => {
            some_win_touches(&|it| it.last().unwrap().1 == named[0])
        }
        _ if says(&["Winning move"]) => won,
        _ => panic!("no check for {sentence:?}"),
    }
}

#[test]
fn explain_and_three_different_hints_are_true_of_every_small_position() {
    for mut search in Search::both() {
        for start in small_starts() {
            let mut tab = Tab::open(&format!("?{start}&vs=friend&rules={}", search.rules.key()));
            let here = tab.play.game().position().clone();
            let (leader, why) = explain::verdict(tab.play.game());
            tab.send(PlayAction::Group(sizes(&here)[0].is_multiple_of(2)));
            let hints = [(); 3].map(|()| {
                tab.send(Input::Hint);
                tab.said().to_owned()
            });
            assert!(
                hints[0] != hints[1] && hints[1] != hints[2] && hints[0] != hints[2],
                "{start}"
            );
            let advice = format!("{} {} {}", leader.en(), why.en(), hints.join(" "));
            for sentence in advice.split(". ") {
                assert!(
                    holds(sentence, &here, &mut search),
                    "{start} {:?}: {sentence}",
                    search.rules
                );
            }
            tab.send(Input::Take);
            assert!(!search.wins(tab.play.game().position()), "{start}");
        }
    }
}

#[test]
fn a_hint_on_one_heap_names_the_sizes_to_leave() {
    let mut tab = Tab::open("?game=subtraction&heaps=20&rules=misere");
    tab.send(Input::Hint);
    tab.send(Input::Hint);
    assert_has!(tab.said(), "Leave 17, 13, 9, 5 or 1.");
}

#[test]
fn the_way_back_from_a_lost_position_leads_to_a_win() {
    let mut tab = Tab::open("?heaps=1-3-5-7&level=perfect");
    tab.send(Input::ShowMove);
    assert_has!(tab.said(), "Go second, and you will have one.");
    tab.send(Change::Seat(Seat::Second));
    tab.play_out(Level::Perfect, &mut rng(1));
    assert_eq!(tab.fact("Turn"), "You win");

    let mut tab = Tab::open("?heaps=3-5-7&level=perfect");
    for slip in ["3 2", "2 1"] {
        tab.type_in(slip);
        tab.let_computer_reply();
    }
    tab.send(Input::ShowMove);
    assert_has!(tab.said(), "You last had one at move 1. Undo 2 times");
    tab.send(Input::Undo);
    tab.send(Input::Undo);
    tab.play_out(Level::Perfect, &mut rng(1));
    assert_eq!(tab.fact("Turn"), "You win");
}

#[test]
fn advice_goes_when_another_move_is_picked() {
    let mut tab = Tab::open("");
    tab.send(Input::ShowMove);
    tab.tap(3, 1);
    assert_eq!(tab.panel().prompt.en(), "Press Take, or pick the same one again.");
    tab.send(Input::ShowMove);
    tab.send(Input::Clear);
    assert!(!tab.panel().is_advice);
}

#[test]
fn the_preview_of_every_small_move_is_true_of_what_it_leaves() {
    for mut search in Search::both() {
        for start in small_starts() {
            let tab = Tab::open(&format!("?{start}&vs=friend&rules={}", search.rules.key()));
            let game = tab.play.game();
            for chosen in game.position().moves() {
                let left = game.position().play(chosen).unwrap();
                let preview = Preview { game: game.clone(), picked: Some(chosen) };
                let (lead, why) = preview.verdict();
                let expected = match (left.is_over(), search.wins(&left)) {
                    (true, false) => "This move ends the game, and wins it.",
                    (true, true) => "This move ends the game, and loses it.",
                    (false, false) => "This move leaves Player 2 lost.",
                    (false, true) => "This move leaves Player 2 a way to win.",
                };
                assert_eq!(lead.en(), expected, "{start}");
                assert!(left.is_over() || holds(&why.en(), &left, &mut search), "{start}");
                let sum = preview.table().terms.iter().fold(0, |sum, term| sum ^ term.value);
                assert_eq!(sum, left.nim_sum().0, "{start}");
            }
        }
    }
}

#[test]
fn a_hint_gives_the_simplest_reason_and_leads_to_that_very_move() {
    for (query, reason, after) in [
        ("heaps=0-5-0", "Take the whole of the last heap.", "0, 0, 0"),
        ("heaps=0-5&rules=misere", "Take all but one stone.", "0, 1"),
        ("heaps=3-0-6", "Make the two heaps equal. Then copy each move.", "3, 0, 3"),
        ("heaps=3-6&rules=misere", "Make the two heaps equal.", "3, 3"),
        ("heaps=1-6&rules=misere", "A move can leave just an odd number of single stones.", "1, 0"),
        ("heaps=3-3-1", "Leave just two equal heaps. Then copy each move.", "3, 3, 0"),
        (
            "heaps=3-3-5-5&moves=d1",
            "Copy the last move, in a heap that was its equal.",
            "3, 3, 4, 4",
        ),
        ("heaps=3-4-5", "The 2s column has an odd number of ones.", "1, 4, 5"),
    ] {
        let mut tab = Tab::open(&format!("?{query}&vs=friend"));
        tab.send(Input::Hint);
        assert_eq!(tab.said(), format!("You can win. {reason}"));
        tab.send(tab.panel().offer.unwrap().action);
        assert!(tab.panel().offer.is_none());
        tab.send(Input::Take);
        assert_eq!(tab.fact("Heaps"), after);
    }
}

#[test]
fn wherever_a_hint_says_to_copy_every_copy_wins() {
    let mut told = 0;
    for mut search in Search::both() {
        for half in all_heaps(2, 4).chain(all_heaps(3, 2)) {
            let start = dashed(half.iter().chain(&half));
            let query = format!("?heaps={start}&vs=friend&rules={}", search.rules.key());
            let before = Tab::open(&query).play.game().position().clone();
            for made in before.moves() {
                let mut tab = Tab::open(&query);
                tab.play(made);
                tab.send(Input::Hint);
                if tab.said().contains("Copy the last move") {
                    let copied = copies(&before, made);
                    assert!(
                        !copied.is_empty() && copied.iter().all(|it| !search.wins(it)),
                        "{query}"
                    );
                    told += 1;
                }
            }
        }
    }
    assert!(told > 200);
}

#[test]
fn hints_and_reviews_speak_of_groups_just_while_the_stones_are_grouped() {
    let agrees = |tab: &Tab, said: String, is_grouped: bool| {
        let words = (said.contains("group"), said.contains("column"), tab.is_grouped());
        assert_eq!(words, (is_grouped, !is_grouped, is_grouped), "{said}");
    };
    for change in [PlayAction::Group, PlayAction::FoldExplain] {
        let mut tab = Tab::open("");
        let mut review = Tab::open("?level=perfect&moves=c1-a3-b2-c2-b2-c2");
        tab.send(Input::Hint);
        review.press("Review");
        for is_on in [false, true, false] {
            tab.send(change(is_on));
            agrees(&tab, tab.panel().prompt.en(), is_on);
            review.send(change(is_on));
            agrees(&review, review.feedback().to_lowercase(), is_on);
        }
    }
}
