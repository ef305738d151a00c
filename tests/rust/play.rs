use crate::assert_has;
use crate::support::{Action, InEnglish, Memory, Records, Tab, random_setup, rng};
use nim::games::{self, Kind};
use nim::nim_core::{Level, Rules};
use nim::session::{Cues, Focus, Input, ScrollTarget, explain};
use nim::setup::{Help, Opponent, Seat, Setup, link};
use nim::shell::{Address, Shared, Site, View};
use nim::storage::Storage;
use nim::views::play::PlayAction;
use nim::views::play::form::Change;
use nim::views::play::review::ReviewAction;

#[test]
fn one_message_gives_the_move_the_reply_the_heaps_and_the_turn() {
    let mut tab = Tab::open("?heaps=3-4-5&level=perfect");
    tab.type_in("3 5");
    assert_eq!(tab.said(), "");
    tab.let_computer_reply();
    assert_eq!(
        tab.said(),
        "You took 5 from heap 3. Computer took 1 from heap 2. Heaps 3, 3, 0. Your turn."
    );
}

#[test]
fn an_arrow_key_only_moves_the_focus_and_a_move_saves_the_game_and_awaits_the_reply() {
    let mut tab = Tab::open("");
    tab.store(&Records::default());
    tab.send(Input::for_key("ArrowDown", "").unwrap());
    assert_eq!(tab.cues, Cues { focus: Some(Focus::Board), ..Cues::default() });
    assert!(tab.commands.is_empty() && tab.records.game.is_empty());
    tab.type_in("1 1");
    assert_eq!(tab.cues, Cues { scroll: Some(ScrollTarget::Board), ..Cues::default() });
    assert!(tab.asked("Wait") && tab.commands.len() == 1, "{:?}", tab.commands);
    assert_has!(tab.records.game, "moves=a1");
}

#[test]
fn undo_takes_back_the_move_and_its_reply_and_redo_replays_both() {
    let mut tab = Tab::open("?seat=second");
    tab.let_computer_reply();
    assert!(!tab.session().allows(&Input::Undo));
    let before = tab.fact("Heaps");
    tab.play(tab.session().game().position().moves()[0]);
    tab.let_computer_reply();
    let after = tab.fact("Heaps");
    tab.send(Input::Undo);
    assert_eq!((tab.fact("Heaps"), tab.fact("Turn")), (before, "Your turn".into()));
    let mut tab = tab.reload();
    tab.send(Input::Redo);
    assert_eq!(
        (tab.fact("Heaps"), tab.fact("This game counts")),
        (after, "no, Undo was used".into())
    );
}

#[test]
fn between_friends_undo_takes_back_one_move_and_the_final_result_counts() {
    let mut tab = Tab::open("?heaps=2&vs=friend");
    for text in ["1", "undo", "hint", "1", "1"] {
        tab.type_in(text);
    }
    assert_eq!(tab.fact("This session"), "Player 1: 0, Player 2: 1");
    for text in ["undo", "undo", "2"] {
        tab.type_in(text);
    }
    assert_eq!(tab.reload().fact("This session"), "Player 1: 1, Player 2: 0");
    assert_eq!(tab.storage.get("nim.wins"), Ok(None));
}

#[test]
fn tallies_are_kept_for_each_game_rule_set_and_level() {
    let mut tab = Tab::open("?heaps=1");
    tab.type_in("1");
    tab.send(Change::Rules(Rules::Misere));
    tab.type_in("1");
    assert_eq!(
        (tab.fact("This session"), tab.fact("Saved wins")),
        ("0 won, 1 lost".into(), "0 (1 in all)".into())
    );
    assert_eq!(tab.play.scores.all_saved().en(), "Nim, normal, Medium: 1");
}

#[test]
fn going_second_keeps_the_drawn_heaps_and_remembers_a_hint() {
    let mut tab = Tab::open("?heaps=random");
    let heaps = tab.fact("Heaps");
    tab.send(Input::Hint);
    tab.send(Change::Seat(Seat::Second));
    let tab = tab.reload();
    assert_eq!(
        [tab.fact("Heaps"), tab.fact("Turn"), tab.fact("This game counts")],
        [&heaps, "Computer's turn", "no, a hint was used"]
    );
}

