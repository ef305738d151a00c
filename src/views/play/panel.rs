//! What Play puts in the game panel.

use super::link_game::LinkGame;
use super::link_news::Hold;
use super::review::ReviewAction;
use super::share::ShareAction;
use super::{Opening, Play, PlayAction, next, share};
use crate::games::{Theory, one_pile};
use crate::notation::Choice;
use crate::session::{Button, ExplanationLevel, Game, Panel, Preview, Session};
use crate::setup::{Opponent, Seat};
use crate::shell::{Shared, View};
use crate::text::{Message, Value, msg};

pub fn of(play: &Play) -> Panel<PlayAction> {
    let (session, game) = (play.session(), play.game());
    let mut panel = Panel::of(session, is_grouped(play));
    if play.view() == View::Present {
        panel.keep_rule(session.game());
    }
    if game.played() == 0 && game.rulebook().theory() == Theory::Sizes {
        let (heaps, rules) = (game.position().parts().len(), Value::key(game.setup().rules.key()));
        panel.status = panel.status.map(|_| msg!(NimIntro { heaps }) + msg!(NimGoal { rules }));
    }
    if let Some(hold) = &play.current.hold {
        let buttons = hold_buttons(hold);
        return Panel { title: hold.title(), status: None, is_won: false, buttons, ..panel };
    }
    if let Some(review) = &play.review {
        let step = |step| ReviewAction::Step(step).into();
        let mut panel = review.describe(panel, game, play.explanation(), step);
        if game.setup().opponent == Opponent::Link {
            panel.buttons.push(Button::main(msg!(Close), ReviewAction::Close));
        } else {
            panel.buttons.push(Button::main(msg!(TryAgain), ReviewAction::TryAgain));
            panel.prompt = panel.prompt + msg!(ReviewLocked);
        }
        return panel;
    }
    if play.is_ending() {
        let challenge =
            Button::new(msg!(ChallengeAFriend), ShareAction::Share(Shared::SentChallenge));
        let offers = [review_button(game), share::can_challenge(game).then_some(challenge)];
        panel.buttons =
            [next::button(play)].into_iter().chain(offers.into_iter().flatten()).collect();
        panel.is_ending = true;
    } else if may_offer_last(play)
        && !has_amount_buttons(game)
        && play.kept.others().next().is_some()
    {
        let resume = Button::new(msg!(ResumeLast), Opening::ResumeLast);
        panel.buttons = vec![Button::take(session), resume];
    }
    if let Some(link_game) = &play.current.link_game {
        let is_busy = session.has_pick() || panel.is_advice;
        panel.prompt = link_prompt(link_game, game, is_busy).unwrap_or(panel.prompt);
        panel.buttons = link_buttons(link_game, session).unwrap_or(panel.buttons);
        if play.sharing.note.as_ref().is_some_and(|it| it.of == Shared::SentMove && it.is_unsure) {
            panel.buttons.push(Button::new(msg!(CopyMessage), ShareAction::Share(Shared::Move)));
        }
    }
    panel
}

pub fn can_group(game: &Game) -> bool {
    game.shows_answers() && ExplanationLevel::Groups.for_game(game) == ExplanationLevel::Groups
}

/// Whatever speaks of groups shows them.
fn is_grouped(play: &Play) -> bool {
    let is_explaining = play.session().has_hinted_theory() || play.review.is_some();
    let speaks_of_groups = is_explaining && play.explanation() == ExplanationLevel::Groups;
    (play.is_grouped || play.present.shows_answers || speaks_of_groups) && can_group(play.game())
}

/// What the line by the board follows, where there is to be one.
pub fn previewed(play: &Play) -> Option<Preview> {
    let is_wanted = play.game().shows_answers() && !play.is_explain_folded && !play.is_ending();
    is_wanted.then(|| play.session().preview())
}

/// An unfinished game is offered until the player moves in this one.
fn may_offer_last(play: &Play) -> bool {
    let game = play.game();
    game.winner().is_none() && game.listed() == game.played() && !game.has_a_persons_move()
}

fn has_amount_buttons(game: &Game) -> bool {
    !one_pile::quick_amounts(game.position()).is_empty()
}

/// Where the amounts fill the panel, the page's own unfinished game is offered under it.
pub fn offers_last_below(play: &Play) -> bool {
    may_offer_last(play)
        && has_amount_buttons(play.game())
        && play.kept.own(&play.current.query).is_some()
}

fn hold_buttons(hold: &Hold) -> Vec<Button<PlayAction>> {
    let seats = [(msg!(IAmFirst), Seat::First), (msg!(IAmSecond), Seat::Second)];
    let buttons = seats.map(|(label, seat)| Button::new(label, Opening::TakeSeat(seat)));
    if *hold == Hold::Cut { Vec::new() } else { buttons.into() }
}

fn review_button(game: &Game) -> Option<Button<PlayAction>> {
    let is_offered = game.winner().is_some() && game.shows_answers();
    is_offered.then(|| Button::new(msg!(Review), ReviewAction::Begin))
}

/// What to do, where the friend is yet to be told something.
fn link_prompt(link_game: &LinkGame, game: &Game, is_busy: bool) -> Option<Message> {
    match () {
        _ if game.sealed() < game.played() => Some(msg!(SendPrompt)),
        _ if link_game.is_shared || is_busy => None,
        _ if game.awaits_player() => Some(msg!(MoveThenSend)),
        _ => Some(msg!(InvitePrompt)),
    }
}

/// The buttons of a game by link, where they differ from those of any other game.
fn link_buttons(link_game: &LinkGame, session: &Session) -> Option<Vec<Button<PlayAction>>> {
    let (game, send) = (session.game(), ShareAction::Share(Shared::SentMove));
    let resend = Button::new(msg!(SendAgain), send.clone());
    let mut buttons = Vec::from_iter(review_button(game));
    match () {
        _ if game.sealed() < game.played() => buttons.push(Button::main(msg!(SendYourMove), send)),
        _ if game.winner().is_some() => {
            buttons.insert(0, Button::main(msg!(NextRematch), Opening::Rematch));
            buttons.extend((game.to_move() != game.setup().seat).then_some(resend));
        }
        _ if game.awaits_player() && link_game.disputed.is_none() => return None,
        _ if game.awaits_player() => buttons.push(Button::take(session)),
        _ if link_game.is_shared => buttons.push(resend),
        _ => buttons.push(Button::main(msg!(SendInvitation), send)),
    }
    if link_game.disputed.is_some() {
        buttons.truncate(2);
        buttons.push(Button::new(msg!(LetterAccept), Opening::AcceptLink));
    }
    Some(buttons)
}
