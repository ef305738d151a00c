//! A friend elsewhere. Two players have nothing in common but the text that they send.

use crate::assert_has;
use crate::support::{InEnglish, Memory, Tab, mangle, random_setup, rng};
use nim::nim_core::Level;
use nim::session::Input;
use nim::setup::{Help, Opponent, Seat, Setup, link};
use nim::shell::{PageEvent, ShareResult, Shared};
use nim::views::play::Opening;
use nim::views::play::review::ReviewAction;
use nim::views::play::share::ShareAction;

fn open(text: &str, browser: &Memory) -> Tab {
    Tab::with(text.lines().last().unwrap(), browser, None, 7)
}

fn answer(text: &str, browser: &Memory, typed: &str) -> String {
    let mut tab = open(text, browser);
    tab.type_in(typed);
    tab.share("Send your move")
}

fn notice(tab: &Tab) -> String {
    tab.play.notice().en()
}

/// Two browsers, and the texts of the first three moves between them.
fn begun() -> ([Memory; 2], [String; 3]) {
    let browsers = [Memory::default(), Memory::default()];
    let first = answer("?vs=link", &browsers[0], "1 2");
    let second = answer(&first, &browsers[1], "2 1");
    let third = answer(&second, &browsers[0], "3 3");
    (browsers, [first, second, third])
}

#[test]
fn every_game_is_played_to_its_end_and_again_with_the_seats_swapped() {
    let rng = &mut rng(3);
    for _ in 0..120 {
        let setup = Setup {
            opponent: Opponent::Link,
            help: Help::On,
            seat: Seat::First,
            ..random_setup(rng)
        };
        let browsers = [Memory::default(), Memory::default()];
        let (mut text, mut turn, mut wins) = (link::write(&setup), 0, [0, 0]);
        let mut tab = open(&text, &browsers[turn]);
        for starter in [0, 1] {
            assert!(tab.play.game().played() == 0 && tab.session().is_live() == (turn == starter));
            if turn != starter {
                (text, turn) = (tab.share("Send the invitation"), starter);
                tab = open(&text, &browsers[turn]);
            }
            while let Some(chosen) =
                Level::Medium.choose(tab.play.game().position(), setup.rules, rng)
            {
                assert_eq!(
                    (tab.title(), notice(&tab)),
                    ("Your turn".into(), String::new()),
                    "{text}"
                );
                assert!(!tab.has_help() && !tab.session().allows(&Input::Hint));
                tab.play(chosen);
                assert!(!tab.session().is_live());
                (text, turn) = (tab.share("Send your move"), 1 - turn);
                let sender = std::mem::replace(&mut tab, open(&text, &browsers[turn]));
                assert_eq!(sender.play.game().position(), tab.play.game().position());
                if let Some(winner) = tab.play.game().winner() {
                    let is_won = winner == tab.play.game().setup().seat;
                    wins[if is_won { turn } else { 1 - turn }] += 1;
                    assert_has!(text, if is_won { "You win!" } else { "I win!" });
                    assert!(
                        [&sender, &tab].iter().all(|it| it.buttons().contains(&"Review".into()))
                    );
                }
            }
            assert_eq!(
                tab.fact("This session"),
                format!("You: {}, your friend: {}", wins[turn], wins[1 - turn])
            );
            assert!(
                browsers.iter().all(|it| open("?", it)
                    .play
                    .current
                    .friends
                    .get()
                    .pending()
                    .count()
                    == 0)
            );
            tab.press("Next: a rematch");
        }
    }
}

#[test]
fn the_text_reads_well_and_the_receiver_sees_what_was_played() {
    let (browsers, [first, _, third]) = begun();
    let (words, address) = first.split_once('\n').unwrap();
    assert_eq!(
        words,
        "Play me at Nim 3, 4, 5? Last stone wins. I took 2 from heap 1. Heaps 1, 4, 5. Your turn:"
    );
    assert!(address.starts_with("?vs=link&id=") && address.ends_with("&moves=a2&seat=second"));
    let status = |tab: Tab| tab.panel().status.en();
    assert_eq!(
        status(open(&first, &Memory::default())),
        "Your friend took 2 from heap 1. Take any number from one heap."
    );
    assert_eq!(
        status(open(&third, &browsers[1])),
        "You took 1 from heap 2. Your friend took 3 from heap 3."
    );
}

#[test]
fn a_move_can_be_undone_until_it_is_sent_and_outlasts_a_cancelled_sheet_and_a_closed_tab() {
    let (browsers, [.., third]) = begun();
    let mut tab = open(&third, &browsers[1]);
    assert!(!tab.session().allows(&Input::Undo));
    tab.type_in("2 1");
    tab.type_in("3 1");
    assert_has!(tab.problem(), "Send your move");
    tab.press("Send your move");
    tab.send(Input::Undo);
    tab.send(ShareAction::Finished(Shared::SentMove, ShareResult::Sent));
    tab.type_in("2 2");
    for mut again in [tab.reload(), open(&third, &browsers[1])] {
        assert_eq!((again.fact("Heaps"), notice(&again)), ("1, 1, 2".into(), String::new()));
        assert!(again.session().allows(&Input::Undo));
        again.share("Send your move");
        assert_eq!(
            (again.buttons(), again.session().allows(&Input::Undo)),
            (vec!["Send again".into()], false)
        );
        assert_eq!(notice(&again.reload()), "");
    }
    tab.send(PageEvent::StorageChanged);
    assert_eq!(tab.buttons(), ["Send again"]);
}

