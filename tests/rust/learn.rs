use crate::assert_has;
use crate::support::search::{Piece, Search, heaps};
use crate::support::{InEnglish, LESSONS, LOCALES, Memory, Tab, all_heaps, numbers, rng};
use nim::games;
use nim::nim_core::{Level, Position, Rules};
use nim::notation::Choice;
use nim::session::ExplanationLevel;
use nim::setup::{Setup, link};
use nim::shell::LoadFault;
use nim::text::Block;
use nim::text::claims;
use nim::views::learn::LearnAction;
use nim::views::learn::lesson::Lesson;

fn lessons() -> Vec<Lesson> {
    serde_json::from_str(LESSONS).unwrap()
}

fn streak_of(tab: &Tab) -> u64 {
    numbers(&vec![tab.learn.task()].en())[0]
}

fn xor(sizes: &[u64]) -> u64 {
    sizes.iter().fold(0, |sum, size| sum ^ size)
}

/// Whether a claim about the numbers in `shown`, or about every position of a kind, is true.
fn holds(claim: &str, shown: &str, setup: &Setup) -> bool {
    let search = &mut Search::new(setup.rules);
    let numbers = numbers(shown);
    let position = |sizes: &[u64]| {
        let piece = |&n: &u64| {
            if setup.kind.key() == "nim" {
                Piece::Heap(n)
            } else {
                Piece::Limited(n, setup.take.clone())
            }
        };
        Position::new(sizes.iter().map(|n| piece(n).part()).collect()).unwrap()
    };
    let mut won = |sizes: &[u64]| search.wins(&position(sizes));
    match (claim, &numbers[..]) {
        ("lost", sizes) => !won(sizes),
        ("won", sizes) => won(sizes),
        ("value", [sizes @ .., value]) => position(sizes).nim_sum().0 == *value,
        ("groups", [heap, groups @ ..]) => {
            groups.iter().all(|n| n.is_power_of_two()) && xor(groups) == *heap
        }
        ("sizes", sizes) => sizes == [4, 2, 1] && setup.draw(&mut rng(1)).moves().len() < 3 * 8,
        ("binary", [heap, digits]) => format!("{heap:b}") == digits.to_string(),
        ("every one heap", _) => (1..32).all(|n| won(&[n])),
        ("every equal pair", _) => (1..32).all(|n| !won(&[n, n])),
        ("every unequal pair", _) => all_heaps(2, 31).all(|pair| pair[0] == pair[1] || won(&pair)),
        ("every third heap", _) => (0..32).all(|n| won(&[n]) == (n % 3 != 0)),
        ("every fourth heap", &[start, round]) => {
            Search::both().iter_mut().zip(0..).all(|(search, more)| {
                (1..=start).all(|n| {
                    search.is_won(&[Piece::Limited(n, vec![1, 2, 3])]) == (n % round != more)
                })
            })
        }
        ("every paired position", _) => {
            all_heaps(3, 15).all(|sizes| won(&sizes) == (xor(&sizes) != 0))
        }
        ("every method", _) => all_heaps(3, 15).filter(|sizes| xor(sizes) != 0).all(|sizes| {
            (0..3).filter(|&at| sizes[at] >> xor(&sizes).ilog2() & 1 == 1).all(|at| {
                let mut after = sizes.clone();
                after[at] ^= xor(&sizes);
                after[at] < sizes[at] && !won(&after)
            })
        }),
        ("every misere position", _) => all_heaps(4, 6)
            .all(|sizes| won(&sizes) != (xor(&sizes) == u64::from(sizes.iter().all(|&n| n <= 1)))),
        ("every row of singles", _) => {
            (1..=10).all(|count| won(&vec![1; count]) == (count % 2 == 0))
        }
        ("every sum", _) => all_heaps(3, 7).all(|sizes| {
            let pieces = [
                Piece::Heap(sizes[0]),
                Piece::Limited(sizes[1], vec![1, 2]),
                Piece::Limited(sizes[2], vec![1, 3, 4]),
            ];
            let values: Vec<u64> = pieces.iter().map(|piece| piece.part().grundy().0).collect();
            search.is_won(&pieces) == search.is_won(&heaps(&values))
        }),
        _ => panic!("no check for the claim {claim:?}"),
    }
}

#[test]
fn every_claim_of_every_lesson_is_true_in_every_language() {
    let translated = LOCALES.iter().map(|locale| locale.file("lessons.json"));
    for lesson in translated.flat_map(|text| serde_json::from_str::<Vec<Lesson>>(&text).unwrap()) {
        let setup = link::read(&lesson.rounds[0].0).setup;
        let texts = lesson.rounds.iter().map(|round| &round.1).chain(&lesson.idea);
        let mut claims = 0;
        for (shown, claim) in texts.flat_map(|text| claims::runs(text)) {
            match claim {
                Some(claim) => assert!(holds(claim, shown, &setup), "{}: {shown}", lesson.slug),
                // Binary digits aside, a number outside a claim would go unchecked.
                None => assert!(numbers(shown).iter().all(|&n| n <= 1), "{}: {shown}", lesson.slug),
            }
            claims += usize::from(claim.is_some());
        }
        assert!(claims > 0, "{}", lesson.slug);
        assert!(lesson.rounds.iter().all(|round| link::read(&round.0).notices.is_empty()));
    }
}

