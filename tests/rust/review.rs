use crate::assert_has;
use crate::support::search::Search;
use crate::support::{InEnglish, Tab, rng};
use nim::games;
use nim::nim_core::Level;
use nim::notation::Choice;
use nim::views::play::{Opening, review};

#[test]
fn the_marks_and_the_deciding_move_agree_with_the_search() {
    let rng = &mut rng(1);
    for mut search in Search::both() {
        for start in [
            "heaps=3-4-5",
            "heaps=1-3-5-7",
            "take=1-3-4&heaps=5-6",
            "game=wythoff",
            "game=turtles",
            "parts=n2-w1x3-cHTH",
        ]
        .repeat(40)
        {
            let mut tab = Tab::open(&format!("?{start}&vs=friend&rules={}", search.rules.key()));
            tab.play_out(Level::Medium, rng);
            let game = tab.play.game().clone();
            tab.press("Review");
            let mut deciding = None;
            for (at, line) in tab.move_list().iter().enumerate() {
                let (had_win, handed_win) =
                    (search.wins(game.position_at(at)), search.wins(game.position_at(at + 1)));
                let mover = at % 2 + 1;
                assert_has!(
                    line.mark.en(),
                    format!("Player {} winning", if handed_win { 3 - mover } else { mover })
                );
                assert_eq!(line.gave_up_win, had_win && handed_win);
                if line.gave_up_win && tab.fact("Turn") != format!("Player {mover} wins") {
                    deciding = Some(at);
                }
            }
            assert_eq!(tab.play.reviewed(), Some(deciding.unwrap_or(0)));
            assert_eq!(tab.feedback().contains("never had a win"), deciding.is_none());
            let Some(position) = deciding.map(|at| game.position_at(at)) else { continue };
            for chosen in position.moves() {
                let listed = tab
                    .feedback()
                    .contains(&(games::move_text(position, chosen).order().en() + "."));
                assert_eq!(listed, !search.wins(&position.play(chosen).unwrap()));
            }
        }
    }
}

#[test]
fn a_retry_resumes_from_the_position_shown_and_leaves_the_result_alone() {
    let mut tab = Tab::open("?heaps=1-2&level=perfect");
    tab.type_in("1 1");
    tab.let_computer_reply();
    tab.press("Review");
    assert_eq!((tab.fact("Heaps"), tab.fact("Turn")), ("1, 2".into(), "Computer wins".into()));
    tab.type_in("2 1");
    assert_eq!(tab.fact("Heaps"), "1, 2");
    tab.press("Try again");
    tab.play_out(Level::Perfect, &mut rng(1));
    assert_eq!(
        [tab.fact("Turn"), tab.fact("This session"), tab.fact("Saved wins")],
        ["You win", "0 won, 1 lost", "0"]
    );
}

#[test]
fn a_loser_who_never_had_a_win_is_offered_the_other_seat() {
    let mut tab = Tab::open("?heaps=2-2&level=perfect");
    tab.play_out(Level::Perfect, &mut rng(1));
    tab.press("Review");
    assert_has!(tab.feedback(), "You never had a win.");
    assert_eq!(review::other_seat_offer(tab.play.game()).en(), "Play this start going second");
    tab.send(Opening::OtherSeat);
    tab.play_out(Level::Perfect, &mut rng(1));
    assert_eq!(tab.fact("This session"), "1 won, 1 lost");
}