#[test]
fn an_older_link_or_ones_own_shows_where_the_game_stands() {
    let (browsers, [first, second, third]) = begun();
    for (text, says) in
        [(&second, "an older link"), (&third, "link that you sent"), (&first, "link that you sent")]
    {
        let tab = open(text, &browsers[0]);
        assert_has!(notice(&tab), says);
        assert_eq!(
            (tab.fact("Heaps"), tab.title()),
            ("1, 3, 2".into(), "Your friend's turn".into())
        );
    }
    for _twice in 0..2 {
        let tab = open(&third, &browsers[1]);
        assert_eq!((notice(&tab), tab.title()), (String::new(), "Your turn".into()));
    }
}

#[test]
fn a_link_that_contradicts_the_browser_gets_a_notice_and_a_choice() {
    let (browsers, [.., third]) = begun();
    assert_has!(
        notice(&open(&third.replace("&moves", "&rules=misere&moves"), &browsers[1])),
        "does not match"
    );
    let mut tab = open(&third.replace("-b1-", "-b2-"), &browsers[1]);
    assert_has!(notice(&tab), "does not match");
    assert_eq!(tab.fact("Heaps"), "1, 3, 5");
    tab.press("Use the link's game");
    assert_eq!((tab.reload().fact("Heaps"), tab.title()), ("1, 2, 2".into(), "Your turn".into()));

    let (browsers, [.., third]) = begun();
    assert_has!(notice(&open(&third.replace("c3", "c3-a1-b1"), &browsers[1])), "moves of yours");
}

#[test]
fn a_link_cut_anywhere_is_never_taken_for_a_whole_one() {
    let (_, [.., third]) = begun();
    let address = third.lines().last().unwrap();
    for end in "?vs=link&id".len()..address.len() {
        let (browsers, _) = begun();
        let (known, stranger) =
            (open(&address[..end], &browsers[1]), open(&address[..end], &Memory::default()));
        assert_has!(notice(&known), "cut short");
        assert_has!(notice(&stranger), "cut short");
        assert!(!known.session().is_live() && !stranger.reload().session().is_live(), "{end}");
        assert_eq!(open(address, &browsers[1]).fact("Heaps"), "1, 3, 2");
    }
}

#[test]
fn two_offers_of_a_rematch_are_one_game() {
    let browsers = [Memory::default(), Memory::default()];
    let last = answer("?vs=link&heaps=2", &browsers[0], "2");
    let mut tabs = [open(&last, &browsers[0]), open(&last, &browsers[1])];
    tabs.iter_mut().for_each(|tab| tab.send(Opening::Rematch));
    tabs[1].type_in("1");
    let reply = open(&tabs[1].share("Send your move"), &browsers[0]);
    assert_eq!((notice(&reply), reply.title()), (String::new(), "Your turn".into()));
    assert_eq!(reply.play.current.friends.get().pending().count(), 1);
}

#[test]
fn no_damage_to_a_link_or_its_record_panics() {
    let (browsers, [.., third]) = begun();
    let (rng, stored) = (&mut rng(5), browsers[1].items.lock().unwrap()["nim.friends"].clone());
    for _ in 0..3000 {
        browsers[1].items.lock().unwrap().insert("nim.friends".into(), mangle(&stored, rng));
        for text in [third.clone(), mangle(&third, rng) + "&"] {
            let game = open(&text, &browsers[1]).play.game().clone();
            assert!(game.sealed() <= game.played());
        }
    }
}

#[test]
fn a_link_that_is_shared_before_the_first_move_seats_the_friend() {
    let mut tab = open("?vs=link", &Memory::default());
    let friend = open(&tab.play.sharing.link(&tab.play.current, tab.site()), &Memory::default());
    assert_eq!((tab.title(), friend.title()), ("Your turn".into(), "Your friend's turn".into()));
    // Copying the result after a cancelled sheet sends no move.
    tab.type_in("1 1");
    tab.press("Send your move");
    tab.send(ShareAction::Finished(Shared::Result, ShareResult::Copied));
    assert_eq!(tab.buttons(), ["Send your move"]);
}

#[test]
fn what_has_not_been_sent_says_so_and_holds_the_answers_back() {
    let mut tab = open("?vs=link&heaps=3&rules=misere", &Memory::default());
    tab.type_in("3");
    tab.send(ReviewAction::Begin);
    assert_eq!((tab.buttons(), tab.feedback()), (vec!["Send your move".into()], String::new()));
    assert_has!(tab.panel().prompt.en(), "Send your move");
    tab.share("Send your move");
    tab.press("Next: a rematch");
    let tab = tab.reload();
    assert_eq!(tab.buttons(), ["Send the invitation"]);
    assert_eq!(tab.play.current.friends.get().games[0].description().1.en(), "Not sent yet");
}