#[test]
fn a_hint_comes_in_three_steps() {
    let mut tab = Tab::open("?heaps=2-5-12");
    for step in [
        "You can win. The 8s, 2s and 1s columns have an odd number of ones.",
        "Look at heap 3.",
        "Winning move: take 5 from heap 3.",
    ] {
        tab.send(Input::Hint);
        assert_eq!((tab.said(), tab.is_grouped()), (step, false));
    }
    assert_eq!((tab.take_label(), tab.fact("Move")), ("Take 5 from heap 3".into(), "1".into()));
}

#[test]
fn the_first_two_hints_and_explain_never_name_a_move_and_the_third_wins() {
    let rng = &mut rng(1);
    for _ in 0..1000 {
        let mut tab = Tab::open(&(link::write(&Setup { help: Help::On, ..random_setup(rng) })));
        tab.send(Change::Opponent(Opponent::Friend));
        let (position, rules) =
            (tab.session().game().position().clone(), tab.play.game().setup().rules);
        let mut told = explain::verdict(tab.play.game()).1.en().to_lowercase();
        for _ in 0..2 {
            tab.send(Input::Hint);
            assert_eq!(
                ["no winning move", "Play on"].iter().any(|it| tab.said().contains(it)),
                !position.is_won(rules)
            );
            told += &tab.said().to_lowercase();
        }
        assert!(
            position
                .moves()
                .iter()
                .all(|&m| !told
                    .contains(&games::move_text(&position, m).order().en().to_lowercase())),
            "{told}"
        );
        tab.send(Input::Hint);
        tab.send(Input::Take);
        assert_eq!(tab.session().game().played(), usize::from(position.is_won(rules)));
        assert!(!tab.session().game().position().is_won(rules));
    }
}

#[test]
fn explain_in_a_mixed_misere_game_gives_each_value_and_which_parts_reverse() {
    let tab = Tab::open("?parts=n1-s7x1x3x4-w2x4-cHTHH&rules=misere");
    let terms = explain::table(tab.play.game()).terms;
    let rows: Vec<_> =
        terms.iter().map(|it| format!("{} {}", it.value, it.reverses.en())).collect();
    assert_eq!(rows, ["1 yes", "0 yes", "3 no", "6 no"]);
    assert_has!(
        explain::derivations(tab.play.game())[1].en(),
        "From 7, a move leads to 6 (value 2), 4 (value 2) or 3 (value 1). The least value missing, or mex, is 0."
    );
}

#[test]
fn a_bad_custom_start_is_named_and_the_game_goes_on() {
    let mut tab = Tab::open("?vs=friend");
    tab.type_in("1 1");
    tab.send(Change::TypedStart("3, 40".into()));
    assert_has!(
        tab.play.form.refusal.why.en(),
        "“40” is over the limit of 31. The game is unchanged."
    );
    assert_eq!(tab.fact("Heaps"), "2, 4, 5");
}

#[test]
fn changing_the_game_gives_its_default_start_and_rewrites_the_address() {
    let mut tab = Tab::open("?heaps=9&rules=misere&moves=a1");
    tab.send(Change::Game(Kind::Subtraction));
    assert_eq!(tab.play.game().setup().kind, Kind::Subtraction);
    assert_eq!(tab.address(), "?game=subtraction&rules=misere");
}

#[test]
fn copy_result_names_the_outcome_the_setup_the_tally_and_the_start_that_was_drawn() {
    let site = Site { page: "page".into(), ..Site::default() };
    let mut tab =
        Tab::on(site, "?heaps=random&level=easy", &Memory::default(), Records::default(), 1);
    let heaps = tab.fact("Heaps");
    tab.play_out(Level::Perfect, &mut rng(1));
    let text = tab.copy(Shared::Result);
    assert!(text.starts_with("I won in "));
    assert_has!(
        text,
        format!(
            "Nim: {heaps}. Last stone wins, against Easy, going first.\nThis session: 1 won, 0 lost.\npage?heaps={}&",
            heaps.replace(", ", "-")
        )
    );
    assert_has!(tab.copy(Shared::Link), "page?heaps=random&");
}

