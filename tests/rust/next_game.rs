//! What an ending says, and the game that it offers.

use crate::assert_has;
use crate::support::search::Search;
use crate::support::{InEnglish, Memory, Records, Tab, game_site, rng};
use nim::games;
use nim::nim_core::Level;
use nim::notation::Choice;
use nim::session::{ButtonKind, Input};
use nim::setup::{Seat, Start, link};
use nim::views::play::Opening;
use nim::views::play::form::Change;
use nim::views::play::result::Lesson;

fn lost(query: &str) -> Tab {
    let mut tab = Tab::open(&format!("?level=perfect&{query}"));
    tab.type_in("1 1");
    tab.let_computer_reply();
    assert_eq!(tab.title(), "Computer wins");
    tab
}

fn win(tab: &mut Tab) {
    tab.play_out(Level::Perfect, &mut rng(1));
    assert_eq!(tab.title(), "You win", "{}", tab.address());
}

#[test]
fn every_ending_has_one_main_button_and_it_is_next() {
    let played = |query: &str| {
        let mut tab = Tab::open(query);
        tab.type_in("1");
        tab
    };
    let all = |next| vec![next, "Review", "Challenge a friend"];
    for (tab, buttons) in [
        (played("?heaps=1"), all("Next: beat Perfect")),
        (played("?heaps=1&level=perfect"), all("Next: a new start")),
        (lost("heaps=1-2"), all("Next: the move that lost")),
        (lost("heaps=1-1"), all("Next: go second")),
        (lost("heaps=1-2&help=off"), vec!["Next game", "Challenge a friend"]),
        (lost("heaps=1-1#present"), all("Next game")),
        (played("?heaps=1&vs=friend"), vec!["Next: swap seats", "Review"]),
        (Tab::open("?heaps=1&moves=a1"), vec!["Next game", "Review"]),
    ] {
        let is_main = tab.panel().buttons.into_iter().map(|it| it.kind == ButtonKind::Main);
        assert!(is_main.enumerate().all(|(at, is_main)| is_main == (at == 0)));
        assert_eq!(tab.buttons(), buttons, "{}", tab.address());
        assert!(tab.panel().is_ending);
    }
}

#[test]
fn a_loss_tells_where_it_turned_and_leads_to_learn_unless_the_answers_are_hidden() {
    let learn = || Some(Lesson::Learn("#learn".into()));
    for (query, remark, lesson) in [
        ("heaps=1-2", "You were winning until move 1.", learn()),
        ("heaps=1-1", "From your seat, that start was lost.", learn()),
        ("heaps=1-2&help=off", "", None),
    ] {
        let result = lost(query).result().unwrap();
        assert_eq!((result.remark.en().as_str(), result.lesson), (remark, lesson));
        assert_eq!(result.score.en(), "This session: 0 won, 1 lost.");
    }
}

#[test]
fn after_any_loss_next_gives_a_game_that_can_be_won() {
    let mut losses = 0;
    for (seed, game) in (0..90).zip(["nim", "wythoff", "mixed"].iter().cycle()) {
        let rules = ["normal", "misere"][seed as usize % 2];
        let query = format!("?game={game}&rules={rules}&level=perfect");
        let mut tab = Tab::with(&query, &Memory::default(), None, seed);
        tab.play_out(Level::Easy, &mut rng(seed));
        if tab.title() == "Computer wins" {
            losses += 1;
            tab.press("Next");
            win(&mut tab);
        }
    }
    assert!(losses > 60);
}

#[test]
fn the_move_that_lost_is_named_and_played_again_without_counting() {
    let mut tab = lost("heaps=1-2");
    tab.press("Next");
    let advice = "Here, “Take 1 from heap 1” gave up the win. Find a better move.";
    assert_eq!([tab.panel().prompt.en(), tab.fact("Heaps")], [advice, "1, 2"]);
    assert_has!(tab.said(), advice);
    assert_eq!(tab.fact("This game counts"), "no, it is a retry");
}

