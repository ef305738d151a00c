//! The ladder: ever larger games against Perfect, with no help.

use super::exercise::Context;
use super::places::{LADDER, LadderPlace, Place, Step};
use super::{Exercise, LearnAction, Progress};
use crate::board::Pieces;
use crate::games::{self, Kind, Random, Size, toss};
use crate::nim_core::{Level, Position, Rules};
use crate::progress::ladder::{self, RUNG_COUNT};
use crate::session::{
    Button, Cues, Focus, Game, GameChange, Input, Panel, Revision, ScrollTarget, Session, words,
};
use crate::setup::{Seat, Setup, Start};
use crate::shell::{Menu, MenuOption, Route, Services};
use crate::text::{Block, Message, msg, prose, sentence};

const LOSSES_BEFORE_A_LESSON: u32 = 2;

pub struct Rung {
    /// Its number, which its wins are stored under.
    key: &'static str,
    pub size: Size,
    pub rules: Rules,
    /// The slug of the lesson that teaches it.
    pub lesson: &'static str,
}

const fn rung(key: &'static str, size: Size, rules: Rules, lesson: &'static str) -> Rung {
    Rung { key, size, rules, lesson }
}

pub const RUNGS: [Rung; RUNG_COUNT] = [
    rung("1", Size::new(1, 3, 7), Rules::Normal, "one-heap"),
    rung("2", Size::new(2, 1, 4), Rules::Normal, "equal-heaps"),
    rung("3", Size::new(2, 3, 7), Rules::Normal, "unequal-heaps"),
    rung("4", Size::new(3, 1, 4), Rules::Normal, "one-two-three"),
    rung("5", Size::new(3, 1, 6), Rules::Normal, "pairing-groups"),
    rung("6", Size::new(3, 2, 7), Rules::Normal, "binary"),
    rung("7", Size::new(4, 1, 7), Rules::Normal, "finding-the-move"),
    rung("8", Size::new(4, 1, 7), Rules::Misere, "misere"),
    rung("9", Size::new(4, 3, 11), Rules::Normal, "finding-the-move"),
    rung("10", Size::new(4, 3, 15), Rules::Misere, "misere"),
    rung("11", Size::new(5, 4, 15), Rules::Normal, "finding-the-move"),
    rung("12", Size::new(5, 5, 20), Rules::Misere, "misere"),
];

/// The index of the highest rung that may be tried.
fn highest(progress: &Progress) -> usize {
    ladder::best(progress.ladder.get()).min(RUNGS.len() - 1)
}

/// Whether the ladder was left at its offer of the lesson with this slug.
pub fn offers(slug: &str, progress: &Progress) -> bool {
    let Some(Step::Ladder(LadderPlace { rung, losses })) = progress.step(LADDER) else {
        return false;
    };
    losses >= LOSSES_BEFORE_A_LESSON && RUNGS.get(rung).is_some_and(|rung| rung.lesson == slug)
}

pub struct Ladder {
    index: usize,
    /// In a row, on this rung.
    losses: u32,
    /// Whether the player is yet to say who starts.
    is_choosing: bool,
    session: Session,
}

impl Ladder {
    /// At the highest rung, unless the player is in the middle of a lower one.
    pub fn new(progress: &Progress, random: &mut Random) -> Self {
        let has_moves = progress.place(LADDER).is_some_and(Place::has_moves);
        match progress.step(LADDER) {
            Some(Step::Ladder(LadderPlace { rung, losses }))
                if rung <= highest(progress) && (has_moves || losses > 0) =>
            {
                Self::at(rung, losses, None, random)
            }
            _ => {
                let mut ladder = Self::at(highest(progress), 0, None, random);
                ladder.take_up_parked(progress, random);
                ladder
            }
        }
    }

    /// The name that its game is kept under while another rung is played.
    fn parking(&self) -> String {
        format!("{LADDER}/{}", RUNGS[self.index].key)
    }

    fn take_up_parked(&mut self, progress: &Progress, random: &mut Random) {
        if let Some(place) = progress.place(&self.parking()) {
            self.take_up(place, random);
        }
    }