#[test]
fn help_off_gives_nothing_away_by_any_road() {
    let mut tab = Tab::open("?help=off&level=perfect#learn");
    assert_eq!(tab.view(), View::Play);
    tab.send(PlayAction::Group(true));
    tab.send(Change::Game(Kind::Nim));
    tab.send(Input::ShowMove);
    tab.type_in("hint");
    assert_eq!(
        (tab.problem().as_str(), tab.take_label().as_str()),
        ("There are no hints here.", "Take")
    );
    assert!(!tab.has_help() && !tab.is_grouped());
    tab.play_out(Level::Easy, &mut rng(1));
    tab.send(ReviewAction::Begin);
    let lines = tab.move_list();
    assert!(
        tab.feedback().is_empty()
            && lines.len() > 2
            && lines.iter().all(|line| line.mark.is_none() && !line.gave_up_win)
    );
    assert!(tab.play.sharing.link(&tab.play.current, &Site::default()).ends_with("&help=off"));
}

#[test]
fn going_back_to_another_spelling_of_the_same_setup_keeps_the_game() {
    let mut tab = Tab::open("");
    tab.type_in("1 1");
    tab.send(Address { query: "?heaps=3,4,5&level=medium".into(), ..Address::default() });
    assert_eq!(tab.fact("Heaps"), "2, 4, 5");
}

#[test]
fn a_link_on_the_page_starts_afresh_and_keeps_the_session() {
    let mut tab = Tab::open("?heaps=1");
    tab.type_in("1");
    tab.go("#guide");
    tab.send(Action::OpenGame("?heaps=1".into()));
    assert_eq!(
        [tab.address(), tab.fact("Turn"), tab.fact("This session")],
        ["?heaps=1", "Your turn", "1 won, 0 lost"]
    );
}

#[test]
fn custom_after_random_fixes_the_start_that_was_drawn() {
    let mut tab = Tab::open("?heaps=random");
    let heaps = tab.fact("Heaps");
    tab.send(Change::CustomStart);
    assert!(tab.play.form.controls(tab.play.game()).start.options.last().unwrap().selected);
    assert_eq!(tab.address(), format!("?heaps={}", heaps.replace(", ", "-")));
}

#[test]
fn custom_is_forgotten_at_another_address() {
    let mut tab = Tab::open("");
    let is_custom =
        |tab: &Tab| tab.play.form.controls(tab.play.game()).start.options.pop().unwrap().selected;
    tab.send(Change::CustomStart);
    tab.send(Change::Level(Level::Easy));
    assert!(is_custom(&tab));
    tab.send(Action::OpenGame("?rules=misere".into()));
    assert!(!is_custom(&tab));
}

#[test]
fn a_mixed_games_legend_has_the_coins_and_then_the_stones() {
    let legend = Tab::open("?game=mixed").panel().legend;
    let classes: Vec<_> = legend.iter().map(|entry| entry.0.trim_start_matches("key-")).collect();
    assert_eq!(classes, ["heads", "tails", "picked", "own", "theirs", "last"]);
}

#[test]
fn back_from_a_link_on_the_page_finds_the_game_as_it_was_left() {
    let mut tab = Tab::open("?vs=friend");
    tab.type_in("1 1");
    tab.go("#guide");
    tab.send(Action::OpenGame("?heaps=9".into()));
    for (query, fragment, heaps) in [("?vs=friend", "#guide", "2, 4, 5"), ("?heaps=9", "", "9")] {
        tab.send(Address {
            page: String::new(),
            query: query.into(),
            fragment: fragment.into(),
            is_new_game: false,
        });
        assert_eq!([tab.address(), tab.fact("Heaps")], [&format!("{query}{fragment}"), heaps]);
    }
}