#[test]
fn no_lesson_uses_a_term_before_the_one_that_brings_it_in() {
    let first_use = |term: &str| {
        let uses = |lesson: &Lesson| format!("{:?}{:?}", lesson.rounds, lesson.idea).contains(term);
        lessons().into_iter().find(uses).unwrap().slug
    };
    let terms = ["trap", "group", "4s", "value", "column", "nim-sum", "binary", "XOR", "Grundy"];
    let expected = [
        "equal-heaps",
        "pairing-groups",
        "binary",
        "grundy-values",
        "binary",
        "binary",
        "binary",
        "finding-the-move",
        "grundy-values",
    ];
    assert_eq!(terms.map(first_use), expected);
}

#[test]
fn every_lesson_can_be_won_and_each_slip_is_explained_and_retried() {
    let rng = &mut rng(1);
    for (seed, lesson) in (0..).zip(lessons().iter().cycle().take(220)) {
        let mut tab = Tab::with(&format!("#learn/{}", lesson.slug), &Memory::default(), None, seed);
        let waiting = tab.play.current.saved();
        for round in 0..lesson.rounds.len() {
            if round > 0 {
                tab.press("Next game");
            }
            assert_eq!(tab.learn.progress.lessons.get().count(&lesson.slug), 0);
            tab.play_out(Level::Medium, rng);
            while tab.panel().title.en() == "Not that one" {
                let why = tab.feedback();
                assert!(why.starts_with("You took") && tab.session().awaited_reply().is_none());
                assert!(
                    lesson.explanation != ExplanationLevel::Stones
                        || !(why.contains("group") || why.contains("value")),
                    "{why}"
                );
                tab.press("Try again");
                tab.play_out(Level::Medium, rng);
            }
            assert_eq!(tab.panel().title.en(), "You win");
        }
        assert!(tab.feedback().starts_with(&lesson.idea[0]));
        assert_eq!(Vec::from_iter(tab.storage.snapshot().keys()), ["nim.lessons", "nim.places"]);
        assert_eq!(
            (tab.play.current.saved(), tab.fact("This session")),
            (waiting, "0 won, 0 lost".into())
        );
    }
}

#[test]
fn a_wrong_move_gets_a_sentence_about_that_move() {
    let mut tab = Tab::open("#learn/unequal-heaps");
    tab.type_in("2 1");
    assert_eq!(
        tab.feedback(),
        "You took 1 from heap 2. That leaves 3, 5. The computer would take 2 from heap 2 and leave 3, 3. Then it would match each move of yours."
    );
}

#[test]
fn an_unknown_lesson_or_a_failed_download_is_reported() {
    let mut tab = Tab::open("#learn/nope");
    assert_has!(tab.learn.notice().en(), "There is no step “nope”");
    tab.send(LearnAction::Fetched(Err(LoadFault::Offline)));
    assert_has!(tab.learn.notice().en(), "could not be loaded");
    tab.send(LearnAction::Fetched(Ok("<html>".into())));
    assert_has!(tab.learn.notice().en(), "did not arrive whole");
}

#[test]
fn the_game_on_play_gets_its_reply_quietly_during_a_lesson() {
    let mut tab = Tab::open("?seat=second");
    let revision = tab.session().awaited_reply().unwrap();
    tab.go("#learn/find-a-winning-move");
    tab.reply(revision);
    assert_eq!((tab.said(), tab.session().game().played(), tab.play.game().played()), ("", 0, 1));
}

#[test]
fn drills_grow_accept_any_winning_move_and_are_lost_about_half_the_time() {
    let rng = &mut rng(2);
    for (&rules, question) in Rules::ALL
        .iter()
        .flat_map(|rules| [(rules, "first-or-second"), (rules, "find-a-winning-move")])
    {
        let mut tab =
            Tab::open(&format!("#learn/{question}/{}", rules.key()).replace("/normal", ""));
        let (mut lost, mut sizes) = (0, Vec::new());
        for streak in 1..=400 {
            let start = tab.session().game().position().clone();
            assert_eq!(tab.session().game().setup().rules, rules);
            sizes.push(start.moves().len());
            lost += u32::from(!start.is_won(rules));
            match (start.is_won(rules), question) {
                (true, "first-or-second") => tab.press("First"),
                (false, "first-or-second") => tab.press("Second"),
                (true, _) => tab.play(Level::Perfect.choose(&start, rules, rng).unwrap()),
                (false, _) => tab.press("There is none"),
            }
            assert_eq!(streak_of(&tab), streak);
            assert!(matches!(tab.panel().feedback.last(), Some(Block::Sum(_))));
            tab.send(LearnAction::Next);
        }
        // Four standard deviations.
        assert!((160..=240).contains(&lost), "{lost}");
        assert!(sizes[0] <= 8 && sizes[399] > 30, "{sizes:?}");
        tab.send(LearnAction::Answer { won: !tab.session().game().position().is_won(rules) });
        assert_eq!((tab.panel().title.en().as_str(), streak_of(&tab)), ("Not this time", 0));
    }
}

