//! Whatever happens, in whatever order.

use crate::support::{Action, InEnglish, Rng, Tab, one_of, random_setup, rng};
use nim::board::{Cell, Step};
use nim::games::Kind;
use nim::nim_core::Level;
use nim::session::{Event, Game, GameChange, Input, Panel, explain};
use nim::setup::{Opponent, Seat, link};
use nim::shell::Address;
use nim::views::learn::LearnAction;
use nim::views::play::form::Change;
use nim::views::play::review::ReviewAction;
use nim::views::play::{Opening, PlayAction};
use rand::RngExt;

fn assert_legal(game: &Game) {
    for at in 0..game.listed() {
        assert_eq!(
            game.position_at(at).play(game.move_at(at)).as_ref(),
            Some(game.position_at(at + 1))
        );
    }
}

#[test]
fn no_sequence_of_events_makes_an_illegal_move_or_counts_a_game_twice_or_an_aided_one() {
    let rng = &mut rng(1);
    let mut counted = 0;
    for _ in 0..2000 {
        let setup = random_setup(rng);
        let mut game = Game::deal(setup.clone(), rng);
        let (mut moves, mut revisions, mut aided, mut results) = (vec![], vec![], false, 0);
        let meddling = one_of(&[0.0, 0.05, 0.4], rng);
        for _ in 0..120 {
            // Old moves and revisions stay in the pool, as stale timers and clicks would.
            moves.extend(Level::Easy.choose(game.position(), setup.rules, rng));
            revisions.extend(game.awaited_reply());
            let stale = rng.random_bool(0.3);
            let chosen = if stale { one_of(&moves, rng) } else { moves[moves.len() - 1] };
            let event = match revisions.last() {
                _ if rng.random_bool(meddling) => one_of(
                    &[Event::Undo, Event::Redo, Event::Hint, Event::Retry(rng.random_range(0..9))],
                    rng,
                ),
                Some(_) if rng.random_bool(0.5) => Event::Reply(
                    one_of(&revisions[revisions.len().saturating_sub(2)..], rng),
                    chosen,
                ),
                _ => Event::Play(chosen),
            };
            let (awaited, players_turn) = (game.awaited_reply(), game.awaits_player());
            let outcome = game.apply(event);
            if outcome != GameChange::Unchanged {
                match event {
                    Event::Play(_) => assert!(players_turn),
                    Event::Reply(revision, _) => assert_eq!(Some(revision), awaited),
                    Event::Undo | Event::Hint => aided |= setup.opponent == Opponent::Computer,
                    Event::Retry(_) => aided = true,
                    Event::Redo => {}
                }
            }
            if let GameChange::Decided(winner) = outcome {
                assert!(!aided && game.winner() == Some(winner));
                results += 1;
            }
            if let GameChange::Reopened(_) = outcome {
                assert_eq!((setup.opponent, results), (Opponent::Friend, 1));
                results -= 1;
            }
        }
        assert_legal(&game);
        assert!((0..=1).contains(&results));
        counted += results;
    }
    assert!(counted > 500, "{counted}");
}

fn any_action(tab: &Tab, rng: &mut Rng) -> Action {
    let cell = Cell { row: rng.random_range(0..7), index: rng.random_range(0..9) };
    let fragment = one_of(
        &[
            "",
            "",
            "#learn/misere",
            "#learn/find-a-winning-move",
            "#learn/first-or-second",
            "#solve/heaps=1-2",
            "#guide",
        ],
        rng,
    );
    let change = one_of(
        &[
            Change::Game(Kind::Mixed),
            Change::Game(Kind::Turtles),
            Change::Game(Kind::Subtraction),
            Change::RandomStart,
            Change::CustomStart,
            Change::TypedStart("1".into()),
            Change::TypedAmounts("9".into()),
            Change::Opponent(Opponent::Friend),
        ],
        rng,
    );
    let rare = [
        Input::Undo.into(),
        Input::Redo.into(),
        Input::Hint.into(),
        Input::ShowMove.into(),
        Input::Clear.into(),
        Input::Rest(cell).into(),
        Input::Jump(cell.index.into()).into(),
        Input::Step(Step::Down).into(),
        Input::RepeatMove.into(),
        Opening::NewGame.into(),
        ReviewAction::Begin.into(),
        ReviewAction::At(cell.row).into(),
        ReviewAction::TryAgain.into(),
        Opening::OtherSeat.into(),
        Change::Seat(Seat::Second).into(),
        change.into(),
        Opening::Harder(Level::Perfect).into(),
        Opening::NewStart(Level::Easy).into(),
        ReviewAction::RetrySlip.into(),
        Input::Explain.into(),
        Opening::ResumeLast.into(),
        LearnAction::Begin.into(),
        LearnAction::Next.into(),
        LearnAction::TryAgain.into(),
        LearnAction::Answer { won: true }.into(),
        LearnAction::Fetched(Ok(crate::support::LESSONS.into())).into(),
        Address {
            page: String::new(),
            query: tab.play.current.query.as_str().into(),
            fragment: fragment.into(),
            is_new_game: false,
        }
        .into(),
    ];
    match (rng.random_range(0..8), tab.session().awaited_reply()) {
        (0, _) => one_of(&rare, rng),
        (1..5, Some(revision)) if tab.view().is_learn() => LearnAction::Reply(revision).into(),
        (1..5, Some(revision)) => PlayAction::Reply(revision).into(),
        (1..5, None) => Input::Tap(cell).into(),
        _ => one_of(&tab.panel().buttons, rng).action,
    }
}

#[test]
fn no_sequence_of_actions_panics_or_leaves_a_game_that_cannot_be_drawn_and_resumed() {
    let rng = &mut rng(2);
    for _ in 0..100 {
        let mut tab = Tab::open(&link::write(&random_setup(rng)));
        for _ in 0..300 {
            tab.send(any_action(&tab, rng));
            let (screen, table) = (tab.panel(), tab.session());
            let rows = Panel::<Input>::of(table, true).rows.len();
            let text = [
                screen.title.en(),
                screen.status.en(),
                screen.prompt.en(),
                tab.feedback(),
                explain::table(table.game()).caption.en(),
                explain::verdict(table.game()).1.en(),
                explain::derivations(table.game()).en(),
            ];
            assert!(screen.buttons.len() <= screen.style.amounts.max(3));
            assert!(rows > 0 && !text.concat().is_empty());
            assert_legal(table.game());
            assert_eq!(tab.reload().play.current.saved(), tab.play.current.saved());
        }
    }
}