#[test]
fn each_win_leads_to_a_new_start_that_the_search_can_win_and_up_the_levels() {
    let games = ["game=nim", "heaps=random", "game=subtraction", "take=2-3-7", "game=race"];
    for mut search in Search::both() {
        let rules = search.rules.key();
        for game in games.into_iter().chain(["game=wythoff", "game=turtles", "game=mixed"]) {
            let mut tab = Tab::open(&format!("?{game}&rules={rules}&level=easy"));
            if !search.wins(tab.play.game().position()) {
                tab.send(Change::Seat(Seat::Second));
            }
            for level in [Level::Medium, Level::Perfect, Level::Perfect, Level::Perfect] {
                win(&mut tab);
                let last = tab.play.game().clone();
                tab.press("Next");
                let (setup, start) = (tab.play.game().setup(), tab.play.game().position_at(0));
                assert_ne!(start, last.position_at(0), "{game}");
                assert_eq!(start.parts().len(), last.position_at(0).parts().len(), "{game}");
                assert_eq!((setup.level, setup.seat), (level, last.setup().seat), "{game}");
                assert_eq!(search.wins(start), setup.seat == Seat::First, "{game}");
                assert_eq!(setup.start == Start::Random, game == "heaps=random");
            }
        }
    }
}

#[test]
fn a_win_with_a_hint_earns_a_new_start_and_no_harder_level() {
    let mut tab = Tab::open("?level=easy");
    tab.send(Input::Hint);
    win(&mut tab);
    tab.press("Next: a new start");
    assert_eq!(tab.play.game().setup().level, Level::Easy);
}

#[test]
fn a_famous_game_keeps_its_start_up_to_perfect() {
    let site = game_site("21", "game=subtraction");
    let mut tab = Tab::on(site, "", &Memory::default(), Records::default(), 1);
    win(&mut tab);
    tab.press("Next: beat Perfect");
    assert_eq!(tab.fact("Heaps"), "21");
    win(&mut tab);
    tab.press("Next: a new start");
    assert_ne!(tab.fact("Heaps"), "21");
}

#[test]
fn a_challenge_is_the_very_start_seat_and_level_with_the_result_in_words() {
    let mut tab = Tab::open("?heaps=random&rules=misere&level=easy&seat=second&pieces=matches");
    tab.play_out(Level::Perfect, &mut rng(1));
    let text = tab.share("Challenge a friend");
    let (words, address) = text.split_once('\n').unwrap();
    let game = tab.play.game();
    let (heaps, moves) = (games::sizes(game.position_at(0)).en(), game.played());
    assert_eq!(
        words,
        format!(
            "I beat the computer on Easy at Nim {heaps}, in {moves} moves. Last match loses. Can you win too?"
        )
    );
    let sent = link::read(address);
    assert_eq!((sent.setup, sent.moves), (game.drawn_setup(), Vec::new()));
    assert_eq!(tab.said(), "Challenge copied. Paste it to a friend.");

    assert_has!(
        lost("heaps=1-2").share("Challenge"),
        "The computer on Perfect beat me at Nim 1, 2"
    );
    let mut helped = Tab::open("");
    helped.send(Input::Hint);
    win(&mut helped);
    assert_has!(helped.share("Challenge"), "I had some help.");
}

#[test]
fn a_class_keeps_its_start_and_its_earlier_games() {
    for (address, next) in [
        ("?heaps=3&take=1-2-3&level=easy#present", "Next: beat Medium"),
        ("?heaps=3&take=1-2-3&level=perfect#present", "Next game"),
        ("?heaps=3&take=1-2-3&level=perfect&help=off", "Next game"),
    ] {
        let mut tab = Tab::open(address);
        tab.type_in("3");
        tab.press(next);
        assert_eq!(tab.fact("Heaps"), "3");
        assert_eq!(tab.play.present.trails(tab.play.game())[0].name.en(), "You won");
    }
}

#[test]
fn someone_who_keeps_losing_is_offered_the_path() {
    let mut tab = Tab::open("?heaps=1-1");
    for lost in 1..=4 {
        tab.play_out(Level::Easy, &mut rng(1));
        let is_offered = tab.result().unwrap().lesson == Some(Lesson::Path(lost));
        assert_eq!(is_offered, lost >= 3);
        tab.send(Opening::NewGame);
    }
}

#[test]
fn so_is_someone_who_loses_each_retry_until_they_win_a_game() {
    let mut tab = Tab::open("?heaps=1-2&level=perfect");
    let lose = |tab: &mut Tab| {
        tab.type_in("1 1");
        tab.let_computer_reply();
        tab.result().unwrap().lesson
    };
    lose(&mut tab);
    [Input::Undo, Input::Redo].into_iter().for_each(|input| tab.send(input));
    tab.press("Next");
    assert_eq!(lose(&mut tab), Some(Lesson::Learn("#learn".into())));
    tab.press("Next");
    assert_eq!(lose(&mut tab), Some(Lesson::Path(3)));
    tab.send(Opening::NewGame);
    tab.play_out(Level::Perfect, &mut rng(1));
    tab.send(Opening::NewGame);
    assert_eq!(lose(&mut tab), Some(Lesson::Learn("#learn".into())));
}