#[test]
fn a_lesson_waits_through_a_glance_at_another_view() {
    let mut tab = Tab::open("#learn/unequal-heaps");
    tab.type_in("2 3");
    tab.go("");
    assert_eq!(tab.fact("Heaps"), "3, 4, 5");
    tab.go("#learn/unequal-heaps");
    assert_eq!(tab.session().game().played(), 1);
}

#[test]
fn the_computer_waits_until_the_task_has_been_read() {
    for slug in ["equal-heaps", "one-two-three", "pairing-groups"] {
        let mut tab = Tab::open(&format!("#learn/{slug}"));
        assert_eq!(tab.session().awaited_reply(), None);
        tab.press("Let the computer start");
        tab.let_computer_reply();
        assert_eq!(tab.session().game().played(), 1);
    }
}

#[test]
fn before_one_two_three_a_slip_is_explained_by_equal_heaps_alone() {
    for seed in 0..300 {
        let (rng, slug) = (&mut rng(seed), &lessons()[seed as usize % 3].slug);
        let mut tab = Tab::with(&format!("#learn/{slug}"), &Memory::default(), None, seed);
        while tab.learn.progress.lessons.get().count(slug) == 0 {
            tab.play_out(Level::Easy, rng);
            assert!(!tab.feedback().contains("an answer to whatever"), "{}", tab.feedback());
            tab.send(LearnAction::TryAgain);
            tab.send(LearnAction::Next);
        }
    }
}

#[test]
fn a_lesson_resumes_at_its_round_and_once_finished_can_be_reread() {
    let (rng, mut tab) = (&mut rng(1), Tab::open("#learn/misere"));
    for _ in 0..2 {
        tab.play_out(Level::Perfect, rng);
        tab.press("Next game");
    }
    tab.go("#learn/one-heap");
    let mut tab = tab.reload();
    tab.go("#learn/misere");
    assert_has!(vec![tab.learn.task()].en(), "Game 3 of 3.");
    assert_eq!(tab.learn.exercise().unwrap().notes(&tab.learn.progress), []);
    tab.play_out(Level::Perfect, rng);
    let tab = tab.reload();
    assert_has!(vec![tab.learn.task()].en(), "Game 1 of 3.");
    assert_has!(
        tab.learn.exercise().unwrap().notes(&tab.learn.progress).en(),
        "Change only at the end"
    );
}

#[test]
fn a_drill_takes_a_typed_answer_and_keeps_its_streaks_through_a_reload() {
    let mut tab = Tab::open("#learn/first-or-second");
    for is_right in [false, true, true, false, true] {
        let won = tab.session().game().position().is_won(Rules::Normal);
        let before = tab.title();
        tab.type_in(if won == is_right { "First" } else { "second." });
        assert_ne!(tab.title(), before);
        tab = tab.reload();
    }
    assert_eq!(vec![tab.learn.task()].en(), "Streak: 1. Best: 2. Get 5 in a row.");
}

#[test]
fn a_wrong_move_in_a_drill_is_marked_and_told_what_it_left() {
    let (rng, mut tab) = (&mut rng(3), Tab::open("#learn/find-a-winning-move"));
    for _ in 0..100 {
        let start = tab.session().game().position().clone();
        let chosen = Level::Easy.choose(&start, Rules::Normal, rng).unwrap();
        let after = start.play(chosen).unwrap();
        tab.play(chosen);
        let is_wrong = Search::new(Rules::Normal).wins(&after);
        let told = format!("Your move left {}.", games::sizes(&after).en());
        assert_eq!([tab.panel().is_wrong, tab.feedback().contains(&told)], [is_wrong; 2]);
        assert!(!tab.feedback().contains("second"));
        tab.send(LearnAction::Next);
    }
}

#[test]
fn the_lessons_on_columns_show_the_nim_sum_only_as_digits() {
    for slug in ["binary", "finding-the-move"] {
        let working = Tab::open(&format!("#learn/{slug}")).panel().working;
        assert!(!working.unwrap().numbers_total);
    }
}
