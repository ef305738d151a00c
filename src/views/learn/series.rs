//! A contest being played: game after game, until it is won.

use super::contest::{Contest, Run};
use super::exercise::Context;
use super::path::{self, Visit};
use super::places::{self, Step};
use super::step::PathStep;
use super::{Exercise, LearnAction, Progress};
use crate::board::Pieces;
use crate::games::{self, Random};
use crate::session::{
    Button, Cues, ExplanationLevel, Focus, Game, GameChange, Input, Panel, Review, Revision,
    ScrollTarget, Session, review, words,
};
use crate::setup::{Seat, Setup};
use crate::shell::{Shared, Site};
use crate::text::{Block, Message, msg, prose};

pub struct Series {
    contest: Contest,
    /// With the game on the board, once that has ended.
    run: Run,
    session: Session,
    /// Whether the player is yet to say who starts.
    is_choosing: bool,
    review: Option<Review>,
    /// Whether the lesson behind it is done. Whoever comes by a friend's challenge has not met the groups.
    is_taught: bool,
}

impl Series {
    pub fn new(contest: Contest, progress: &Progress, random: &mut Random) -> Self {
        let run = match progress.step(&name(contest)) {
            Some(Step::Contest(run)) if run.wins < contest.wins_needed() => run,
            _ => Run::default(),
        };
        let is_taught = contest.lesson().is_some_and(|it| progress.is_done(PathStep::Lesson(it)));
        Self::at(contest, run, is_taught, contest.deal(run, None, random))
    }

    fn at(contest: Contest, run: Run, is_taught: bool, game: Game) -> Self {
        let is_choosing = contest.is_rung() && game.played() == 0;
        let seat = if is_choosing { Seat::First } else { game.setup().seat };
        let setup = Setup { seat, habit: contest.habit(), ..game.setup().clone() };
        let mut session = Session::for_practice(game.restyled(setup));
        if is_choosing {
            session.lock(msg!(LadderAskSeat));
        }
        Self { contest, run, session, is_choosing, review: None, is_taught }
    }

    fn game(&self) -> &Game {
        self.session.game()
    }

    fn explanation(&self) -> ExplanationLevel {
        path::explanation_at(PathStep::Contest(self.contest))
    }

    fn play_again(&mut self, random: &mut Random, cues: &mut Cues) {
        let game = self.contest.deal(self.run, Some(self.game().position_at(0)), random);
        *self = Self::at(self.contest, self.run, self.is_taught, game);
        let situation = match self.is_choosing {
            true => self.start() + msg!(LadderAskSeat),
            false => words::situation(self.game()),
        };
        cues.say(prose::spoken(&[self.task()]) + situation);
        cues.focus(Focus::Task);
    }

    fn start(&self) -> Message {
        games::spoken(self.game().position(), Pieces::Stones) + words::rule(self.game())
    }

    fn choose(&mut self, goes_first: bool, random: &mut Random, cues: &mut Cues) {
        let seat = if goes_first { Seat::First } else { Seat::Second };
        let game = Game::deal(Setup { seat, ..self.game().setup().clone() }, random);
        (self.session, self.is_choosing) = (Session::for_practice(game), false);
        if goes_first {
            cues.say(words::situation(self.game()));
        }
        cues.focus(Focus::Control);
    }

    fn handle(&mut self, input: Input, context: Context) {
        let (services, cues) = (&mut *context.services, &mut *context.cues);
        if let (Input::Type(text), true) = (&input, self.is_choosing)
            && let Some(goes_first) = services.vocabulary.answer(text)
        {
            return self.choose(goes_first, &mut services.random, cues);
        }
        let session = self.review.as_mut().map_or(&mut self.session, |review| &mut review.session);
        let change = session.handle(input, &services.vocabulary, cues);
        self.judge(change, context);
    }

    fn judge(&mut self, change: GameChange, Context { progress, services, cues, id }: Context) {
        if change == GameChange::Unchanged || self.game().winner().is_none() {
            return;
        }
        self.run = self.run.after(self.game().is_won_by_a_person());
        if self.is_finished() {
            progress.finish(PathStep::Contest(self.contest), id, services);
        }
        let (game, outcome) = (self.game(), self.contest.outcome(self.game(), self.run));
        cues.say(words::exchange(game) + words::situation(game) + prose::spoken(&outcome));
        cues.reveal(ScrollTarget::Feedback);
    }

    fn review_at(&mut self, index: usize, cues: &mut Cues) {
        self.review = Review::at(self.game(), index);
        if let Some(review) = &self.review {
            cues.say(review.spoken(self.game(), self.explanation()));
            cues.reveal(ScrollTarget::Feedback);
        }
    }

