//! The machine's link, its form, and games played by hand.

use crate::assert_has;
use crate::support::{InEnglish, Tab, mangle, one_of, rng};
use nim::notation::Choice;
use nim::setup::Seat;
use nim::shell::View;
use nim::views::machine::{Change, CupView, Field, MachineAction, Settings, Trainer, words};
use rand::RngExt;

fn open(query: &str) -> Tab {
    Tab::on_page(View::Machine, query)
}

/// Lets the training and the machine's pause end.
fn settle(tab: &mut Tab) {
    while tab.machine.run.is_behind() {
        tab.send(MachineAction::Tick);
    }
    tab.send(MachineAction::Reply);
}

fn take(tab: &mut Tab, amount: u8) {
    tab.send(MachineAction::Take(amount));
    settle(tab);
}

#[test]
fn a_game_by_hand_shows_each_bead_drawn_and_then_what_became_of_it() {
    let mut tab = open("?heaps=4&take=1-3&seat=second&seed=1");
    tab.send(MachineAction::Play);
    assert_eq!(tab.said(), "Matches left: 4. Your turn.");
    tab.send(MachineAction::Train(1));
    assert_has!(tab.machine.games_refusal.why.en(), "Finish this game first");
    tab.send(MachineAction::Take(3));
    assert!(tab.asked("Wait") && CupView::all(&tab.machine.run)[3].is_in_use);
    tab.send(MachineAction::Take(1));
    assert_eq!(words::status(&tab.machine.run).en(), "You took 3. It draws a bead from cup 1…");
    settle(&mut tab);
    assert_eq!(
        tab.said(),
        "You took 3. From cup 1 it drew a bead that takes 1. The machine won game 1. The colour drawn from cup 1 gains 3 beads."
    );
    let cup = &CupView::all(&tab.machine.run)[3];
    assert_eq!((cup.drawn, &*cup.name().en()), (Some(0), "Cup 1: 5 beads for taking 1"));

    let mut tab = open("?heaps=2&take=1&beads=1&lose=5");
    tab.send(MachineAction::Play);
    settle(&mut tab);
    take(&mut tab, 1);
    assert_has!(
        tab.said(),
        "lost game 1. The colour drawn from cup 2 loses up to 5 beads. Cup 2 ran empty"
    );
}

#[test]
fn whatever_is_done_a_reload_gives_the_same_machine() {
    let rng = &mut rng(1);
    for query in
        ["", "?heaps=11&take=2-3-5&rules=misere&seat=second&vs=itself", "?help=off&vs=random"]
    {
        let mut tab = open(query);
        for _ in 0..400 {
            let actions = [
                MachineAction::Play,
                MachineAction::Play,
                MachineAction::GiveUp,
                MachineAction::Train(rng.random_range(0..4)),
            ];
            match rng.random_bool(0.8) && tab.machine.run.is_playing() {
                true => tab.send(MachineAction::Take(rng.random_range(0..6))),
                false => tab.send(one_of(&actions, rng)),
            }
            let mut again = tab.reload();
            [&mut tab, &mut again].into_iter().for_each(settle);
            let [own, other] = [&tab, &again].map(|it| {
                let run = &it.machine.run;
                let left = run.round.as_ref().filter(|_| run.is_playing()).map(|it| it.left);
                (
                    run.cups.clone(),
                    run.results.clone(),
                    left,
                    it.machine.notice().en(),
                    it.frame().help,
                )
            });
            assert_eq!(own, other, "{}", tab.address());
        }
        assert!(tab.machine.run.script.by_hand.len() > 10);
    }
}

#[test]
fn a_long_training_shows_its_progress_and_stops_at_the_limit() {
    let mut tab = open("?seed=3");
    tab.send_at_once(MachineAction::TrainTyped("9,990".into()));
    assert_eq!(words::status(&tab.machine.run).en(), "Training: 250 of 9990 games.");
    assert_has!(tab.address(), "&games=9990");
    tab.send_at_once(MachineAction::Train(100));
    assert_has!(
        tab.machine.games_refusal.why.en(),
        "at most 10000 games, so there is room for 10 more"
    );
    tab.send_at_once(MachineAction::Train(10));
    settle(&mut tab);
    assert_eq!(tab.said(), "Games so far: 10000. It won 10 of its last 10 games.");
    let mut again = tab.reload();
    settle(&mut again);
    assert_eq!(again.machine.run.cups, tab.machine.run.cups);
}