    fn at(index: usize, losses: u32, last: Option<&Position>, random: &mut Random) -> Self {
        let Rung { size, rules, .. } = RUNGS[index];
        let won = toss(random) || size.heaps == 1;
        let start = size.deal(random, |it| it.is_won(rules) == won && last != Some(it));
        let setup = Setup {
            start: Start::Fixed(start.clone()),
            rules,
            level: Level::Perfect,
            ..Setup::of(Kind::Nim)
        };
        Self { index, losses, is_choosing: true, session: choosing(setup, start) }
    }

    fn go_to(&mut self, index: usize, Context { progress, services, cues, id }: Context) {
        let game = self.session.game();
        if let Some((_, step)) = self.step().filter(|_| self.is_unfinished() && game.played() > 0) {
            let place = Place { step, game: Some(game.link(game.played())), id };
            progress.set_place(&self.parking(), Some(place), services);
        }
        let random = &mut services.random;
        let losses = if index == self.index { self.losses } else { 0 };
        *self = Self::at(index, losses, Some(self.session.game().position_at(0)), random);
        self.take_up_parked(progress, random);
        let Panel { ending, status, prompt, .. } = self.panel();
        cues.say(
            sentence(self.rung_name()) + sentence(ending) + status.unwrap_or_default() + prompt,
        );
    }

    fn choose(&mut self, goes_first: bool, random: &mut Random, cues: &mut Cues) {
        let seat = if goes_first { Seat::First } else { Seat::Second };
        let game = Game::deal(Setup { seat, ..self.session.game().setup().clone() }, random);
        (self.session, self.is_choosing) = (Session::for_practice(game), false);
        if goes_first {
            cues.say(words::situation(self.session.game()));
        }
        cues.focus(Focus::Control);
    }

    fn judge(&mut self, change: GameChange, Context { progress, services, cues, id }: Context) {
        if change != GameChange::Unchanged && progress.place(&self.parking()).is_some() {
            progress.set_place(&self.parking(), None, services);
        }
        if change == GameChange::Unchanged || self.session.game().winner().is_none() {
            return;
        }
        if self.is_won() {
            self.losses = 0;
            let key = RUNGS[self.index].key;
            progress.ladder.change(&*services.storage, id, move |wins| wins.add(key));
        } else {
            self.losses = self.losses.saturating_add(1);
        }
        let game = self.session.game();
        cues.say(words::exchange(game) + words::situation(game) + prose::spoken(&self.feedback()));
        cues.reveal(ScrollTarget::Feedback);
    }

    fn is_won(&self) -> bool {
        self.session.game().is_won_by_a_person()
    }

    /// The index of the rung to try next.
    fn next(&self) -> usize {
        (self.index + usize::from(self.is_won())).min(RUNGS.len() - 1)
    }

    fn rung_name(&self) -> Message {
        msg!(LadderRung { number: self.index + 1, count: RUNGS.len() })
    }

    fn buttons(&self) -> Vec<Button<LearnAction>> {
        let seat = |label, won| Button::new(label, LearnAction::Answer { won });
        let again = || Button::main(msg!(TryAgain), LearnAction::Next);
        match self.session.game().winner() {
            _ if self.is_choosing => {
                vec![seat(msg!(SeatFirst), true), seat(msg!(SeatSecond), false)]
            }
            None => Button::moves(&self.session),
            Some(_) if self.next() > self.index => {
                vec![Button::main(msg!(LadderNext), LearnAction::Next)]
            }
            Some(_) if self.is_won() => vec![Button::main(msg!(PlayAgain), LearnAction::Next)],
            Some(_) if self.losses < LOSSES_BEFORE_A_LESSON => vec![again()],
            Some(_) => {
                let lesson = LearnAction::Visit(Route::lesson(RUNGS[self.index].lesson));
                vec![Button::new(msg!(LadderLesson), lesson), again()]
            }
        }
    }