    /// Against a habit, its first slip. Otherwise the move that decided the game.
    fn key_move(&self) -> usize {
        let game = self.game();
        let slip = match self.contest.habit() {
            Some(_) => (0..game.played()).find(|&index| review::gave_up_win(game, index)),
            None => review::deciding_move(game),
        };
        slip.unwrap_or(0)
    }

    /// Those of a game that has ended. Once the contest is won, the path adds the main one.
    fn last_buttons(&self) -> Vec<Button<LearnAction>> {
        let review = Button::new(msg!(Review), LearnAction::Review);
        let challenge = LearnAction::Share(Shared::SentChallenge);
        match self.game().is_won_by_a_person() {
            true if self.contest.is_rung() => Vec::new(),
            true if self.is_finished() => {
                vec![review, Button::new(msg!(ChallengeAFriend), challenge)]
            }
            true => vec![Button::main(msg!(NextGame), LearnAction::Next), review],
            false => {
                let again = Button::main(msg!(TryAgain), LearnAction::Next);
                [again, review].into_iter().chain(self.help()).collect()
            }
        }
    }

    fn help(&self) -> Option<Button<LearnAction>> {
        if self.contest.offers_clue_after(self.run) {
            return Some(Button::new(msg!(AskClue), LearnAction::Clue));
        }
        let step = PathStep::Lesson(self.contest.lesson_after(self.run)?);
        let visit = Visit { step, from: Some(PathStep::Contest(self.contest)) };
        Some(Button::new(msg!(LadderLesson), LearnAction::Visit(visit.route())))
    }
}

/// What its place is stored under.
fn name(contest: Contest) -> String {
    match contest {
        Contest::Rung(rung) => places::rung_name(rung.number),
        _ => contest.route().rest,
    }
}

impl Exercise for Series {
    fn heading(&self) -> Message {
        self.contest.title()
    }

    fn task(&self) -> Block {
        self.contest.task(self.run, self.is_taught)
    }

    fn session(&self) -> &Session {
        &self.session
    }

    fn panel(&self) -> Panel<LearnAction> {
        let (game, usual) = (self.game(), Panel::of(&self.session, false));
        let seat = |label, won| Button::new(label, LearnAction::Answer { won });
        match &self.review {
            Some(review) => {
                let board =
                    Panel::of(&review.session, self.explanation() == ExplanationLevel::Groups);
                let mut panel = review.describe(board, game, self.explanation(), LearnAction::Step);
                panel.buttons.push(Button::main(msg!(Close), LearnAction::CloseReview));
                panel
            }
            None if self.is_choosing => Panel {
                title: msg!(DrillFirstOrSecond),
                status: Some(self.start()),
                buttons: vec![seat(msg!(SeatFirst), true), seat(msg!(SeatSecond), false)],
                typing_example: msg!(DrillTypingExample),
                ..usual
            },
            None if game.winner().is_some() => Panel {
                is_ending: true,
                feedback: self.contest.outcome(game, self.run),
                buttons: self.last_buttons(),
                ..usual
            },
            None => usual,
        }
    }

    fn update(&mut self, action: LearnAction, context: Context) {
        let (random, cues) = (&mut context.services.random, &mut *context.cues);
        let is_over = self.game().winner().is_some() && !self.is_finished();
        match (action, &self.review) {
            (LearnAction::Input(input), _) => self.handle(input, context),
            (LearnAction::Reply(revision), _) => {
                let change = self.session.reply(revision, cues);
                self.judge(change, context);
            }
            (LearnAction::Answer { won }, _) if self.is_choosing => self.choose(won, random, cues),
            (LearnAction::Next, _) if is_over => self.play_again(random, cues),
            (LearnAction::Clue, _) if is_over => {
                self.run.has_clue = true;
                self.play_again(random, cues);
            }
            (LearnAction::Review, _) => self.review_at(self.key_move(), cues),
            (LearnAction::Step(step), Some(review)) => self.review_at(review.step(step), cues),
            (LearnAction::CloseReview, _) => {
                self.review = None;
                cues.focus(Focus::Result);
            }
            _ => {}
        }
    }

    fn is_finished(&self) -> bool {
        self.run.wins >= self.contest.wins_needed() && self.review.is_none()
    }

    fn step(&self) -> Option<(String, Step)> {
        Some((name(self.contest), Step::Contest(self.run)))
    }

    fn resume(&mut self, game: Game) {
        *self = Self::at(self.contest, self.run, self.is_taught, game);
    }

    fn plan_reply(&mut self, random: &mut Random) -> Option<Revision> {
        self.session.plan_reply(random)
    }

    fn shared(&self, site: &Site) -> Option<Message> {
        Some(self.contest.challenge(self.game(), site))
    }
}