#[test]
fn a_fault_in_the_link_is_named_and_the_rest_applies() {
    for (query, notice, games) in [
        ("heaps=32", "“heaps”: “32” is over the limit of 31. Using 8.", 5),
        ("heaps=3-4", "Give one number", 5),
        ("take=1to6", "6 amounts", 5),
        ("take=9", "“take”", 5),
        ("beads=0", "at least 1 bead", 5),
        ("win=1&win=2", "“win”", 5),
        ("vs=computer", "perfect, random or itself", 5),
        ("game=wythoff", "“game” was left out", 5),
        ("games=10001", "over the limit of 10000. Using 0.", 0),
        ("played=6x1", "game 1 cannot be replayed", 5),
        ("played=0x3", "game 1 cannot be replayed", 5),
        ("heaps=2&take=1&played=0x1-2-5x1", "game 2 cannot be replayed", 6),
    ] {
        let machine = open(&format!("?{query}&games=5")).machine;
        assert_has!(machine.notice().en(), notice);
        assert_eq!(machine.run.results.len(), games, "{query}");
    }
}

#[test]
fn a_change_starts_again_with_a_way_back_and_a_refused_one_loses_nothing() {
    let mut tab = open("?seed=1&games=20");
    let typed = |field, text: &str| MachineAction::Change(Change::Typed(field, text.into()));
    for (field, text) in
        [(Field::Pile, "8.5"), (Field::Amounts, "1-3"), (Field::Win, "-1"), (Field::Beads, "")]
    {
        tab.send(typed(field, text));
        assert!(tab.machine.refusal.why.is_some());
        assert_eq!(
            (&*tab.machine.field(field).text.en(), tab.machine.run.results.len()),
            (text, 20)
        );
    }
    tab.send(typed(Field::Lose, " −1"));
    assert_eq!((tab.machine.refusal.why.is_some(), tab.machine.run.results.len()), (false, 20));
    tab.send(typed(Field::Pile, "Twelve"));
    assert!(tab.asked("AddHistoryEntry") && tab.machine.run.results.is_empty());
    assert_has!(tab.said(), "can never beat Perfect");
    for action in [typed(Field::Amounts, "1 to 3"), typed(Field::Win, "+4")] {
        tab.send(action);
    }
    tab.send(MachineAction::Change(Change::Seat(Seat::Second)));
    tab.send(MachineAction::Change(Change::Trainer(Trainer::Random)));
    let (amounts, seat, trainer) = (vec![1, 2, 3], Seat::Second, Trainer::Random);
    let wanted = Settings { pile: 12, amounts, win: 4, seat, trainer, ..Settings::default() };
    assert_eq!(*tab.reload().machine.run.settings(), wanted);
}

#[test]
fn the_cups_are_told_only_on_request_and_never_to_pupils() {
    for (query, told) in [("?games=100", "Cups 6 and 3."), ("?games=100&help=off", "")] {
        let mut tab = open(query);
        assert_eq!(tab.machine.question, Default::default());
        tab.send(MachineAction::Tell);
        assert_eq!(tab.machine.question.reply.en().split(" From").next(), Some(told));
    }
}

#[test]
fn no_link_or_typing_panics() {
    let rng = &mut rng(2);
    let link = "?heaps=9&take=1-2-4&beads=1&win=0&lose=9&seed=5&games=7&played=0x1x1x1x1-7x2";
    for _ in 0..1_500 {
        let mut tab = open(&mangle(link, rng));
        tab.send(MachineAction::Change(Change::Typed(one_of(Field::ALL, rng), mangle("3", rng))));
        tab.send(MachineAction::TrainTyped(mangle("2", rng)));
        assert!(!CupView::all(&tab.machine.run).is_empty());
    }
}