    fn feedback(&self) -> Vec<Block> {
        let game = self.session.game();
        let (heading, rest) = match game.winner() {
            None => return Vec::new(),
            Some(_) if self.next() > self.index => {
                let next = &RUNGS[self.next()];
                let twist = msg!(LadderTwist).only_if(next.rules == Rules::Misere);
                (
                    msg!(LadderClimbed { number: self.index + 1 }),
                    msg!(LadderAhead { count: RUNGS.len() - self.next() }) + twist,
                )
            }
            Some(_) if self.is_won() => (msg!(LadderTop), msg!(LadderTopRemark)),
            Some(_) => {
                let had_a_win = game.leader_at(0) == game.setup().seat;
                let story = if had_a_win { msg!(LadderRightSeat) } else { msg!(LadderWrongSeat) };
                (
                    msg!(DrillWrong),
                    story + msg!(LadderOffer).only_if(self.losses >= LOSSES_BEFORE_A_LESSON),
                )
            }
        };
        vec![Block::Heading(heading), Block::Paragraph(rest)]
    }
}

/// The board, while the player is asked who starts.
fn choosing(setup: Setup, start: Position) -> Session {
    let mut session = Session::for_practice(Game::new(Setup { seat: Seat::First, ..setup }, start));
    session.lock(msg!(LadderAskSeat));
    session
}

impl Exercise for Ladder {
    fn heading(&self) -> Message {
        msg!(Ladder)
    }

    fn task(&self) -> Block {
        Block::Led(sentence(self.rung_name()), msg!(LadderTask))
    }

    fn session(&self) -> &Session {
        &self.session
    }

    fn panel(&self) -> Panel<LearnAction> {
        let usual = Panel {
            buttons: self.buttons(),
            feedback: self.feedback(),
            ..Panel::of(&self.session, false)
        };
        if !self.is_choosing {
            return usual;
        }
        let game = self.session.game();
        Panel {
            title: msg!(DrillFirstOrSecond),
            status: Some(games::spoken(game.position(), Pieces::Stones) + words::rule(game)),
            typing_example: msg!(DrillTypingExample),
            ..usual
        }
    }

    fn update(&mut self, action: LearnAction, mut context: Context) {
        let Context { progress, services: Services { random, vocabulary, .. }, cues, .. } =
            &mut context;
        match action {
            LearnAction::Input(input) => {
                if let (Input::Type(text), true) = (&input, self.is_choosing)
                    && let Some(goes_first) = vocabulary.answer(text)
                {
                    return self.choose(goes_first, random, cues);
                }
                let change = self.session.handle(input, vocabulary, cues);
                self.judge(change, context);
            }
            LearnAction::Reply(revision) => {
                let change = self.session.reply(revision, cues);
                self.judge(change, context);
            }
            LearnAction::Answer { won } if self.is_choosing => self.choose(won, random, cues),
            LearnAction::Next => {
                cues.focus(Focus::Task);
                self.go_to(self.next(), context);
            }
            LearnAction::Rung(index) => self.go_to(index.min(highest(progress)), context),
            _ => {}
        }
    }

    fn step(&self) -> Option<(String, Step)> {
        let place = LadderPlace { rung: self.next(), losses: self.losses };
        Some((LADDER.to_owned(), Step::Ladder(place)))
    }

    fn resume(&mut self, game: Game) {
        match game.played() {
            0 => self.session = choosing(game.setup().clone(), game.position().clone()),
            _ => (self.session, self.is_choosing) = (Session::for_practice(game), false),
        }
    }

    fn plan_reply(&mut self, random: &mut Random) -> Option<Revision> {
        self.session.plan_reply(random)
    }

    fn refresh(&mut self, progress: &Progress, services: &mut Services) {
        if self.index > highest(progress) {
            *self = Self::at(highest(progress), 0, None, &mut services.random);
        }
    }

    fn menu(&self, progress: &Progress) -> Option<Menu<LearnAction>> {
        let option = |(index, rung): (usize, &Rung)| MenuOption {
            key: rung.key,
            label: Message::verbatim(rung.key),
            action: LearnAction::Rung(index),
            selected: index == self.index,
        };
        let open = RUNGS.iter().enumerate().take(highest(progress) + 1);
        Some(Menu { label: msg!(FieldRung), options: open.map(option).collect() })
    }
}
